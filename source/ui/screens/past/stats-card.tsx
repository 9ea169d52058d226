import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Level } from '../../../engine/game.ts';
import { grouped } from '../../../engine/text.ts';
import { firstFitting, leftIn, rightIn, type Size, widest } from '../../../presentation/fit.ts';
import { Panel } from '../../components/panel.tsx';
import { Badge, Column, Line, Lines, Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { CUP, CUP_LINES } from '../../graphics/art/trophy.ts';
import { pixelArt } from '../../graphics/drawing.tsx';
import type { Paint } from '../../theme/paints.ts';
import { useTheme } from '../../theme/theme.ts';
import { MARKED } from './describe.ts';
import type { GameStats, WinsAndLosses } from './tally.ts';

const METALS: Readonly<Record<Level, Readonly<Record<string, Paint>>>> = {
  easy: { M: 'orange', S: 'brown', G: 'cream', P: 'darkRed' },
  normal: { M: 'silver', S: 'grey', G: 'white', P: 'blue' },
  hard: { M: 'yellow', S: 'orange', G: 'white', P: 'red' },
};

const CUP_COLUMNS: number = CUP[0].length;
const CUP_ROWS: number = CUP.length / 2;
const CAPTION_COLUMNS: number = 11;
/** The frame, the three levels, the feats and the latest games. */
const LEAST_ROWS: number = 8;

/** The height of cards that may take up to `room`. */
export function statsCardRows(room: number, columns: number): number {
  const scale = Math.min(Math.floor((room - LEAST_ROWS - 3) / CUP_ROWS), largestCup(columns - 4));
  if (scale > 0) return LEAST_ROWS + 3 + scale * CUP_ROWS;
  return LEAST_ROWS + (room >= LEAST_ROWS + CUP_ROWS && largestCup(columns - 4) > 0 ? CUP_ROWS : 0);
}

function largestCup(columns: number): number {
  return Math.floor((columns - CAPTION_COLUMNS) / CUP_COLUMNS);
}

interface Props {
  readonly tally: GameStats;
}

const Cup = pixelArt<Size & { readonly level: Level }>((canvas, { rows, level }) =>
  canvas.sprite(0, 0, CUP, { paints: METALS[level], scale: rows / CUP_ROWS }),
);

/** The cup is bronze, silver or gold, for the strongest level that was beaten without help. Until then it is an outline. */
function Prize({ tally, rows }: Props & { readonly rows: number }): ReactNode {
  const { won, lost, beaten, hasCup } = tally;
  const { solid } = useTheme();
  const columns = solid ? (rows / CUP_ROWS) * CUP_COLUMNS : CUP_COLUMNS;
  const spare = useSize().columns - columns - CAPTION_COLUMNS;
  const room = CAPTION_COLUMNS - 1 + Math.ceil(spare / 2);
  const prize = beaten
    ? firstFitting(room, `beat ${beaten}`, `${beaten} cup`)
    : hasCup
      ? 'no cup yet'
      : 'all luck';
  return (
    <Box height={rows} paddingLeft={(hasCup ? spare : spare + columns + 2) >> 1} gap={1} alignItems="center">
      {solid && beaten ? (
        <Cup columns={columns} rows={rows} level={beaten} />
      ) : (
        hasCup && (
          <Box width={columns} justifyContent="center">
            <Lines lines={CUP_LINES} tone={beaten ? 'accent' : 'frame'} />
          </Box>
        )
      )}
      <Box flexDirection="column" height={CUP_ROWS}>
        <Line tone={won ? 'good' : 'muted'} bold>{`${grouped(won)} won`}</Line>
        <Line tone="muted">{`${grouped(lost)} lost`}</Line>
        <Line tone={beaten ? 'accent' : 'muted'}>{prize}</Line>
      </Box>
    </Box>
  );
}

function Share({ won, lost, columns }: WinsAndLosses & { readonly columns: number }): ReactNode {
  const share = Math.round((columns * won) / Math.max(1, won + lost));
  const wins = Math.min(Math.max(share, Math.sign(won)), columns - Math.sign(lost));
  return (
    <Span tone={lost ? 'bad' : 'frame'}>
      <Span tone="good">{'▆'.repeat(wins)}</Span>
      {(lost ? '▂' : '·').repeat(columns - wins)}
    </Span>
  );
}

function Opponents({ tally: { opponents } }: Props): ReactNode {
  const scores = opponents.map(({ won, lost }) => `${won}-${lost}`);
  const marks = opponents.map(({ marked }) => (marked ? ` ${MARKED}${marked}` : ''));
  const shared = useSize().columns - widest(marks);
  const left = Math.min(widest(opponents.map(({ label }) => label)), shared - widest(scores) - 1);
  const room = shared - left - 1;
  const bar = room - widest(scores) > 3 ? room - widest(scores) - 1 : 0;
  return opponents.map((opponent, index) => {
    const played = opponent.won + opponent.lost > 0;
    const tone = played ? 'plain' : 'muted';
    return (
      <Line key={index}>
        <Span tone={tone}>{leftIn(firstFitting(left, opponent.label, 'bot'), left)} </Span>
        {bar > 0 && <Share {...opponent} columns={bar} />}
        <Span tone={tone} bold={played}>
          {rightIn(scores[index], room - bar)}
        </Span>
        <Span tone="warn">{marks[index]}</Span>
      </Line>
    );
  });
}

function longestRun({ games }: GameStats): number {
  let [run, longest] = [0, 0];
  for (const { won, marks } of games) {
    run = won && marks.length === 0 ? run + 1 : 0;
    longest = Math.max(longest, run);
  }
  return longest;
}

function Feats({ tally }: Props): ReactNode {
  const { columns } = useSize();
  const feats = [...tally.feats, { label: 'Wins in a row', figure: longestRun(tally), marked: false }];
  return feats.map(({ label, figure, marked }) => {
    const text = ` ${grouped(figure)}${marked ? MARKED : ''}`;
    return (
      <Line key={label}>
        <Span tone="muted">{leftIn(label, columns - text.length)}</Span>
        <Span tone={figure ? 'accent' : 'muted'} bold={figure > 0}>
          {text}
        </Span>
      </Line>
    );
  });
}

/** The newest is on the right. */
function LatestGames({ tally: { games } }: Props): ReactNode {
  const latest = games.slice(-Math.max(1, Math.floor((useSize().columns + 1) / 4)));
  return (
    <Box justifyContent="center" gap={1}>
      {latest.map(({ won, marks }, place) => (
        <Badge key={place} on={won ? 'darkGreen' : 'darkRed'} tone="white">
          {` ${won ? 'W' : 'L'}${marks.length > 0 ? MARKED : ' '}`}
        </Badge>
      ))}
    </Box>
  );
}

/** The player's record at one game. */
export function StatsCard({ tally, ...size }: Props & Size): ReactNode {
  const spare = size.rows - LEAST_ROWS;
  const gap = spare > CUP_ROWS ? 1 : 0;
  return (
    <Panel title={tally.title} titleTone="accent" {...size}>
      <Box flexDirection="column" height={size.rows - 2} gap={gap}>
        {spare > 0 && <Prize tally={tally} rows={spare - 3 * gap} />}
        <Box flexDirection="column" height={Math.max(3, tally.opponents.length)}>
          <Opponents tally={tally} />
        </Box>
        <Box flexDirection="column" flexGrow={1} justifyContent="space-between">
          <Column>
            <Feats tally={tally} />
          </Column>
          {(gap > 0 || tally.feats.length < 2) && <LatestGames tally={tally} />}
        </Box>
      </Box>
    </Panel>
  );
}
