import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../engine/lists.ts';
import { count } from '../../../engine/text.ts';
import { WINNING_TOTAL } from '../../../games/mille-bornes/score.ts';
import type { Scored } from '../../../games/mille-bornes/state.ts';
import { totalOf } from '../../../games/sheet.ts';
import { firstFitting, isNarrow, rightIn, widest, widthOf } from '../../../presentation/fit.ts';
import { Bar } from '../../components/bar.tsx';
import type { Figures } from '../../components/grid.tsx';
import { Outline } from '../../components/panel.tsx';
import { Badge, Span, type Style } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import { type Paint, seatPaints } from '../../theme/paints.ts';
import { seatTone, useBackground, useTheme } from '../../theme/theme.ts';
import { sheetRows, sideHeads } from '../board.ts';
import { Headline } from './headline.tsx';
import { shortTeamsOf, teamsOf } from './teams.ts';

const LABEL_COLUMNS = { usual: 22, narrow: 17 } as const;
/** How a narrow sheet shortens its labels. */
const SHORTER: readonly (readonly [RegExp, string])[] = [
  [/^All four/, 'All 4'],
  [/^On the way/, 'Way'],
  [/^Tied: one more hand/, 'Tied: one more'],
  [/, hand \d+/, ''],
];
const SIDE_COLUMNS = { least: 16, most: 28 } as const;

export function figuresOf({ hand, sheet, totals }: Scored, teams: readonly string[], label: string): Figures {
  const total = { label, cells: totals, bold: true, tone: 'accent' } as const;
  return { heads: sideHeads(teams), rows: [...sheetRows(sheet, `Hand ${hand}`), total] };
}

/** A head, the lines, two totals, the way to the winning total, and an edge. */
export function sheetRowsFor(scored: Scored): number {
  return figuresOf(scored, [], '').rows.length + 3;
}

interface RowProps extends Style {
  readonly on: Paint;
  readonly label: string;
  readonly labelColumns: number;
  readonly children: ReactNode;
}

function Row({ on, label, labelColumns, children, ...style }: RowProps): ReactNode {
  const shorter = SHORTER.reduce((text, [long, short]) => text.replace(long, short), label);
  return (
    <Box gap={1} paddingLeft={1} backgroundColor={useBackground(on)}>
      <Box width={labelColumns - 1}>
        <Span paint="black" {...style}>{` ${labelColumns < LABEL_COLUMNS.usual ? shorter : label}`}</Span>
      </Box>
      {children}
    </Box>
  );
}

/** What the bars are called, and the total that fills one. With no total to reach, it is the leader's at this pace. */
function wayAhead({ hand, totals }: Scored, lastHand?: number): { label: string; full: number } {
  if (lastHand === undefined) return { label: `On the way to ${WINNING_TOTAL}`, full: WINNING_TOTAL };
  const best = Math.max(1, ...totals);
  if (hand < lastHand)
    return { label: `${count(lastHand - hand, 'hand')} to go`, full: (best * lastHand) / hand };
  const isTied = totals.filter((total) => total === Math.max(...totals)).length > 1;
  return { label: isTied ? 'Tied: one more hand' : `After ${count(hand, 'hand')}`, full: best };
}

interface ScoreSheetProps {
  readonly scored: Scored;
  readonly lastHand?: number;
  readonly teams: readonly string[];
  /** The most that it may take. */
  readonly columns: number;
}

