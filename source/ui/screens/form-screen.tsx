import type { ReactNode } from 'react';
import type { Bindings } from '../use-keys.ts';
import { Banner } from '../widgets/banner.tsx';
import { useDialogWidth } from '../widgets/dialog.tsx';
import { type Focus, Form, formRows, type Row } from '../widgets/form.tsx';
import { Panel } from '../widgets/panel.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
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
  /** Three rows below the form. */
  readonly sample?: ReactNode;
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
  const spare = body.rows - height - (sample ? 4 : 0);
  return (
    <Screen
      title={title}
      justify="space-evenly"
      align="center"
      bindings={[...bindings, ...focus.bindings, { key: 'close', run: close }]}
    >
      {spare > 3 && (
        <Banner text={title.toUpperCase()} tone="accent" columns={body.columns} rows={spare > 12 ? 5 : 3} />
      )}
      <Panel title={heading} columns={outer} rows={height}>
        <Line />
        <Form rows={rows} focus={focus.row} width={inner} />
        <Line />
        <Paragraph
          text={problem || focus.row.about}
          tone={problem ? 'bad' : 'muted'}
          width={inner}
          rows={2}
        />
      </Panel>
      {sample}
    </Screen>
  );
}
