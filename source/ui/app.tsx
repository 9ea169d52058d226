import { type ReactNode, useCallback, useEffect, useState } from 'react';
import { rematch, traitsOf } from '../engine/match.ts';
import { openSession } from '../engine/session.ts';
import { activityAt } from '../presentation/class/describe.ts';
import type { Size } from '../presentation/fit.ts';
import { Access } from '../room/access.ts';
import { dailyDateOf } from '../room/daily.ts';
import type { Saver } from '../room/files.ts';
import { type Route, sessionOf } from '../room/plan.ts';
import type { Host } from './context/host.ts';
import { ScreenRoot } from './screen-root.tsx';
import { ClassLab } from './screens/class/console/class-lab.tsx';
import { InClass } from './screens/class/in-class.tsx';
import { NewTable } from './screens/class/new-table.tsx';
import { Lab } from './screens/lab/lab.tsx';
import { LabSetup, UnlessOddsHidden } from './screens/lab/setup.tsx';
import { MarksScreen } from './screens/marks/screen.tsx';
import { HelpScreen } from './screens/menus/help.tsx';
import { Menu } from './screens/menus/menu.tsx';
import { SettingsScreen } from './screens/menus/settings.tsx';
import { SetupScreen } from './screens/menus/setup.tsx';
import { PastScreen } from './screens/past/past-screen.tsx';
import { privateRoom } from './screens/play/context.ts';
import { DailyGame } from './screens/play/daily-game.tsx';
import { Game } from './screens/play/game.tsx';
import { ReviewScreen } from './screens/review/screen.tsx';
import { TournamentScreen } from './screens/tournament/screen.tsx';
import { WideOnly } from './screens/wide-only.tsx';

/** Where a route has led. A game has got its room by then. */
type Destination =
  | Exclude<Route, { to: 'game' }>
  | {
      readonly to: 'game';
      readonly access: Access;
      readonly saver?: Saver;
      readonly from?: Route;
      readonly close: () => void;
    };

function arrive(route: Route, host: Host): Destination {
  if (route.to === 'setup' && !route.remembered && route.plan.players.length === route.plan.seats) {
    return arrive({ to: 'game', session: sessionOf(route.plan, host.newSeed, host.warning.set) }, host);
  }
  if (route.to !== 'game') return route;
  const room = privateRoom(route.session, host);
  return {
    to: 'game',
    from: route.from,
    close: () => void room.close(),
    access: new Access(room, host.inClass?.classroom.lesson.oddsHiddenFor(host.inClass.me)),
    saver: route.session.replay ? undefined : host.files?.keep(room, route.from?.to === 'review'),
  };
}

function screenAt(destination: Destination, host: Host, go: (route: Route) => void): ReactNode {
  const home = (): void => go({ to: 'menu' });
  switch (destination.to) {
    case 'menu':
      return host.inClass ? undefined : <Menu />;
    case 'help':
      return <HelpScreen close={home} quit={host.quit} />;
    case 'settings':
      return <SettingsScreen close={home} />;
    case 'past':
      return host.memory && <PastScreen memory={host.memory} replayed={destination.replayed} />;
    case 'setup':
      return <SetupScreen plan={destination.plan} remembered={destination.remembered} />;
    case 'newTable':
      return <NewTable plan={destination.plan} />;
    case 'labSetup':
      return (
        <UnlessOddsHidden>
          <LabSetup study={destination.study} />
        </UnlessOddsHidden>
      );
    case 'lab':
      if (host.inClass?.invitation)
        return (
          <WideOnly title="Odds lab" close={home}>
            <ClassLab {...destination} />
          </WideOnly>
        );
      return (
        <UnlessOddsHidden>
          <Lab study={destination.study} />
        </UnlessOddsHidden>
      );
    case 'review': {
      const { match, history } = destination.session;
      return <ReviewScreen match={match} last={history.last} close={home} quit={host.quit} />;
    }
    case 'marks':
      return <MarksScreen marks={destination.marks} />;
    case 'tournament':
      return <TournamentScreen tournament={destination.tournament} />;
    case 'game': {
      const { access, saver, from } = destination;
      const { match, replay } = access.session;
      const playAgain = (): void => {
        const session = openSession(rematch(match, host.newSeed(traitsOf(match).secrets)));
        go({ to: 'game', session: { ...session, openHands: access.session.openHands } });
      };
      const leave = (): void => {
        saver?.leave();
        go(from ?? { to: 'menu' });
      };
      const isCopy = from?.to === 'review';
      const Played = !replay && !isCopy && dailyDateOf(match) ? DailyGame : Game;
      return (
        <Played
          key={match.seed}
          context={{
            access,
            saver,
            leave,
            facts: [isCopy && 'a copy'],
            home: isCopy ? 'review' : from ? 'list' : host.inClass ? 'lobby' : 'menu',
            Review: ReviewScreen,
            playAgain: replay ? undefined : playAgain,
          }}
        />
      );
    }
  }
}

interface AppProps {
  readonly host: Host;
  readonly size: Size;
  readonly start: Route;
}

export function App({ host, size, start }: AppProps): ReactNode {
  const [destination, setDestination] = useState(() => arrive(start, host));
  const go = useCallback(
    (route: Route) => {
      host.inClass?.classroom.people.noteActivity(host.inClass.me, activityAt(route));
      setDestination(arrive(route, host));
    },
    [host],
  );
  useEffect(() => (destination.to === 'game' ? destination.close : undefined), [destination]);
  const screen = screenAt(destination, host, go);
  return (
    <ScreenRoot host={host} size={size} go={go}>
      {host.inClass ? <InClass>{screen}</InClass> : screen}
    </ScreenRoot>
  );
}
