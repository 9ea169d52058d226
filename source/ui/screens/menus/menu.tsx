import { type ReactNode, useCallback, useEffect, useState } from 'react';
import type { Game } from '../../../engine/game.ts';
import { withOption } from '../../../engine/options.ts';
import { GAMES } from '../../../games/index.ts';
import { isNarrow } from '../../../presentation/fit.ts';
import type { SavedGame } from '../../../room/files.ts';
import { useSelection } from '../../components/list.tsx';
import { planAt } from '../../context/host.ts';
import { useScreenContext, useSize } from '../../context/screen.ts';
import { useAttempt } from '../../input/use-attempt.ts';
import { ago, describeSaved } from '../past/describe.ts';
import { useDialog } from '../use-dialog.tsx';
import { commonEntries, type Entry, MenuScreen } from './menu-screen.tsx';

/** What a menu's widest line leaves for a saved game's facts, and what its label and margins take. */
const WIDEST_FACTS: number = 57;
const BESIDE_FACTS: number = 21;

function headed(heading: string | undefined, entries: readonly Entry[]): Entry[] {
  return entries.map((entry, index) => (index === 0 ? { ...entry, heading } : entry));
}

export function Menu(): ReactNode {
  const { host, go } = useScreenContext();
  const { files, memory, fail } = host;
  const { columns } = useSize();
  const [saved, setSaved] = useState<SavedGame[]>([]);
  const [dialog, { confirm }] = useDialog();
  const { problem, attempt } = useAttempt();
  const refresh = useCallback(() => void files?.unfinished().then(setSaved, fail), [files, fail]);
  useEffect(refresh, [refresh]);

  const room = isNarrow({ columns }) ? WIDEST_FACTS : Math.min(WIDEST_FACTS, columns - BESIDE_FACTS);
  const past: Entry = {
    id: 'past',
    label: 'Your record',
    about: 'wins, feats, and past games to replay',
    run: () => go({ to: 'past' }),
  };
  const newGame = (game: Game, variant?: Game['variant']): Entry => ({
    id: game.id + (variant?.option ?? ''),
    label: (variant ?? game).title,
    about: (variant ?? game).pitch,
    run: () => {
      const last = memory?.planFor(game) ?? planAt(host, game);
      const options = game.variant
        ? withOption(last.options, { name: game.variant.option }, Boolean(variant))
        : last.options;
      go({ to: 'setup', plan: { ...last, options }, remembered: Boolean(memory) });
    },
  });
  const resume = (game: SavedGame): Entry => ({
    id: game.path,
    label: game.title,
    about: describeSaved(game, room),
    brief: ago(game.minutesAgo),
    run: () => attempt(async () => files && go({ to: 'game', session: await files.resume(game.path) })),
  });
  const games = [
    ...GAMES.map((game) => newGame(game)),
    ...GAMES.flatMap((game) => (game.variant ? [newGame(game, game.variant)] : [])),
  ];
  // A damaged game, which has no names, is not worth leading with.
  const left = saved.slice(0, 1).filter(({ names }) => names.length > 0);
  const entries: Entry[] = [
    ...headed('Carry on:', left.map(resume)),
    ...headed(left.length > 0 ? '' : undefined, games),
    ...commonEntries(go).toSpliced(1, 0, ...(memory ? [past] : [])),
    ...headed('Resume an unfinished game:', saved.slice(left.length).map(resume)),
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
