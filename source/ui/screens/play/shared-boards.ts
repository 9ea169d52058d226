import type { Viewer } from '../../../engine/game.ts';
import type { RoomState } from '../../../room/room.ts';
import type { SharedPicture } from '../../graphics/drawing.tsx';

const boards: WeakMap<RoomState, Map<string, SharedPicture>> = new WeakMap();

/** The board at rest, with no hand on it, is the same for all who have the same view of one moment. */
export function sharedBoard(moment: RoomState, viewer: Viewer, names: readonly string[]): SharedPicture {
  const byView = boards.get(moment) ?? new Map<string, SharedPicture>();
  const view = JSON.stringify([viewer, names]);
  const board = byView.get(view) ?? new Map();
  boards.set(moment, byView.set(view, board));
  return board;
}
