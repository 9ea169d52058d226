import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import { sum } from '../../../source/engine/lists.ts';
import { rowsIn } from '../../support/sheets.ts';
import { must } from './rules.ts';

function mustEqual(found, wanted, what) {
  must(
    isDeepStrictEqual(found, wanted),
    () => `${what}: ${JSON.stringify(found)}, not ${JSON.stringify(wanted)}`,
  );
}

/** What a restart must bring back. */
export function lessonOf({ classroom }, withTables) {
  const { question, counts, rules, round, pools, oddsHidden } = classroom.lesson.get();
  const { students } = classroom.people.register;
  const { shown, tables } = classroom.get();
  const kept = tables.filter(
    (table) => table.get().games || (table.get().room && table.get().room.session.phase !== 'over'),
  );
  const tableOf = (table) => {
    const { room, gameNumber, games, occupants } = table.get();
    const isOver = room.session.phase === 'over';
    return [
      table.code,
      gameNumber,
      games,
      isOver || [room.session.history.now.number, occupants.map(({ student }) => student?.id)],
    ];
  };
  return JSON.parse(
    JSON.stringify({
      question,
      counts,
      oddsHidden,
      step: classroom.console.get().step,
      rules: [...rules].map(([game, options]) => [game.id, options]),
      round: round && [round.game.id, round.options, round.seats, round.games],
      pools: pools
        .filter(({ games, leftOut }) => games + leftOut > 0)
        .map(({ key, rows, leftOut }) => [key, rows, leftOut])
        .sort(),
      students: [...students.values()].map((student) => [student, classroom.lesson.voteOf({ student })]),
      locked: classroom.people.joinQueue.get().locked,
      shown: shown?.table ? undefined : shown?.kind,
      tables: withTables && kept.map(tableOf).sort(),
    }),
  );
}

/** What must hold of a lesson after a restart, and of the class's files. */
export class FileRules {
  seen = { kills: 0, killsBehind: 0, stops: 0, newLessons: 0, rows: 0, voteRows: 0 };
  /** The games that have ended, by id, each with its number of seats. */
  #games = new Map();
  /** The rows of the lessons that are over. */
  #earlier = { games: [], votes: [] };
  #studentSeats = 0;

  /** It hears of a result when the screens do. */
  attach({ classroom }) {
    const rooms = new WeakSet();
    const watchRooms = () => {
      for (const table of classroom.get().tables) {
        const { room } = table.get();
        if (room && !rooms.has(room)) room.subscribe(() => this.#noteResult(table, room.session));
        if (room) rooms.add(room);
      }
    };
    watchRooms();
    classroom.subscribe(watchRooms);
  }

  #noteResult(table, { phase, match }) {
    const id = `${table.code}-${match.seed}`;
    if (phase !== 'over' || this.#games.has(id)) return;
    this.#games.set(id, match.players.length);
    this.#studentSeats += table
      .get()
      .occupants.filter(({ student, player }) => student && !player.bot).length;
  }

  checkResumed(before, inClass) {
    const after = lessonOf(inClass, Boolean(before.tables));
    for (const part of Object.keys({ ...before, ...after }))
      mustEqual(after[part], before[part], `after a restart, ${part}`);
  }

  /** `votes` has the names and answers of the latest question. */
  checkSheets(folder, votes, isNewLesson) {
    const [games, people, voteRows] = ['games', 'people', 'votes'].map((sheet) => rowsIn(folder, sheet));
    const wanted = [...this.#games].flatMap(([id, seats]) =>
      Array.from({ length: seats }, (_, at) => `${id} ${at + 1}`),
    );
    mustEqual(games.map(({ id, order }) => `${id} ${order}`).sort(), wanted.sort(), 'games.csv');
    if (games.length > 0)
      mustEqual(readdirSync(join(folder, 'games')).length, this.#games.size, 'the records');
    mustEqual(games.slice(0, this.#earlier.games.length), this.#earlier.games, "earlier lessons' games");
    mustEqual(voteRows.slice(0, this.#earlier.votes.length), this.#earlier.votes, "earlier lessons' votes");
    const names = people.map(({ name }) => name.toLowerCase());
    mustEqual(new Set(names).size, names.length, `the rows of ${names}`);
    for (const { name, games: played, wins } of people) {
      const own = games.filter(
        (row) => row.name.toLowerCase() === name.toLowerCase() && row.computer === '0',
      );
      // The rest are seats from an earlier lesson that nobody came back to.
      must(
        Number(played) <= own.length && Number(wins) <= sum(own.map(({ won }) => Number(won))) + 0.01,
        () => `${name} has too many games`,
      );
    }
    mustEqual(sum(people.map((row) => Number(row.games))), this.#studentSeats, 'the games in people.csv');
    const latest = voteRows
      .slice(this.#earlier.votes.length)
      .filter(({ question }) => question === votes.question);
    mustEqual(
      latest.map(({ name, answer }) => `${name}: ${answer}`).sort(),
      votes.answers.sort(),
      'votes.csv',
    );
    this.seen.rows += games.length;
    this.seen.voteRows += latest.length;
    if (isNewLesson) this.#earlier = { games, votes: voteRows };
  }
}
