import type { Workers } from '../../lab/jobs.ts';
import type { Member } from '../../room/member.ts';
import { changeOf } from '../../room/store.ts';
import type { Table } from '../../room/table.ts';
import type { Console } from '../plain/console.ts';
import { playPlainly } from '../plain/play.ts';
import { voiceFor } from '../plain/voices.ts';

/** Plays or watches one game at a shared table, line by line. */
export async function sitPlainly(
  table: Table,
  me: Member,
  console: Console,
  workers: Workers,
): Promise<void> {
  const actor = table.actorOf(me);
  const rejoin = actor.seat === undefined ? undefined : table.get().chairs[actor.seat].rejoin;
  if (!table.get().room) await console.write(`Waiting for players. They can use: join ${table.code}\n`);
  console.note(
    rejoin
      ? `If you are cut off, get your seat back with: join ${rejoin}`
      : `You are watching table ${table.code}.`,
  );
  me.place.subscribe(() => me.place.get().table !== table && me.dismiss(me.place.get().notice ?? ''));
  let { room } = table.get();
  for (; !room; { room } = table.get()) {
    await changeOf(table, me.place);
    await console.write('');
  }
  const { get } = room;
  let told = get().notice;
  const stop = room.subscribe(() => {
    const { notice } = get();
    if (notice && notice !== told) console.note(notice);
    told = notice;
  });
  try {
    await playPlainly({ room, actor, console, workers, place: me.place, voice: voiceFor({}) });
  } finally {
    stop();
  }
}
