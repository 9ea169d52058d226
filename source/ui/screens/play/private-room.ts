import type { Session } from '../../../engine/session.ts';
import { paceOf } from '../../../room/pace.ts';
import { Room } from '../../../room/room.ts';
import type { Host } from '../../context/host.ts';

/** A game at this keyboard, at the pace of its settings. It starts when it is on screen. */
export function privateRoom(session: Session, host: Host): Room {
  const room = new Room(session, { ...host, pace: () => paceOf(host.settings.get()), shared: false });
  room.hold(true);
  return room;
}
