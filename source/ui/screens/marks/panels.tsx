import type { ReactNode } from 'react';
import { sum } from '../../../engine/lists.ts';
import {
  type ClassMarks,
  commonest,
  fullName,
  idAfterName,
  marksIn,
  pointsText,
} from '../../../engine/marks.ts';
import { printable, round } from '../../../engine/text.ts';
import { leftIn, rightIn, type Size, shorten, widest, widthOf, wrap } from '../../../presentation/fit.ts';
import { Panel } from '../../components/panel.tsx';
import { windowOn } from '../../components/scroll.ts';
import { Line, Lines, Span } from '../../components/text.tsx';
import { STATUS_TONES } from './tones.ts';

/** Lower than a row, so that one bar stands apart from the next. */
const BAR: string = '▆';
/** What is kept of a name that an id must follow. */
const SHORTEST_NAME: number = 4;
const STATUS_WIDTH: number = widest(Object.keys(STATUS_TONES));

interface PanelProps extends Size {
  readonly marks: ClassMarks;
}

interface ChosenProps extends PanelProps {
  readonly chosen: number;
}

export function Students({ marks, chosen, ...size }: ChosenProps): ReactNode {
  const { students } = marks;
  const points = marksIn(marks).flatMap((mark) => mark.points ?? []);
  const pointsWidth = widest([marks.fullPoints, ...points].map(String));
  const nameWidth = size.columns - 9 - STATUS_WIDTH - pointsWidth;
  const mean = points.length > 0 ? `mean ${round(sum(points) / points.length, 1)}` : undefined;
  return (
    <Panel title="Students" tag={mean} padding={0} {...size}>
      {windowOn(students, students[chosen], size.rows - 2).map(({ line, more }, row) => {
        const { name, mark } = line;
        const id = shorten(idAfterName(marks, line), nameWidth - SHORTEST_NAME);
        const isChosen = line === students[chosen];
        return (
          <Line key={row}>
            <Span tone="accent">{isChosen ? '▶' : more}</Span>
            <Span tone={isChosen ? 'accent' : mark ? 'plain' : 'muted'} bold={isChosen} inverse={isChosen}>
              {` ${leftIn(shorten(printable(name), nameWidth - widthOf(id)) + id, nameWidth)} `}
            </Span>
            <Span
              tone={mark && STATUS_TONES[mark.status]}
            >{` ${leftIn(mark?.status ?? '', STATUS_WIDTH)} `}</Span>
            <Span bold>{rightIn(String(mark?.points ?? ''), pointsWidth)}</Span>
          </Line>
        );
      })}
    </Panel>
  );
}

export function Commonest({ marks, ...size }: PanelProps): ReactNode {
  const all = marksIn(marks);
  const faults = commonest(all.flatMap((mark) => mark.faults)).slice(0, size.rows - 2);
  const timesWidth = String(faults[0]?.[1]).length;
  const room = size.columns - 6 - timesWidth;
  const titleWidth = Math.min(widest(faults.map(([title]) => title)), room);
  const barWidth = room - titleWidth;
  return (
    <Panel title="Commonest mistakes" {...size}>
      {faults.length === 0 && <Line tone="muted">{marks.sheet ? 'None.' : 'None so far.'}</Line>}
      {faults.map(([title, times]) => (
        <Line key={title}>
          {`${leftIn(title, titleWidth)} `}
          <Span tone="accent">
            {BAR.repeat(Math.ceil((barWidth * times) / faults[0][1])).padEnd(barWidth)}
          </Span>
          <Span bold>{` ${rightIn(String(times), timesWidth)}`}</Span>
        </Line>
      ))}
    </Panel>
  );
}

/** Several findings are a list, and share the rows so that a long one does not hide the rest. */
function findingLines(findings: readonly string[], width: number, rows: number): string[] {
  if (findings.length === 1) return wrap(findings[0], width, rows);
  const wrapped = (most: number): string[] =>
    findings.flatMap((text) => wrap(text, width - 2, most).map((line, row) => `${row ? ' ' : '▸'} ${line}`));
  let most = rows;
  while (most > 1 && wrapped(most).length > rows) most--;
  return wrapped(most).slice(0, rows);
}

export function Chosen({ marks, chosen, ...size }: ChosenProps): ReactNode {
  const { mark } = marks.students[chosen];
  return (
    <Panel
      title={fullName(marks, marks.students[chosen])}
      titleTone="accent"
      tag={mark?.isLate ? 'late' : undefined}
      tagTone="warn"
      {...size}
    >
      {mark ? (
        <>
          <Line
            tone={STATUS_TONES[mark.status]}
            bold
          >{`${mark.status}: ${pointsText(mark, marks.fullPoints)}`}</Line>
          <Lines lines={findingLines(mark.findings, size.columns - 4, size.rows - 3)} />
        </>
      ) : (
        <Line tone="muted">Not marked yet.</Line>
      )}
    </Panel>
  );
}
