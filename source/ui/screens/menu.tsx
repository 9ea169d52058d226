import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { count } from '../../engine/text.ts';
import { GAMES } from '../../games/index.ts';
import type { SavedGame } from '../../room/files.ts';
import { useScreenContext, useSize } from '../context.ts';
import { firstFitting, shorten } from '../fit.ts';
import { planAt } from '../host.ts';
import { useAttempt } from '../use-attempt.ts';
import { Confirm } from '../widgets/dialog.tsx';
import { useSelection } from '../widgets/list.tsx';
import { commonEntries, type Entry, MenuScreen } from './menu-screen.tsx';

function ago(minutes: number): string {
  if (minutes < 1) return 'just now';
  const [amount, unit] =
    minutes < 60
      ? [minutes, 'min']
      : minutes < 24 * 60
        ? [minutes / 60, 'hour']
        : [minutes / (24 * 60), 'day'];
  return `${count(Math.floor(amount), unit)} ago`;
}

function describe({ names, turn, minutesAgo }: SavedGame, columns: number): string {
  const width = columns < 80 ? 10 : 28;
  return `${firstFitting(width, names.join(', '), `${shorten(names[0] ?? '', width - 3)} +${names.length - 1}`)} · turn ${turn} · ${ago(minutesAgo)}`;
}

export function Menu(): ReactNode {
  const { host, go } = useScreenContext();
  const { files, fail } = host;
  const { columns } = useSize();
  const [saved, setSaved] = useState<SavedGame[]>([]);
  const [removing, setRemoving] = useState<SavedGame>();
  const { problem, attempt } = useAttempt();
  const refresh = useCallback(() => void files?.unfinished().then(setSaved, fail), [files, fail]);
  useEffect(refresh, [refresh]);

  const entries: Entry[] = [
    ...GAMES.map((game) => ({
      id: game.id,
      label: game.title,
      about: game.pitch,
      run: () => go({ to: 'setup', plan: planAt(host, game) }),
    })),
    ...commonEntries(go),
    ...saved.map((game, index) => ({
      id: game.path,
      heading: index === 0 ? 'Resume an unfinished game:' : undefined,
      label: game.title,
      about: describe(game, columns),
      run: () => attempt(async () => files && go({ to: 'game', session: await files.resume(game.path) })),
    })),
  ];
  const selection = useSelection(entries);
  const chosen = saved.find((game) => game.path === selection.selected?.id);

  if (removing) {
    const close = (): void => setRemoving(undefined);
    const yes = (): void => {
      attempt(() => files?.remove(removing.path).then(refresh));
      close();
    };
    return (
      <Confirm
        title="Remove this game?"
        text={`${removing.title}: ${describe(removing, columns)}. It cannot be resumed afterwards.`}
        yes={yes}
        close={close}
      />
    );
  }
  return (
    <MenuScreen
      title="Games of chance and the open road"
      entries={entries}
      selection={selection}
      message={chosen && { text: problem, tone: 'bad' }}
      bindings={[chosen && { key: 'remove', run: () => setRemoving(chosen) }]}
    />
  );
}
