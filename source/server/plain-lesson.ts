import type { Classroom } from '../classroom/classroom.ts';
import type { Shown } from '../classroom/console-state.ts';
import type { LessonState } from '../classroom/lesson.ts';
import type { Pool } from '../classroom/pool.ts';
import { progressOf } from '../classroom/progress.ts';
import type { Table } from '../classroom/table.ts';
import { sum } from '../engine/lists.ts';
import { namesOf } from '../engine/match.ts';
import { count, listed, ordinal } from '../engine/text.ts';
import { percent } from '../lab/formats.ts';
import { labText } from '../lab/state.ts';
import { describeTable } from '../presentation/class/describe.ts';
import { LAB_COMING, PAUSED, rulesInWords } from '../presentation/class/lesson-words.ts';
import { summaryOfTable } from '../presentation/class/table-summary.ts';

/** A longer list would scroll everything else away. */
const MOST_TABLES: number = 15;

function questionText({ question, counts }: LessonState): string[] {
  if (!question) return [];
  const votes = (answer: number): string =>
    counts ? `: ${count(counts[answer], 'vote')}, ${percent(counts[answer] / (sum(counts) || 1), 0)}` : '';
  return [
    `${counts ? 'The class has answered' : 'The teacher asks'}: ${question.text}`,
    ...question.answers.map((text, answer) => `  ${answer + 1}. ${text}${votes(answer)}`),
  ];
}

function poolText({ game, options, seats, games, rows, fairShare, exact }: Pool): string[] {
  return [
    `${game.title} for ${seats}, ${rulesInWords(game, options)}: ${count(games, 'game')}. A fair share is ${percent(fairShare)}.`,
    ...rows.map(
      ({ wins, share, low, high }, order) =>
        `  ${ordinal(order + 1)} to play: ${count(wins, 'win')}, ${percent(share)} (${percent(low)} to ${percent(high)})${exact ? `, exact ${percent(exact[order])}` : ''}`,
    ),
  ];
}

function tableLines(tables: readonly Table[], line: (table: Table) => string): string[] {
  const more = tables.length - MOST_TABLES;
  return [
    ...tables.slice(0, MOST_TABLES).map(line),
    ...(more > 0 ? [`And ${count(more, 'more table')}.`] : []),
  ];
}

export function tableToJoin(table: Table): string {
  const { label, about } = describeTable(table);
  return `${label}: ${about.replace(' ·', ',')}`;
}

export function lobbyText(classroom: Classroom, name: string): string[] {
  return [
    `You are in the lobby as ${name}, and the lesson will come to you here.`,
    'For a game of your own, connect again with a command; "help" lists them.',
    ...tableLines(classroom.get().tables, tableToJoin),
  ];
}

/** What the teacher shows, in short. It changes only when there is something new to read. */
export function shownText(classroom: Classroom, kind: Exclude<Shown['kind'], 'table'>): string[] {
  const { lesson } = classroom;
  switch (kind) {
    case 'question':
      return questionText(lesson.get());
    case 'pool': {
      const pools = lesson.get().pools.flatMap(poolText);
      return ["The class's results, by order of play:", ...(pools.length > 0 ? pools : ['No games yet.'])];
    }
    case 'tables': {
      const { tables } = classroom.get();
      const line = (table: Table): string => {
        const { code, game, turn, news } = summaryOfTable(table);
        return `  ${code} ${game}${turn === undefined ? '' : `, turn ${turn}`}: ${news}`;
      };
      return [`The class has ${count(tables.length, 'table')}.`, ...tableLines(tables, line)];
    }
    case 'lab': {
      const state = lesson.lab.get();
      return !state ? [`${LAB_COMING}.`] : state.running ? ["The teacher's lab is running."] : labText(state);
    }
    case 'pause':
      return [PAUSED];
  }
}

/** Where a game stands, as anybody may know it, for somebody who comes to it in the middle. */
export function positionText(table: Table): string[] {
  const { stage, turn, sides, standing } = progressOf(table);
  const session = table.get().room?.session;
  if (!session || stage !== 'playing' || turn === 0) return [];
  const { match, history } = session;
  const { rules, words } = match.game;
  const scores = standing?.figures.map((figure, side) => `${sides[side]} ${figure}`) ?? [];
  return [
    `After ${count(turn, 'turn')}${standing ? `, in ${standing.unit}: ${listed(scores, 'and')}` : ''}.`,
    ...(words.position?.(rules.view(history.now.state, null), namesOf(match)) ?? []),
  ];
}
