import { count } from '../../../engine/text.ts';
import { EXTENSION_MOVES, movesOf, whyUnplayable } from '../../../games/mille-bornes/moves.ts';
import { extensionQuestion } from '../../../games/mille-bornes/stakes.ts';
import { type MilleKinds, type Scored, sidesFor } from '../../../games/mille-bornes/state.ts';
import { aboveHand } from '../above-hand.tsx';
import type { Board } from '../board.ts';
import { faceOf } from './faces.ts';
import { figuresOf } from './sheet.tsx';
import { DASHBOARD_ROWS, endingOf, MilleTable, teamsOf } from './table.tsx';

export const milleBoard: Board<MilleKinds> = {
  Component: aboveHand(MilleTable),
  faceOf,
  facts: (view) => [`hand ${view.handNumber}`, `${count(view.deckSize, 'card')} left`],

  summary: ({ view, events, names }) => ({
    story: endingOf(view, names),
    figures: figuresOf(events.at(-1) as Scored, teamsOf(names), 'Final score'),
  }),

  hand: {
    tableRows: (seats) => DASHBOARD_ROWS + sidesFor(seats) + 1,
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
      return { text: extensionQuestion(view), yes, no };
    },
  },
};
