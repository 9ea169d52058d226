import { range } from '../../../engine/lists.ts';
import type { Match } from '../../../engine/match.ts';
import { describeOption, houseRulesIn } from '../../../engine/options.ts';
import { widthOf } from '../../../presentation/fit.ts';
import { BETWEEN } from '../../components/footer.tsx';

type Fact = string | false | undefined;

/** A game's header. The seed gives way to house rules, and rules that do not fit are counted. */
export function headerFacts(
  { game, options }: Match,
  facts: readonly Fact[],
  seed: Fact,
  room: number,
): Fact[] {
  const rules = houseRulesIn(game, options).map((option) => describeOption(option, options));
  if (rules.length === 0) return [...facts, seed];
  const fewer = range(rules.length)
    .slice(1)
    .map((left) => [...rules.slice(0, -left), `${left} more`, ...facts]);
  const fits = (all: readonly Fact[]): boolean => widthOf(all.filter(Boolean).join(BETWEEN)) <= room;
  return [[...rules, ...facts, seed], [...rules, ...facts], ...fewer].find(fits) ?? ['house rules', ...facts];
}
