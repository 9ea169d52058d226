import { type Match, namesOf, offerOf, type Turn } from '../../engine/match.ts';
import { asJson } from '../../lab/formats.ts';
import { shareLine } from '../../presentation/daily-words.ts';
import { KEYS } from '../../presentation/keys.ts';
import { lines, type OutputFormat, type Question } from './format.ts';
import { PLAIN, readOption } from './plain.ts';

function objects(...all: readonly object[]): string {
  return lines(all.map((each) => JSON.stringify(each)));
}

function turnObjects({ game }: Match, turn: Turn): string {
  return objects(...game.words.report(turn).map((each) => (turn.forced ? { ...each, forced: true } : each)));
}

function choiceObject({ match, turn, choice }: Question): string {
  return objects({ type: 'choice', seat: choice.seat, options: offerOf(match, turn, choice).options });
}

/** It takes moves as plain output does, and no command but the hint. */
export const JSON_LINES: OutputFormat = {
  ...PLAIN,
  converses: false,
  start: (match) =>
    objects({ type: 'start', game: match.game.id, seed: match.seed, players: namesOf(match) }),
  turn: turnObjects,
  // It has no way to say "this is where we were", and a turn must not be counted twice.
  jump: (match, turn) => (turn.number === 0 ? turnObjects(match, turn) : ''),
  end: (_, { winners, scores }) => objects({ type: 'end', winners, scores }),
  remark: () => undefined,
  offer: () => '',
  prompt: choiceObject,
  echo: () => '',
  understand: readOption,
  keyFor: (line) => (KEYS.hint.keys.includes(line.trim()) ? line : ''),
  hint: ({ moves, reason }) => [
    JSON.stringify({
      type: 'hint',
      reason,
      moves: moves.map(({ index, label, close, figures }) => ({
        option: index + 1,
        label,
        close,
        ...figures,
      })),
    }),
  ],
  report: asJson,
  daily: (result) => {
    const { points, won, marks } = result.first;
    return objects({ type: 'daily', ...result, first: { points, won, marks }, share: shareLine(result) });
  },
  replayNames: () => '',
  replayChoice: choiceObject,
};
