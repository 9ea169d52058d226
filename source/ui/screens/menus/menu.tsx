import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { GAMES } from '../../../games/index.ts';
import type { SavedGame } from '../../../room/files.ts';
import type { MenuEntry } from '../../components/dialog.tsx';
import { useSelection } from '../../components/list.tsx';
import { planAt } from '../../context/host.ts';
import { useScreenContext, useSize } from '../../context/screen.ts';
import { useAttempt } from '../../input/use-attempt.ts';
import { describeSaved } from '../past/describe.ts';
import { useDialog } from '../use-dialog.tsx';
import { commonEntries, MenuScreen } from './menu-screen.tsx';

/** What a menu's widest line leaves for a saved game's facts, and what its label and margins take. */
const WIDEST_FACTS: number = 61;
const BESIDE_FACTS: number = 17;

export function Menu(): ReactNode {
  const { host, go } = useScreenContext();
  const { files, memory, fail } = host;
  const { columns } = useSize();
  const [saved, setSaved] = useState<SavedGame[]>([]);
  const [dialog, { confirm }] = useDialog();
  const { problem, attempt } = useAttempt();
  const refresh = useCallback(() => void files?.unfinished().then(setSaved, fail), [files, fail]);
  useEffect(refresh, [refresh]);

  const room = Math.min(WIDEST_FACTS, columns - BESIDE_FACTS);
  const past: MenuEntry = {
    id: 'past',
    label: 'Your record',
    about: 'wins, feats, and past games to replay',
    run: () => go({ to: 'past' }),
  };
  const entries: MenuEntry[] = [
    ...GAMES.map((game) => ({
      id: game.id,
      label: game.title,
      about: game.pitch,
      run: () =>
        go({ to: 'setup', plan: memory?.planFor(game) ?? planAt(host, game), remembered: Boolean(memory) }),
    })),
    ...commonEntries(go).toSpliced(1, 0, ...(memory ? [past] : [])),
    ...saved.map((game, index) => ({
      id: game.path,
      heading: index === 0 ? 'Resume an unfinished game:' : undefined,
      label: game.title,
      about: describeSaved(game, room),
      run: () => attempt(async () => files && go({ to: 'game', session: await files.resume(game.path) })),
    })),
  ];
  const selection = useSelection(entries);
  const chosen = saved.find((game) => game.path === selection.selected?.id);

  const remove = (game: SavedGame): void => {
    const text = `${game.title}: ${describeSaved(game, room)}. It cannot be resumed afterwards.`;
    confirm('Remove this game?', text, () => attempt(() => files?.remove(game.path).then(refresh)));
  };
  if (dialog) return dialog;
  return (
    <MenuScreen
      title="Games of chance and the open road"
      entries={entries}
      selection={selection}
      message={chosen && { text: problem, tone: 'bad' }}
      bindings={[chosen && { key: 'remove', run: () => remove(chosen) }]}
    />
  );
}
