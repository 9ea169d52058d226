import { type ReactNode, useCallback, useState } from 'react';
import { hasHands, rematch } from '../engine/match.ts';
import { openSession } from '../engine/session.ts';
import { Access } from '../room/access.ts';
import { paceOf } from '../room/pace.ts';
import { sessionOf } from '../room/plan.ts';
import { Room } from '../room/room.ts';
import { InClass } from './class/in-class.tsx';
import { NewTable } from './class/new-table.tsx';
import type { Host, Keeper, Route } from './host.ts';
import { Lab } from './lab/lab.tsx';
import { LabSetup } from './lab/setup.tsx';
import { Game } from './play/game.tsx';
import { HelpScreen } from './screens/help.tsx';
import { Menu } from './screens/menu.tsx';
import { SettingsScreen } from './screens/settings.tsx';
import { SetupScreen } from './screens/setup.tsx';
import type { Size } from './size.ts';
import { Stage } from './stage.tsx';

/** Where a route has led. A game has got its room by then. */
type Place =
  Exclude<Route, { to: 'game' }> | { readonly to: 'game'; readonly access: Access; readonly keeper?: Keeper };

function arrive(route: Route, host: Host): Place {
  if (route.to === 'setup' && route.plan.players.length === route.plan.seats) {
    return arrive({ to: 'game', session: sessionOf(route.plan, host.newSeed) }, host);
  }
  if (route.to !== 'game') return route;
  const room = new Room(route.session, { ...host, pace: () => paceOf(host.settings.get()), shared: false });
  // It starts when it is on screen.
  room.hold(true);
  return {
    to: 'game',
    access: new Access(room),
    keeper: route.session.replay ? undefined : host.files?.keep(room),
  };
}

function screenAt(place: Place, host: Host, go: (route: Route) => void): ReactNode {
  const home = (): void => go({ to: 'menu' });
  switch (place.to) {
    case 'menu':
      return host.school ? undefined : <Menu />;
    case 'help':
      return <HelpScreen close={home} quit={host.quit} />;
    case 'settings':
      return <SettingsScreen close={home} />;
    case 'setup':
      return <SetupScreen plan={place.plan} />;
    case 'newTable':
      return <NewTable plan={place.plan} />;
    case 'labSetup':
      return <LabSetup study={place.study} />;
    case 'lab':
      return <Lab study={place.study} />;
    case 'game': {
      const { match, replay } = place.access.session;
      const playAgain = (): void =>
        go({ to: 'game', session: openSession(rematch(match, host.newSeed(hasHands(match)))) });
      return (
        <Game
          key={match.seed}
          sitting={{
            ...place,
            leave: home,
            home: host.school ? 'lobby' : 'menu',
            playAgain: replay ? undefined : playAgain,
          }}
        />
      );
    }
  }
}

export function App({
  host,
  size,
  start,
}: {
  readonly host: Host;
  readonly size: Size;
  readonly start: Route;
}): ReactNode {
  const [place, setPlace] = useState(() => arrive(start, host));
  const go = useCallback((route: Route) => setPlace(arrive(route, host)), [host]);
  const screen = screenAt(place, host, go);
  return (
    <Stage host={host} size={size} go={go}>
      {host.school ? <InClass school={host.school}>{screen}</InClass> : screen}
    </Stage>
  );
}
