import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { type ClassMarks, fullName, markedText, marksIn, statusesText } from '../../../engine/marks.ts';
import { count, graphemes, printable } from '../../../engine/text.ts';
import { fitting, shorten, spaces, wrap } from '../../../presentation/fit.ts';
import { directionOf } from '../../../presentation/keys.ts';
import type { Watchable } from '../../../room/store.ts';
import { Panel } from '../../components/panel.tsx';
import { Progress } from '../../components/progress.tsx';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { useScroll } from '../../components/scroll.ts';
import { Column, Line } from '../../components/text.tsx';
import { useHost, useShared } from '../../context/screen.ts';
import type { Tone } from '../../theme/theme.ts';
import { WideOnly } from '../wide-only.tsx';
import { Costs } from './costs.tsx';
import { Chosen, Commonest, Students } from './panels.tsx';
import { STATUS_TONES } from './tones.ts';

/** In milliseconds. */
const REDRAW_DELAY: number = 200;
/** Before a printed line: its number, or only spaces. */
const MARGIN: RegExp = /^[ >]{4}(?:[ \d]{4,6} \| )?/;
const WIDEST_LIST: number = 52;
/** Enough for every kind of mistake. */
const TALLEST_CHART: number = 14;

interface ViewProps {
  readonly marks: ClassMarks;
  readonly chosen: number;
  readonly move: (by: number) => void;
  /** From the class to one student's feedback, or back. */
  readonly turn: () => void;
  readonly showCosts: () => void;
}

function Overview({ marks, chosen, move, turn, showCosts }: ViewProps): ReactNode {
  const { quit } = useHost();
  const { columns, rows } = useBodySize();
  const { students, sheet } = marks;
  const list = { columns: Math.min(columns >> 1, WIDEST_LIST), rows: rows - 1 };
  const chart = { columns: columns - list.columns, rows: Math.min(list.rows >> 1, TALLEST_CHART) };
  const statuses = statusesText(marks);
  return (
    <Screen
      title={`${marks.title} homework`}
      facts={[count(students.length, 'student'), `${count(marks.fullPoints, 'point')} at most`]}
      message={
        sheet
          ? { text: `Saved in ${printable(sheet)}, with the feedback beside it.`, tone: 'good' }
          : { text: 'Running each program until its mistakes would have shown.', working: true }
      }
      bindings={[
        { key: 'move', label: 'pick a student', run: (key) => move(directionOf('move', key)) },
        students[chosen].mark && { key: 'choose', label: 'read the feedback', run: turn },
        students.length > list.rows - 2 && {
          key: 'page',
          run: (key) => move(directionOf('page', key) * (list.rows - 2)),
        },
        { key: 'help', quiet: true, run: showCosts },
        { key: 'quit', run: quit },
      ]}
    >
      <Progress
        share={marksIn(marks).length / students.length}
        facts={[sheet ? shorten(statuses, columns - 12) : markedText(marks)]}
        columns={columns}
      />
      <Box>
        <Students marks={marks} chosen={chosen} {...list} />
        <Column>
          <Commonest marks={marks} {...chart} />
          <Chosen marks={marks} chosen={chosen} columns={chart.columns} rows={list.rows - chart.rows} />
        </Column>
      </Box>
    </Screen>
  );
}

/** A printed line keeps its spacing, and goes on under its own start. */
function folded(line: string, width: number): string[] {
  const indent = spaces(MARGIN.exec(line)?.[0].length ?? 0);
  const rest = graphemes(line.slice(indent.length));
  const rows: string[] = [];
  do {
    const part = rest.splice(0, Math.max(1, fitting(rest, width - indent.length).length));
    rows.push((rows.length === 0 ? line.slice(0, indent.length) : indent) + part.join(''));
  } while (rest.length > 0);
  return rows;
}

/** What the program or the compiler printed is indented. */
function feedbackLines(feedback: readonly string[], width: number): { text: string; tone: Tone }[] {
  return feedback.flatMap((line) => {
    const tone = line.startsWith('  >') ? 'warn' : line.startsWith('   ') ? 'muted' : 'plain';
    return (line.startsWith(' ') ? folded : wrap)(line, width).map((text) => ({ text, tone }));
  });
}

function Feedback({ marks, chosen, move, turn, showCosts }: ViewProps): ReactNode {
  const { quit } = useHost();
  const body = useBodySize();
  const { mark } = marks.students[chosen];
  // Its first line has the name, as the panel does.
  const lines = feedbackLines(mark?.feedback.slice(1) ?? ['Not marked yet.'], body.columns - 4);
  const scroll = useScroll(lines.length, body.rows - 2, 0);
  return (
    <Screen
      title="Feedback"
      facts={[`student ${chosen + 1} of ${marks.students.length}`]}
      message={{ text: scroll.position ?? '', tone: 'muted' }}
      bindings={[
        { key: 'change', label: 'other students', run: (key) => move(directionOf('change', key)) },
        ...scroll.bindings,
        { key: 'help', quiet: true, run: showCosts },
        { key: 'close', run: turn },
        { key: 'quit', quiet: true, run: quit },
      ]}
    >
      <Panel
        title={fullName(marks, marks.students[chosen])}
        titleTone="accent"
        tag={mark?.status}
        tagTone={mark && STATUS_TONES[mark.status]}
        {...body}
      >
        {lines.slice(scroll.first, scroll.first + body.rows - 2).map(({ text, tone }, row) => (
          <Line key={row} tone={tone} bold={scroll.first + row === 0}>
            {text}
          </Line>
        ))}
      </Panel>
    </Screen>
  );
}

/** The class as it is marked, or one student's feedback. */
export function MarksScreen({ marks: source }: { readonly marks: Watchable<ClassMarks> }): ReactNode {
  const marks = useShared(source, REDRAW_DELAY);
  const [chosen, setChosen] = useState(0);
  const [isReading, setReading] = useState(false);
  const [showsCosts, setShowsCosts] = useState(false);
  const view: ViewProps = {
    marks,
    chosen,
    move: (by) => setChosen(clamp(chosen + by, 0, marks.students.length - 1)),
    turn: () => setReading(!isReading),
    showCosts: () => setShowsCosts(true),
  };
  const page = isReading ? <Feedback key={chosen} {...view} /> : <Overview {...view} />;
  return (
    <WideOnly title="Homework">
      {showsCosts ? <Costs marks={marks} close={() => setShowsCosts(false)} /> : page}
    </WideOnly>
  );
}
