import { type ReactNode, useEffect, useMemo, useState } from 'react';
import type { Match } from '../../../engine/match.ts';
import { lossFrom, nextOf, type Play } from '../../../engine/session.ts';
import { withoutNames } from '../../../presentation/class/hidden-names.ts';
import { appliesTo, isAvailable } from '../../../presentation/commands.ts';
import { positionOf } from '../../../presentation/status.ts';
import { shownSeed } from '../../../presentation/viewer.ts';
import { Confirm, FilePrompt } from '../../components/dialog.tsx';
import { useScreenContext, useShared, useSize } from '../../context/screen.ts';
import type { Binding, Bindings } from '../../input/use-keys.ts';
import { HelpScreen } from '../menus/help.tsx';
import { SettingsScreen } from '../menus/settings.tsx';
import { type PlayContext, useViewer } from './context.ts';
import { FailurePage, ForcePage } from './dialogs.tsx';
import { LogPage } from './log.tsx';
import { SeenPage } from './seen-page.tsx';
import { shortNames } from './status.tsx';
import { boardSize, type SidePanel } from './table-panel.tsx';
import { TableScreen } from './table-screen.tsx';

/** What anybody may open on their own screen. Each has the name of its key. */
const VIEWS = ['odds', 'seen', 'log', 'inspector', 'settings', 'help'] as const;

type View = (typeof VIEWS)[number];

export function viewsOf(game: Match['game']): View[] {
  return VIEWS.filter((view) => appliesTo(game, view));
}

export type Opened = View | 'review' | 'force' | 'save' | 'quit' | 'leave';

function isPanel(opened: Opened | undefined): opened is SidePanel {
  return opened === 'odds' || opened === 'inspector';
}

interface Open {
  readonly panel?: SidePanel;
  readonly page?: Opened;
}

/** For a watcher, who has a screen of their own only while something is open. */
export interface Opening {
  readonly opened?: Opened;
  readonly onClosed?: () => void;
}

