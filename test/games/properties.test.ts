import fc from 'fast-check';
import { expect, it } from 'vitest';
import { MAX_SEED, pick, privateRandom } from '../../source/engine/chance.ts';
import { namesOf, turnsUpTo } from '../../source/engine/match.ts';
import { CARDS, deckFor } from '../../source/games/mille-bornes/cards.ts';
import { mille } from '../../source/games/mille-bornes/index.ts';
import { race } from '../../source/games/race/index.ts';
import { matchOf, played, randomMove, SETUPS } from '../support/matches.ts';

const seeds = fc.integer({ min: 0, max: MAX_SEED });
const setups = (test) => fc.constantFrom(...SETUPS.filter(test));
const holds = (numRuns, chosen, test) => {
  const property = fc.property(chosen, seeds, (setup, seed) => test(matchOf(setup.game, { ...setup, seed })));
  expect(fc.check(property, { numRuns, seed: 1 })).toMatchObject({ failed: false, numRuns });
};

/** The states of a random game, up to its end or the end of its first hand. */
function* statesOf({ game: { rules }, players, options, seed }) {
  const random = privateRandom(seed, 0);
  let state = rules.start({ seats: players.length, first: 0, options });
  for (
    let next = rules.next(state);
    next.kind !== 'result' && state.stage !== 'scored';
    next = rules.next(state)
  ) {
    const step = next.moves ? randomMove(next.moves, random) : pick(next.odds, random());
    ({ state } = rules.apply(state, step));
    yield state;
  }
}

it('ends every game with a winner', () => {
  holds(
    1000,
    setups(({ game }) => game !== mille),
    (match) => match.game.rules.next([...statesOf(match)].at(-1)).winners.length === 1,
  );
  holds(
    40,
    setups(({ game }) => game === mille),
    (match) => Math.max(...played(match).history.last.state.totals) >= 5000,
  );
});

it('keeps every car within its bounds, and every hand at six or seven cards', () => {
  const sound = ({ gas, tank, mpg }) =>
    gas >= 0 && gas <= tank && tank >= 10 && tank <= 40 && mpg >= 10 && mpg <= 40;
  holds(
    1000,
    setups(({ game }) => game === race),
    (match) =>
      [...statesOf(match)].every(
        ({ cars, hands, drawn, turn }) =>
          cars.every(sound) &&
          (!match.options.hand || (hands.flat().length === drawn - turn && drawn - turn <= 13)),
      ),
  );
});

it('conserves the cards of Mille Bornes, and keeps every side within the rules', () => {
  const all = ({ deck, hands, gone }) => deck.concat(gone, ...hands);
  holds(
    1000,
    setups(({ game }) => game === mille),
    (match) => {
      const deck = deckFor(match.players.length);
      const states = [...statesOf(match)];
      const sound = (state) =>
        all(state).length === deck.length &&
        state.hands.every((hand) => hand.length <= 7) &&
        state.sides.every((side) => side.miles <= state.trip && side.twoHundreds <= 2);
      return states.every(sound) && String(all(states.at(-1)).sort()) === String(deck.sort());
    },
  );
});

it('accepts exactly the legal moves of Mille Bornes, out of all that can be written', () => {
  const { rules, notation } = mille;
  const moves = CARDS.flatMap((card) => [
    { action: 'discard', card },
    ...[undefined, -1, 0, 1, 2, 3].map((target) => ({ action: 'play', card, target })),
  ]).concat({ action: 'extend' }, { action: 'finish' });
  const written = (some) => String(some.map(notation.write).sort());
  holds(
    150,
    setups(({ game }) => game === mille),
    (match) =>
      [...statesOf(match)]
        .filter((state, index) => index % 23 === 0 || state.stage === 'extension')
        .every(
          (state) =>
            written(moves.filter((move) => !rules.apply(state, move).refusal)) ===
            written(rules.next(state).moves ?? []),
        ),
  );
});

it('shows the same view whatever the hidden cards are', () => {
  holds(
    200,
    setups(({ game, options }) => game.traits(options).secrets),
    (match) => {
      const { rules } = match.game;
      const random = privateRandom(match.seed, 1);
      return [...statesOf(match)]
        .filter((_, index) => index % 25 === 0)
        .every((state) =>
          [null, 0, 1].every((viewer) => {
            const other = () =>
              match.game === race ? pick(state.course.odds, random()) : pick({ outcomes: CARDS }, random());
            const hands = state.hands.map((hand, seat) => (seat === viewer ? hand : hand.map(other)));
            const swapped = { ...state, hands, deck: state.deck?.map(other) };
            return JSON.stringify(rules.view(swapped, viewer)) === JSON.stringify(rules.view(state, viewer));
          }),
        );
    },
  );
});

it("names no other seat's new card in an event, the log or the story", () => {
  holds(
    200,
    setups(({ game, options }) => game.traits(options).secrets),
    (match) => {
      const { rules, words } = match.game;
      const turns = turnsUpTo(played(match, 12).history.last);
      const names = match.game === race ? turns[0].state.course.cards.map(({ name }) => name) : CARDS;
      const dealing = turns
        .flatMap((turn) => turn.events)
        .filter(({ type }) => type === 'deal' || (type === 'draw' && match.game === mille));
      return [null, 1].every((viewer) =>
        dealing
          .filter(({ seat }) => seat !== viewer)
          .every((event) => {
            const seen = rules.reveal(event, viewer);
            const told = [
              words.log(event, namesOf(match)),
              words.narrate([event], rules.view(turns[0].state, viewer), namesOf(match)),
            ];
            const text = JSON.stringify([
              { ...seen, hands: seen.hands?.filter((_, seat) => seat !== viewer) },
              told,
            ]);
            return names.every((name) => !text.includes(name));
          }),
      );
    },
  );
});
