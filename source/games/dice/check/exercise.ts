/** The exercise's wording. Spacing and letter case are free, and an editor may have curled a dash or an apostrophe. */
export const EXERCISE = {
  roll: /, ?you ?rolled[\d ]+(?:-|[^ -~]{1,3}) ?that(?:['?]|[^ -~]{1,3}) ?s ?\d+ ?points?(?![a-z.!])/i,
  scores: /scores ?:/i,
  winner: /the ?winner ?is ?/i,
} as const;

export const EXAMPLES = {
  roll: "Ann, you rolled 1 3 5 5 6 - that's 13 points",
  scores: 'Scores: Ann 13   Scores: Bob 0',
  winner: 'The winner is Ann',
} as const;
