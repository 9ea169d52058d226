import { count } from '../../../engine/text.ts';
import type { Card } from '../../../games/mille-bornes/cards.ts';
import { EXTENSION_MOVES, movesOf, whyUnplayable } from '../../../games/mille-bornes/moves.ts';
import { extensionQuestion } from '../../../games/mille-bornes/sentences.ts';
import type { MilleKinds, Scored } from '../../../games/mille-bornes/state.ts';
import type { Canvas } from '../../graphics/canvas.ts';
import type { Board } from '../board.ts';
import { cardSizeIn, drawCard } from '../cards/card.tsx';
import { MilleBoard } from './board.tsx';
import { faceOf } from './faces.ts';
import { figuresOf } from './hand-result.tsx';
import { leastRows } from './layout.ts';
import { shortTeamsOf, teamsOf } from './teams.ts';

const CARDS: readonly Card[] = ['Roll', '200', 'Flat Tire', 'Spare Tire', 'Driving Ace'];
const GAP: number = 2;

/** Cards of every kind, side by side on the felt. */
export function drawPicture(canvas: Canvas): void {
  const { columns, rows, theme } = canvas;
  const card = cardSizeIn({ columns: Math.floor((columns + GAP) / CARDS.length) - GAP, rows });
  if (!card) return;
  if (theme.solid) canvas.fill('felt');
  const pitch = card.columns + GAP;
  const [left, y] = [(columns + GAP - CARDS.length * pitch) >> 1, (rows - card.rows) >> 1];
  for (const [place, name] of CARDS.entries())
    drawCard(canvas.part({ ...card, x: left + place * pitch, y }), faceOf(name));
}

export const milleBoard: Board<MilleKinds> = {
  Component: MilleBoard,
  drawPicture,
  faceOf,
  keys: ['digit', 'yes', 'no', 'nextHand'],
  facts: ({ handNumber, lastHand = Infinity, deckSize }) => [
    ...(handNumber > lastHand ? ['tie-break'] : lastHand > 1 ? [`hand ${handNumber}`] : []),
    `${count(deckSize, 'card')} left`,
  ],

  summary: ({ events, names }) => figuresOf(events.at(-1) as Scored, shortTeamsOf(names), 'Final score'),

  hand: {
    tableRows: leastRows,
    cards: (view, names) => {
      const seat = view.viewer ?? view.seat;
      return view.hand.map((card) => ({
        face: faceOf(card),
        plays: movesOf({ ...view, seat }, [card]).flatMap((move) =>
          move.action === 'play'
            ? [{ move, target: move.target === undefined ? undefined : teamsOf(names)[move.target] }]
            : [],
        ),
        discard: { action: 'discard', card },
        whyNot: whyUnplayable(view, seat, card),
      }));
    },

    question: (view) => {
      if (view.stage !== 'extension') return undefined;
      const [yes, no] = EXTENSION_MOVES;
      return { text: extensionQuestion(view), yes, no, labels: { yes: 'extend', no: 'finish the hand' } };
    },
  },
};
