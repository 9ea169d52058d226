import { exercise } from '../../source/games/dice/check/runs.ts';
import { markFor } from '../../source/homework/feedback.ts';
import { createStore } from '../../source/room/store.ts';
import { fixtureText } from './matches.ts';

/** A solution in C++. Each part may be replaced by a mistake. */
export function cppSolution({ start = 'srand(time(0));', wins = '>= 100', end = 'return 0;' } = {}) {
  return String.raw`#include <stdio.h>
#include <stdlib.h>
#include <time.h>
int before(const void *a, const void *b) { return *(const int *)a - *(const int *)b; }
int main() {
  char names[4][20];
  int scores[4] = {0}, seat = 3;
  ${start}
  for (int i = 0; i < 4; i++) { printf("Enter player name => "); scanf("%19s", names[i]); }
  for (;;) {
    for (int i = 0; i < 4; i++) printf("Scores: %s %d   ", names[i], scores[i]);
    puts("");
    if (scores[seat] ${wins}) break;
    seat = (seat + 1) % 4;
    int d[5], sum = 0;
    for (int i = 0; i < 5; i++) sum += d[i] = rand() % 6 + 1;
    qsort(d, 5, sizeof(int), before);
    int points = (sum + 2) / 5 + d[2] + (d[0] + d[4] + 1) / 2;
    printf("%s, you rolled %d %d %d %d %d - that's %d points\n", names[seat], d[0], d[1], d[2], d[3], d[4], points);
    scores[seat] += points;
  }
  printf("The winner is %s\n", names[seat]);
  fflush(stdout);
  ${end}
}
`;
}

/** The same in Python. */
export function pythonSolution({
  start = '',
  names = '[input("Name? ") for _ in range(4)]',
  turn = 'pass',
  end = '',
} = {}) {
  return `import random
${start}
names = ${names}
scores, seat = [0] * len(names), -1
while True:
    print("   ".join(f"Scores: {name} {score}" for name, score in zip(names, scores)))
    if max(scores) >= 100: break
    seat = (seat + 1) % len(names)
    ${turn}
    d = sorted(random.randint(1, 6) for _ in range(5))
    points = (sum(d) + 2) // 5 + d[2] + (d[0] + d[4] + 1) // 2
    print(f"{names[seat]}, you rolled", *d, f"- that's {points} points")
    scores[seat] += points
print("The winner is", names[seat])
${end}
`;
}

/** A class's marks for a screen, of which the first `done` have come. */
export function madeUpMarks(names, done = names.length) {
  const scheme = { title: 'Five Dice', exercise, fullPoints: 20 };
  const students = names.map((name, at) => {
    const id = String(1001 + at);
    if (at >= done) return { name, id };
    const output = fixtureText(`homework/solutions/a${String(((at + 1) % 15) + 1).padStart(2, '0')}.txt`);
    const verdict = { ...exercise.check(output), runs: 12, run: { output, errors: [], end: 'flood' } };
    return { name, id, mark: markFor({ name, id, isLate: at % 4 === 1 }, verdict, scheme) };
  });
  const sheet = done === names.length ? 'week8/marks.csv' : undefined;
  return {
    to: 'marks',
    marks: createStore({ title: scheme.title, fullPoints: 20, costs: exercise.costs, students, sheet }),
  };
}
