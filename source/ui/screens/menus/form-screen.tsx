import type { ReactNode } from 'react';
import { isNarrow, linesAt, wrap } from '../../../presentation/fit.ts';
import { useDialogWidth } from '../../components/dialog.tsx';
import { type Focus, Form, formRows, type Row } from '../../components/form.tsx';
import { Panel } from '../../components/panel.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { type Part, pictureIn, Stack, useBanner } from '../../components/stack.tsx';
import { Line, Paragraph } from '../../components/text.tsx';
import type { Canvas } from '../../graphics/canvas.ts';
import type { Bindings, Closable } from '../../input/use-keys.ts';

/** The rows of the frame and two gaps. */
const AROUND_FORM: number = 4;
const ABOUT_ROWS: number = 2;
/** Above and below the title. */
const GAPS: number = 2;

interface FormScreenProps extends Closable {
  readonly title: string;
  readonly heading: string;
  readonly rows: readonly Row[];
  readonly focus: Focus;
  /** Shown in place of the focused row's explanation. */
  readonly problem?: string;
  readonly news?: Message;
  readonly bindings: Bindings;
  /** Goes below the form. */
  readonly sample?: Part;
  /** Goes above the title, in the rows that are left over. */
  readonly picture?: (canvas: Canvas) => void;
}

/** A form in a panel, under its title in large letters if there is room. */
export function FormScreen({
  title,
  heading,
  rows,
  focus,
  problem,
  news,
  bindings,
  close,
  sample,
  picture,
}: FormScreenProps): ReactNode {
  const body = useBodySize();
  const { outer, inner } = useDialogWidth();
  const wrong = focus.typing?.problem ? focus.row : rows.find((row) => row.problem);
  const fault = focus.typing?.problem || wrong?.problem || problem;
  // The longest explanation sets the height, so that the form stays put as the focus moves.
  const explanations = [fault ?? '', ...rows.map(({ about }) => about)];
  const aboutRows = Math.max(
    ABOUT_ROWS,
    ...explanations.map((text) => wrap(text, inner, linesAt(body, ABOUT_ROWS)).length),
  );
  const around = AROUND_FORM + aboutRows;
  const height = Math.min(formRows(rows) + around, body.rows);
  // While a row is wrong, a key that would send the form leads to it.
  const toWrong: Bindings = bindings.map((binding) =>
    wrong && binding && ['submit', 'next'].includes(binding.key)
      ? { ...binding, run: () => wrong !== focus.row && focus.moveTo(wrong) }
      : binding,
  );
  const spare = body.rows - height - (sample ? sample[0] + 1 : 0);
  const banner = useBanner(title.toUpperCase(), 'accent', {
    columns: body.columns,
    rows: spare > 8 ? spare : Math.min(3, spare - 1),
  });
  const above = pictureIn({ ...body, rows: spare - (banner?.[0] ?? 0) - GAPS }, picture);
  const panel = (
    <Panel title={heading} columns={outer} rows={height}>
      <Line />
      <Form
        rows={rows}
        focus={focus.row}
        typed={focus.typing?.text}
        width={inner}
        height={height - around}
        narrow={isNarrow(body)}
      />
      <Line />
      <Paragraph
        text={fault || focus.row.about}
        tone={fault ? 'bad' : 'muted'}
        width={inner}
        rows={aboutRows}
      />
    </Panel>
  );
  return (
    <Screen
      title={title}
      message={news}
      bindings={[...toWrong, ...focus.bindings, { key: 'close', run: close }]}
    >
      <Stack widestGap={3} parts={[above, banner, [height, panel], spare >= 0 && sample]} />
    </Screen>
  );
}
