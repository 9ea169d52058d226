import { isMissing } from '../../classroom/seating.ts';
import type { Table } from '../../classroom/table.ts';
import { sideNames } from '../../engine/players.ts';
import { nextOf } from '../../engine/session.ts';
import { count, listed } from '../../engine/text.ts';
import { playerName } from './hidden-names.ts';

export const TABLE_STATES = ['playing', 'waiting', 'finished', 'filling', 'left'] as const;
export type TableState = (typeof TABLE_STATES)[number];

interface SideSummary {
  readonly name: string;
  readonly figure: number;
  /** For the side on turn, or a winner. */
  readonly mark?: string;
}

/** What anybody may know of a table. */
export interface TableSummary {
  readonly code: string;
  /** Its title, or in a round its number. */
  readonly game: string;
  readonly state: TableState;
  readonly turn?: number;
  readonly sides: readonly SideSummary[];
  /** The figure at which a bar is full. */
  readonly goal: number;
  /** The one thing to say of it: its winner, who keeps it waiting, or its leader. */
  readonly news: string;
  /** The next thing to say. */
  readonly about: string;
}

/** Whether all its people have gone. */
export function isLeft(table: Table): boolean {
  const { occupants } = table.get();
  const kept = occupants.filter(({ goneSince }) => goneSince !== undefined);
  return kept.length > 0 && !occupants.some(({ owner, goneSince }) => owner && goneSince === undefined);
}

export function summaryOfTable(table: Table, namesHidden: boolean = false): TableSummary {
  const { occupants, room, stalled, gameNumber, games } = table.get();
  const { game } = table.plan;
  const people = occupants.map(({ player }, seat) => (player ? playerName(player, seat, namesHidden) : ''));
  const names = sideNames(people, game.sides(people.length), ' & ');
  const common = { code: table.code, game: games ? `game ${gameNumber}/${games}` : game.title };
  if (!room) {
    const news = `${count(people.filter((name) => !name).length, 'seat')} free`;
    const sides = names.map((name) => ({ name, figure: 0 }));
    return { ...common, state: 'filling', sides, goal: 1, news, about: people.filter(Boolean).join(', ') };
  }
  const { number: turn, state } = room.session.history.now;
  const next = nextOf(room.session);
  const standing = game.standing?.(game.rules.view(state, null));
  const figures = names.map((_, side) => Math.round(standing?.figures[side] ?? 0));
  const best = Math.max(...figures);
  const leaders = names.filter((_, side) => figures[side] === best);
  const lead = leaders.length === 1 ? `${leaders[0]} leads` : 'tied';
  const [marked, mark] = next.kind === 'result' ? [next.winners, '★'] : [[next.seat % names.length], '▸'];
  const sides = names.map((name, side) => ({
    name,
    figure: figures[side],
    mark: marked.includes(side) ? mark : undefined,
  }));
  const position = { ...common, turn, sides, goal: Math.max(1, best, standing?.goal ?? 0) };
  if (next.kind === 'result') {
    const winners = next.winners.map((side) => names[side]);
    const news = winners.length > 0 ? `${listed(winners, 'and')} won` : 'nobody won';
    return { ...position, state: 'finished', news, about: figures.join('-') };
  }
  if (isLeft(table)) return { ...position, state: 'left', news: 'nobody is here', about: lead };
  const name = people[next.seat];
  if (isMissing(occupants[next.seat]))
    return { ...position, state: 'waiting', news: `${name} is missing`, about: lead };
  if (stalled.includes(next.seat))
    return { ...position, state: 'waiting', news: `waits for ${name}`, about: lead };
  const missing = people.find((_, seat) => isMissing(occupants[seat]));
  return {
    ...position,
    state: 'playing',
    news: missing ? `${missing} is missing` : lead,
    about: `${name} to play`,
  };
}
