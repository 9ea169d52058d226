import { changedOptions, describeOption, fileOptionOf, optionIn, withOption } from '../engine/options.ts';
import { gameNamed } from '../games/index.ts';
import type { Experiment } from './simulate.ts';

/** What tells a run from the others in a lab that began with `first`: "goal 50", "3 players, roll ×6". */
export function rulesText({ game: id, seats, options }: Experiment, first: Experiment): string {
  const game = gameNamed(id);
  const file = fileOptionOf(game);
  const before = file ? withOption(options, file, optionIn(first.options, file)) : options;
  const [weights, firstWeights] = [options, before].map((each) => file?.weights?.of(each) ?? []);
  const parts = [
    ...(seats === first.seats ? [] : [`${seats} players`]),
    ...changedOptions(game, before).map((option) => describeOption(option, before)),
    ...weights
      .filter(({ name, weight }) => firstWeights.find((card) => card.name === name)?.weight !== weight)
      .map(({ name, weight }) => `${name} ×${weight}`),
  ];
  return parts.join(', ') || 'usual rules';
}
