import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Viewer } from '../../../engine/game.ts';
import { type Card as CardName, cardName } from '../../../games/mille-bornes/cards.ts';
import { tell } from '../../../games/mille-bornes/sentences.ts';
import { type Moved, sidesFor } from '../../../games/mille-bornes/state.ts';
import { firstFitting, leftIn, type Size, shorten, spaces, widthOf } from '../../../presentation/fit.ts';
import { At, Badge, Span } from '../../components/text.tsx';
import { pure } from '../../graphics/drawing.tsx';
import { seatTone } from '../../theme/theme.ts';
import { Card } from '../cards/card.tsx';
import { KINDS } from '../cards/face.ts';
import { faceOf } from './faces.ts';

const GAP: number = 2;
/** A card as one row of text. */
export const CHIP: Size = { columns: 14, rows: 1 };
const CHIP_LABEL: string = '│ discards ';

interface Teller {
  readonly names: readonly string[];
  readonly viewer: Viewer;
}

interface Told {
  readonly move: Moved;
  readonly text: string;
}

function nameOf(seat: number, { names, viewer }: Teller): string {
  return seat === viewer ? 'You' : names[seat];
}

/** A move in the fewest words. A side goes by its first player. */
function brief({ seat, action, card, target }: Moved, teller: Teller): string {
  const { names, viewer } = teller;
  const name = nameOf(seat, teller);
  if (!card) return `${name}: ${action}.`;
  if (action === 'discard') return `${name}: discard ${card}.`;
  if (target === undefined) return `${name}: ${action === 'coup' ? 'coup with ' : ''}${card}.`;
  return `${name}: ${card} on ${viewer !== null && viewer % sidesFor(names.length) === target ? 'you' : names[target]}.`;
}

function lineWidth(line: readonly Told[]): number {
  const texts = line.map(({ text }) => text);
  return widthOf(texts.join(spaces(GAP)).trimEnd());
}

/** One after another, each whole on a line. */
function runOn(told: readonly Told[], columns: number): Told[][] {
  const lines: Told[][] = [];
  for (const each of told) {
    const line = lines.at(-1);
    if (line && lineWidth([...line, each]) <= columns) line.push(each);
    else lines.push([each]);
  }
  return lines;
}

/** In columns if there is room; then run together; then the older ones in brief; and last, without the oldest. */
export function linesOf(moves: readonly Moved[], teller: Teller, { columns, rows }: Size): Told[][] {
  const told = (briefs: number): Told[] =>
    moves.map((move, index) => {
      const wordings = index < briefs ? [] : [tell(move, teller.names, teller.viewer)];
      return { move, text: shorten(firstFitting(columns, ...wordings, brief(move, teller)), columns) };
    });
  const whole = told(0);
  const width = Math.floor((columns + GAP) / Math.ceil(moves.length / rows));
  if (whole.every(({ text }) => widthOf(text) + GAP <= width)) {
    const padded = whole.map(({ move, text }) => ({ move, text: leftIn(text, width - GAP) }));
    return padded.slice(0, rows).map((_, row) => padded.filter((_, index) => index % rows === row));
  }
  for (let briefs = 0; briefs < moves.length; briefs++) {
    const lines = runOn(told(briefs), columns);
    if (lines.length <= rows) return lines;
  }
  return linesOf(moves.slice(1), teller, { columns, rows });
}

/** The mover's name is in their colour, and the card in its kind's. A hazard stands out, and a discard is quiet. */
const Sentence = pure(
  ({ move, text, isLast, ...teller }: Told & Teller & { readonly isLast: boolean }): ReactNode => {
    const { seat, action, card, target } = move;
    const quiet = action === 'discard';
    const name = nameOf(seat, teller);
    // A coup's sentence starts with a cry, whose letters a short name may share.
    const nameAt = text.startsWith(`${name}:`) ? 0 : text.indexOf(`${name} `);
    const rest = nameAt < 0 ? text : text.slice(nameAt + name.length);
    const word = card && !quiet && [cardName(card), card].find((each) => rest.includes(each));
    const kind = word && KINDS[faceOf(card).kind];
    const [before, after = ''] = word ? rest.split(new RegExp(`${word}(.*)`)) : [rest];
    return (
      <Span bold={isLast && !quiet}>
        {nameAt > 0 && <Span tone={quiet ? 'muted' : 'plain'}>{text.slice(0, nameAt)}</Span>}
        {nameAt >= 0 && (
          <Span tone={seatTone(seat % sidesFor(teller.names.length))} bold={!quiet}>
            {name}
          </Span>
        )}
        <Span tone={quiet ? 'muted' : 'plain'}>{before}</Span>
        {kind &&
          (target === undefined ? (
            <Span tone={kind.tone}>{word}</Span>
          ) : (
            <Badge on={kind.band} tone={kind.onBand}>
              {word}
            </Badge>
          ))}
        {after}
      </Span>
    );
  },
);

interface LatestMovesProps extends Teller, Size {
  readonly moves: readonly Moved[];
  /** The top discard, to show beside the moves if they leave room. */
  readonly discard?: CardName;
}

export const LatestMoves = pure(
  ({ moves, discard, columns, rows, ...teller }: LatestMovesProps): ReactNode => {
    const lines = linesOf(moves, teller, { columns, rows });
    const chipAt = columns - CHIP.columns - CHIP_LABEL.length;
    return (
      <Box flexDirection="column" width={columns}>
        {lines.map((line, row) => (
          <Box key={row} gap={GAP}>
            {line.map((told, index) => (
              <Sentence key={index} {...told} {...teller} isLast={told.move === moves.at(-1)} />
            ))}
          </Box>
        ))}
        {discard && lineWidth(lines[0]) + GAP <= chipAt && (
          <At x={chipAt}>
            <Span tone="muted">{CHIP_LABEL}</Span>
            <Card {...CHIP} face={faceOf(discard)} dull />
          </At>
        )}
      </Box>
    );
  },
);
