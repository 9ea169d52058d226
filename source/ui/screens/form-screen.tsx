import type { ReactNode } from 'react';
import type { Bindings } from '../use-keys.ts';
import { useBanner } from '../widgets/banner.tsx';
import { useDialogWidth } from '../widgets/dialog.tsx';
import { type Focus, Form, formRows, type Row } from '../widgets/form.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
import { type Part, Stack } from '../widgets/stack.tsx';
import { Line, Paragraph } from '../widgets/text.tsx';

interface FormScreenProps {
  readonly title: string;
  readonly heading: string;
  readonly rows: readonly Row[];
  readonly focus: Focus;
  /** Shown in place of the focused row's explanation. */
  readonly problem?: string;
  readonly bindings: Bindings;
  readonly close: () => void;
  /** Goes below the form. */
  readonly sample?: Part;
}

/** A form in a panel, under its title in large letters if there is room. */
export function FormScreen({
  title,
  heading,
  rows,
  focus,
  problem,
  bindings,
  close,
  sample,
}: FormScreenProps): ReactNode {
  const body = useBodySize();
  const { outer, inner } = useDialogWidth();
  const height = formRows(rows) + 6;
  const spare = body.rows - height - (sample ? sample[0] + 1 : 0);
  const banner = useBanner(title.toUpperCase(), 'accent', {
    columns: body.columns,
    rows: spare > 8 ? spare : Math.min(3, spare - 2),
  });
  const panel = (
    <Panel title={heading} columns={outer} rows={height}>
      <Line />
      <Form rows={rows} focus={focus.row} width={inner} />
      <Line />
      <Paragraph text={problem || focus.row.about} tone={problem ? 'bad' : 'muted'} width={inner} rows={2} />
    </Panel>
  );
  return (
    <Screen title={title} bindings={[...bindings, ...focus.bindings, { key: 'close', run: close }]}>
      <Stack centred widestGap={3} parts={[banner, [height, panel], sample]} />
    </Screen>
  );
}
