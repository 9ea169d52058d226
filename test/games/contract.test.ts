import { describe, expect, it } from 'vitest';
import { outcomesOf } from '../../source/engine/chance.ts';
import { namesOf, nextAfter, offerOf, setupOf, turnsUpTo } from '../../source/engine/match.ts';
import { writeRecord } from '../../source/engine/record.ts';
import { readRecord } from '../../source/engine/record-reader.ts';
import { GAMES } from '../../source/games/index.ts';
import { pig } from '../pig/game.ts';
import { matchOf, played, setupsOf } from '../support/matches.ts';

const ALL_GAMES = [...GAMES, pig];

function frozen(value) {
  if (typeof value === 'object' && value && !Object.isFrozen(value))
    Object.values(Object.freeze(value)).forEach(frozen);
  return value;
}

describe.each(ALL_GAMES.flatMap(setupsOf))('$title', ({ game, seats, options }) => {
  const { rules, words, notation } = game;
  const match = matchOf(game, { seats, options, seed: 11, first: seats - 1 });
  const saved = played(match);
  const turns = turnsUpTo(saved.history.last);
  const end = saved.history.last.state;

  it('starts with the given seat and ends with one winning side', () => {
    const result = rules.next(end);
    expect(turns[1].seat).toBe(seats - 1);
    expect(result.kind).toBe('result');
    expect(result.winners).toHaveLength(1);
    expect(result.scores).toHaveLength(game.sides(seats));
  });

  it('plays the same from the same seed, and otherwise from another', () => {
    expect(writeRecord(played(match))).toBe(writeRecord(saved));
    expect(played({ ...match, seed: 12 }).history.last.state).not.toEqual(end);
  });

  it('replays equally from its record', async () => {
    const opened = await readRecord(writeRecord(saved), ALL_GAMES);
    expect(opened.history.last.state).toEqual(end);
    expect(writeRecord(opened)).toBe(writeRecord(saved));
  });

  it('never changes a state or a step that it is given', () => {
    let state = frozen(rules.start(frozen(setupOf(match))));
    for (const step of turns.flatMap((turn) => turn.steps)) {
      rules.next(state);
      rules.imagine(frozen(rules.view(state, 0)), () => 0.5);
      state = frozen(rules.apply(state, frozen(step))).state;
    }
    expect(state).toEqual(end);
  });

  it('accepts the steps that it offers, and refuses the others with a reason', () => {
    const steps = new Map(turns.flatMap((turn) => turn.steps).map((step) => [notation.write(step), step]));
    for (const { state } of [...turns.slice(0, 40), ...turns.slice(-20)]) {
      const next = rules.next(state);
      const offered = next.moves ?? (next.odds ? outcomesOf(next.odds) : []);
      // Every roll of the dice is always on offer, and there are too many to list each turn.
      const legal = offered.length > 1000 ? steps : new Set(offered.map(notation.write));
      const accepted = [...steps]
        .filter(([, step]) => !rules.apply(state, step).refusal)
        .map(([text]) => text);
      expect(accepted).toEqual([...steps.keys()].filter((text) => legal.has(text)));
    }
  });

  it('imagines only states that look the same to the viewer', () => {
    for (const { state } of turns.slice(0, 30)) {
      const view = rules.view(state, 1);
      expect(
        rules.view(
          rules.imagine(view, () => 0.3),
          1,
        ),
      ).toEqual(view);
    }
  });

  it('has clean ASCII words for every turn, and a different label for every move', () => {
    const names = namesOf(match);
    const lines = turns.flatMap((turn) => {
      const next = nextAfter(match, turn);
      const offer = next.moves && offerOf(match, turn, next);
      if (offer) expect(new Set(offer.options).size).toBe(next.moves.length);
      const story = words.narrate(turn.events, rules.view(turn.state, null), names);
      return [...story, ...(offer?.lines ?? []), ...(offer?.options ?? [])];
    });
    expect(
      lines.filter((line) => /undefined|NaN|\[object|\d\.\d{3}|-0\b(?!\.)| $|[^ -~]/.test(line)),
    ).toEqual([]);
    expect(turns.flatMap((turn) => words.report(turn)).filter((each) => !each.type)).toEqual([]);
  });
});