/** A hand's points, on paper. */
export const ScoreSheet = pure(({ scored, lastHand, teams, columns: most }: ScoreSheetProps): ReactNode => {
  const way = wayAhead(scored, lastHand);
  const { solid } = useTheme();
  const { rows } = figuresOf(scored, teams, 'Game so far');
  const wanted = clamp(widest(teams) + 3, SIDE_COLUMNS.least, SIDE_COLUMNS.most);
  const labelColumns = isNarrow({ columns: most }) ? LABEL_COLUMNS.narrow : LABEL_COLUMNS.usual;
  const columns = Math.min(most, labelColumns + teams.length * wanted + 2);
  const width = Math.floor((columns - labelColumns - 2) / teams.length) - 1;
  const cell = (text: string | number): string => `${rightIn(String(text), width - 1)} `;
  return (
    <Box flexDirection="column" width={columns} height={sheetRowsFor(scored)}>
      {!solid && <Outline columns={columns} rows={sheetRowsFor(scored)} tone="frame" />}
      <Row
        on="darkRed"
        labelColumns={labelColumns}
        label={`Score sheet, hand ${scored.hand} `}
        tone="accent"
        paint="white"
        bold
      >
        {teams.map((team, side) => (
          <Badge key={side} on={seatPaints(side).body}>
            {widthOf(team) < width ? cell(team) : rightIn(team, width)}
          </Badge>
        ))}
      </Row>
      {rows.map(({ label, cells, tone, bold }, row) => (
        <Row
          key={row}
          labelColumns={labelColumns}
          on={tone ? 'yellow' : bold ? 'ivory' : 'cream'}
          label={label}
          bold={bold}
        >
          <Span paint="black" bold={bold}>
            {cells.map(cell).join(' ')}
          </Span>
        </Row>
      ))}
      <Row on="cream" labelColumns={labelColumns} label={way.label}>
        {scored.totals.map((total, side) => (
          <Bar
            key={side}
            share={Math.floor((width * total) / way.full) / width}
            width={width}
            tone={seatTone(side)}
            paints={[seatPaints(side).body, 'charcoal']}
          />
        ))}
      </Row>
      {solid && <Span tone="cream">{'▀'.repeat(columns)}</Span>}
    </Box>
  );
});

const TIED = { body: 'silver', shade: 'grey', tone: 'plain' } as const;

interface HandResultProps {
  readonly scored: Scored;
  readonly names: readonly string[];
  readonly trip: number;
  readonly lastHand?: number;
  readonly columns: number;
  readonly headlineRows: number;
}

/** The side with the most points takes the hand, whoever completed the trip. */
export const HandResult = pure(
  ({ scored, names, trip, lastHand, columns, headlineRows }: HandResultProps): ReactNode => {
    const teams = teamsOf(names);
    const points = totalOf(scored.sheet);
    const best = Math.max(...points);
    const side = points.indexOf(best);
    const tied = side !== points.lastIndexOf(best);
    const takes = `${teams[side]} ${teams.length < names.length ? 'take' : 'takes'}`;
    const verdict = tied ? `Hand ${scored.hand} is tied` : `${takes} hand ${scored.hand}`;
    const finisher = scored.miles.indexOf(trip);
    const ending =
      finisher < 0
        ? firstFitting(columns, `The cards ran out before anybody got to ${trip}.`, 'The cards ran out.')
        : firstFitting(
            columns,
            `${teams[finisher]} completed the ${trip}-mile trip.`,
            `${teams[finisher]} got to ${trip}.`,
          );
    const told =
      scored.miles[side] === trip && !tied
        ? `${verdict} with ${best} points, at the end of the ${trip}-mile trip.`
        : `${ending} ${verdict}.`;
    const story =
      headlineRows > 1 && !isNarrow({ columns }) ? firstFitting(columns, told, `${verdict}.`) : ending;
    const wordings = tied ? [verdict] : [verdict, `${takes} it`];
    const look = tied ? TIED : { ...seatPaints(side), tone: seatTone(side) };
    return (
      <Box flexGrow={1} flexShrink={0} alignItems="center" backgroundColor={useBackground('night')}>
        {/* Centred as one, since Ink rounds half a row one way for text and the other way for a box. */}
        <Box flexDirection="column" alignItems="center">
          <Headline columns={columns} rows={headlineRows} wordings={wordings} {...look} />
          <Span paint="white">{story}</Span>
          <ScoreSheet scored={scored} lastHand={lastHand} teams={shortTeamsOf(names)} columns={columns} />
        </Box>
      </Box>
    );
  },
);
