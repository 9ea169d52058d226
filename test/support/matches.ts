import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { pick, privateRandom } from '../../source/engine/chance.ts';
import { endingAt, nextAfter, opening, outcomeOf, takeTurn } from '../../source/engine/match.ts';
import { readScript } from '../../source/engine/script.ts';
import { GAMES } from '../../source/games/index.ts';

export const NAMES = ['Ann', 'Bob', 'Cy', 'Di', 'Ed', 'Flo', 'Gus', 'Hal'];

export const fixture = (name) => fileURLToPath(new URL(`../fixtures/${name}`, import.meta.url));
export const fixtureText = (name) => readFileSync(fixture(name), 'utf8');

export function matchOf(game, { seats = game.usualSeats, seed = 1, first = 0, script = '', ...rest } = {}) {
  const options = { ...game.usualOptions, ...rest.options };
  return {
    game,
    options,
    players: rest.players ?? NAMES.slice(0, seats).map((name) => ({ name })),
    first,
    seed,
    script: readScript(script, 'script', game, { seats, first, options }),
  };
}

/** A game at every player count, with every mix of its switches. */
export function setupsOf(game) {
  const switches = game.options.filter(({ kind }) => kind === 'switch');
  const mixes = switches.reduce(
    (all, { name }) => all.flatMap((options) => [options, { ...options, [name]: true }]),
    [game.usualOptions],
  );
  return game.seatCounts.flatMap((seats) =>
    mixes.map((options) => {
      const flags = switches.filter(({ name }) => options[name]).map(({ name }) => ` --${name}`);
      return { title: `${game.id}${flags.join('')} for ${seats}`, game, seats, options };
    }),
  );
}

export const SETUPS = GAMES.flatMap(setupsOf);

/** A random move. It seldom discards when it could play, so that games get somewhere. */
export function randomMove(moves, random) {
  const plays = moves.filter((move) => move.action !== 'discard');
  return pick({ outcomes: plays.length > 0 && random() < 0.9 ? plays : moves }, random());
}

/** Plays with random moves, to the end or for so many turns. */
export function played(match, turns = Infinity) {
  const random = privateRandom(match.seed, 0);
  let turn = opening(match);
  for (let next = nextAfter(match, turn); next.kind !== 'result' && turn.number < turns; ) {
    const step = next.kind === 'chance' ? outcomeOf(match, next) : randomMove(next.moves, random);
    turn = takeTurn(match, turn, step);
    next = nextAfter(match, turn);
  }
  return { match, history: endingAt(turn) };
}

/** Damages a text at a few random places, with pieces that a parser might trip over. */
export function mutated(text, random, pieces) {
  const below = (limit) => Math.floor(random() * limit);
  let result = text;
  for (let edits = 1 + below(3); edits > 0; edits--) {
    const tokens = result.split(/(\W)/);
    const piece = [pieces[below(pieces.length)], tokens[below(tokens.length)], ''][below(3)];
    tokens.splice(below(tokens.length), below(3), piece);
    result = tokens.join('');
  }
  return result;
}
