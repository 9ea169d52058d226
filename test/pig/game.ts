import type { Game, Strategy } from '../../source/engine/game.ts';
import { nameFinder } from '../../source/engine/text.ts';
import { FACES, type PigKinds, rules } from './rules.ts';

function holdingAt(enough: number): Strategy<PigKinds> {
  return {
    choose: ({ pot, scores, seat, goal }) =>
      pot >= enough || scores[seat] + pot >= goal
        ? { move: 'hold', reason: `${pot} points are too many to risk` }
        : { move: 'roll', reason: `${pot} points are worth risking` },
  };
}

export function tell({ seat, step, pot }: PigKinds['event'], names: readonly string[]): string {
  if (step === 'roll') return `${names[seat]} goes on.`;
  return step === 'hold'
    ? `${names[seat]} holds ${pot}.`
    : `${names[seat]} rolls a ${step}, and has ${pot} at stake.`;
}

export const pig: Game<PigKinds> = {
  id: 'pig',
  title: 'Pig',
  pitch: 'roll or hold, to 100',
  examples: [['pig Ann bot', 'play Pig']],
  seatCounts: [2, 3],
  usualSeats: 2,
  usualOptions: { goal: 100, bust: 'turn' },
  options: [
    { kind: 'number', name: 'goal', label: 'Goal', about: 'the score that wins', low: 10, high: 500 },
    { kind: 'choice', name: 'bust', label: 'A 1 costs', about: 'what a 1 costs', values: ['turn', 'all'] },
  ],
  rules,
  notation: {
    write: String,
    outcomeReader: () => (line) => Number(nameFinder('face', FACES.map(String))(line)),
  },
  words: {
    log: ({ seat, step, pot }) => ({ seat, what: String(step), effect: `${pot} points` }),
    narrate: (events, _, names) => events.map((event) => tell(event, names)),
    report: ({ events }) => events.map((event) => ({ type: 'turn', ...event })),
    prompt: (name) => `${name} rolls`,
  },
  strategies: { easy: holdingAt(4), normal: holdingAt(20), hard: holdingAt(25) },
  analysis: {
    histograms: [
      {
        name: 'held',
        title: 'Points held',
        figureOf: ({ step, pot }) => (step === 'hold' ? pot : undefined),
      },
    ],
  },
  sides: (seats) => seats,
  traits: () => ({ secrets: false, choices: true, costly: false }),
  guide: ({ options }) => [
    { heading: 'The aim', text: [`Roll until you hold or roll a 1. The first to ${options.goal} wins.`] },
  ],
};