/** One game on one screen, with the pages that open over it. */
export function Game({ context, opened, onClosed }: Opening & { readonly context: PlayContext }): ReactNode {
  const { access, saver, Review } = context;
  const { host, active } = useScreenContext();
  const roomState = useShared(access);
  const oddsHidden = useShared(access.oddsHidden);
  const { session } = roomState;
  const { match, history, openHands } = session;
  const [{ panel, page }, setOpen] = useState<Open>(isPanel(opened) ? { panel: opened } : { page: opened });
  const change = (open: Open): void => (open.panel || open.page || !onClosed ? setOpen(open) : onClosed());
  const setPanel = (other?: SidePanel): void => change({ panel: other, page });
  const setPage = (other?: Opened): void => change({ panel, page: other });
  const [savedTo, setSavedTo] = useState<{ path: string; history: typeof history }>();
  const viewpoint = useViewer(session, access.actor, context.showsAllHands);
  const { columns } = boardSize(useSize(), panel);
  const { namesHidden } = context;
  const named = useMemo(() => (namesHidden ? withoutNames(match) : match), [match, namesHidden]);
  const names = useMemo(() => shortNames(named, columns), [named, columns]);
  const next = nextOf(session);
  // At a shared table, the game moves on behind a page.
  if (page === 'force' && next.kind !== 'chance') setOpen({ panel });
  const isOver = next.kind === 'result';
  useEffect(() => void (page === 'review' && !isOver && setPage(undefined)));

  const [unconfirmed, setUnconfirmed] = useState<{ play: Play; history: typeof history }>();
  const loss = unconfirmed?.history === history && lossFrom(session, unconfirmed.play);
  const [failuresRead, setFailuresRead] = useState(0);
  const failure = roomState.failures?.at(failuresRead);
  const waits = page !== undefined || failure !== undefined || Boolean(loss) || !active;
  useEffect(() => {
    access.hold(waits);
    return () => access.hold(true);
  }, [access, waits]);

  const close = (): void => setPage(undefined);
  const justSaved = savedTo?.history === history;
  const atRisk =
    !access.shared &&
    !session.replay &&
    next.kind !== 'result' &&
    history.last.number > 0 &&
    !saver?.isSafe() &&
    !justSaved;
  const quit = (): void => (atRisk ? setPage('quit') : host.quit());
  const leave = (): void => (atRisk ? setPage('leave') : context.leave?.());
  const play = (action: Play): string | undefined =>
    lossFrom(access.session, action) ? void setUnconfirmed({ play: action, history }) : access.act(action);

  if (loss) {
    const keep = (): void => setUnconfirmed(undefined);
    const yes = (): void => {
      access.act({ ...unconfirmed.play, sure: true });
      keep();
    };
    const text = `The game is at ${positionOf(history)}, and ${loss}. Go on?`;
    return <Confirm title="Drop the later turns?" text={text} yes={yes} close={keep} />;
  }
  if (failure && !page)
    return <FailurePage failure={failure} close={() => setFailuresRead(failuresRead + 1)} />;
  if (page === 'help') return <HelpScreen access={access} close={close} quit={quit} />;
  if (page === 'settings') return <SettingsScreen close={close} />;
  if (page === 'review' && isOver && Review)
    return <Review match={named} last={history.now} actor={access.actor} close={close} quit={quit} />;
  const seen = { match, turn: history.now, viewer: viewpoint.viewer, names };
  if (page === 'seen') return <SeenPage {...seen} close={close} quit={quit} />;
  if (page === 'log')
    return <LogPage source={seen} seed={shownSeed(session, access.shared)} close={close} quit={quit} />;
  if (page === 'quit' || page === 'leave') {
    const yes = page === 'quit' ? host.quit : () => context.leave?.();
    const text = 'This game is not saved, and will be lost. Leave it all the same?';
    return <Confirm title="Leave this game?" text={text} yes={yes} close={close} />;
  }
  if (page === 'save' && saver) {
    const save = async (path: string): Promise<void> => {
      await saver.saveAs(path);
      setSavedTo({ path, history });
      close();
    };
    const text =
      'Name a file for this game. "milepost resume FILE" carries it on, and "milepost replay FILE" shows it.';
    const file = { usual: `${match.game.id}.json`, initial: savedTo?.path };
    return <FilePrompt title="Save as" text={text} {...file} submit={save} close={close} />;
  }
  if (page === 'force' && next.kind === 'chance') {
    const force = (step: unknown): void => {
      play({ type: 'force', step });
      close();
    };
    const prompt = match.game.words.prompt(names[next.seat]);
    return <ForcePage match={match} chance={next} prompt={prompt} force={force} close={close} />;
  }

  const opens = (key: Exclude<Opened, 'quit' | 'leave'>): Binding => ({
    key,
    ...(key === panel && { label: 'close', kept: true, place: 'row' }),
    run: () => (isPanel(key) ? setPanel(key === panel ? undefined : key) : setPage(key)),
  });
  const [odds, ...others] = viewsOf(match.game).map(opens);
  // One way out is enough for a full footer, and the menu offers the other.
  const leadsHome = context.leave !== undefined && !access.shared && !panel && !isOver;
  const counting = others.find(({ key }) => key === 'seen');
  const pages: Bindings = [
    isOver && Review && { ...opens('review'), quiet: oddsHidden, kept: true },
    isAvailable(access, 'openHands') &&
      (viewpoint.handOver || openHands) && {
        key: 'openHands',
        label: openHands ? 'hide hands' : undefined,
        run: () => access.act({ type: 'openHands', on: !openHands }),
      },
    oddsHidden && panel !== 'odds' ? { ...odds, quiet: true } : odds,
    counting && { ...counting, label: 'seen' },
    saver && { ...opens('save'), label: 'save' },
    next.kind === 'chance' && isAvailable(access, 'force') && { ...opens('force'), spare: true },
    ...others.filter(({ key }) => key !== 'help' && key !== 'seen').map((each) => ({ ...each, spare: true })),
    panel
      ? { key: 'close', quiet: true, run: () => setPanel(undefined) }
      : context.leave && {
          key: 'close',
          label: context.home,
          place: next.kind === 'result' ? 'none' : 'more',
          quiet: next.kind === 'result',
          kept: context.showsAllHands || leadsHome,
          run: leave,
        },
    opens('help'),
    { key: 'quit', kept: !leadsHome, run: quit },
  ];
  const message = justSaved ? ({ text: `Saved to ${savedTo.path}`, tone: 'good' } as const) : context.message;
  return (
    <TableScreen
      context={{ ...context, message }}
      // A notice may say who has come, gone or been renamed.
      roomState={namesHidden ? { ...roomState, notice: undefined } : roomState}
      viewpoint={viewpoint}
      seen={seen}
      panel={panel}
      pages={pages}
      play={play}
    />
  );
}
