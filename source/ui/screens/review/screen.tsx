import { type ReactNode, useMemo, useState } from 'react';
import { range } from '../../../engine/lists.ts';
import {
  endingAt,
  type Match,
  nextAfter,
  peopleOf,
  type Turn,
  traitsOf,
  turnsUpTo,
} from '../../../engine/match.ts';
import { sideNames } from '../../../engine/players.ts';
import { openSession } from '../../../engine/session.ts';
import { sentence } from '../../../engine/text.ts';
import { firstFitting, isNarrow, shorten } from '../../../presentation/fit.ts';
import { directionOf, shown } from '../../../presentation/keys.ts';
import { whyNoReview } from '../../../review/review.ts';
import { chancesBefore, mainTurns, reasonFor, summaryOf, withOwnMistakes } from '../../../review/words.ts';
import { NEVER_HIDDEN, ODDS_HIDDEN } from '../../../room/access.ts';
import { KEYBOARD } from '../../../room/permissions.ts';
import { cycled } from '../../components/form.tsx';
import { type Message, Screen, useBodySize } from '../../components/screen.tsx';
import { Paragraph } from '../../components/text.tsx';
import { useHost, useScreenContext, useShared } from '../../context/screen.ts';
import { pageKeys } from '../../input/use-keys.ts';
import type { ReviewProps } from '../play/context.ts';
import { shortNames } from '../play/status.tsx';
import { type Course, kindOf, MARKS } from './graph.ts';
import { handsAcross, handsIn } from './hands.tsx';
import { ReviewHelp } from './help.tsx';
import { MainTurn, shownAt } from './main-turn.tsx';
import { Overview, overviewColumns, ROUGH } from './overview.tsx';
import { useReview } from './use-review.ts';

/** The most of the width that a side's name may take. */
const NAME_SHARE: number = 0.18;
const SHORTEST_TEAM: number = 8;

function titleOf({ game }: Match): string {
  return `Review of ${game.title}`;
}

function Reviewing({ match, last, actor = KEYBOARD, ...page }: ReviewProps): ReactNode {
  const { go } = useScreenContext();
  const { columns } = useBodySize();
  const whole = useReview(match, last);
  const turns = useMemo(() => turnsUpTo(last), [last]);
  const hands = useMemo(() => handsIn(match, turns), [match, turns]);
  const names = useMemo(() => shortNames(match, columns), [match, columns]);
  const sides = match.game.sides(names.length);
  const [side, setSide] = useState((actor.seat ?? peopleOf(match).at(0) ?? 0) % sides);
  // A turn's number, so that it stays in view while the list of main turns changes. 0 is the overview.
  const [at, setAt] = useState(0);
  const [handPage, setHandPage] = useState(0);
  const [isHelping, setHelping] = useState(false);
  if (isHelping) return <ReviewHelp close={() => setHelping(false)} quit={page.quit} />;
  if (!whole) {
    const message: Message = { text: 'Going through the game.', working: true };
    return <Screen title={titleOf(match)} message={message} bindings={pageKeys('review', page)} />;
  }

  const review = withOwnMistakes(match, whole, side);
  const main = mainTurns(review);
  const teams = sideNames(names, sides, '+').map((team) =>
    shorten(team, Math.max(SHORTEST_TEAM, Math.floor(columns * NAME_SHARE))),
  );
  const course: Course = {
    teams,
    chances: [chancesBefore(review, 1), ...review.turns.map(({ chances }) => chances)],
    ends: hands.map(({ end }) => end),
    marks: main.map((each) => ({ turn: each.turn, kind: kindOf(each) })),
    isDealt: review.dealt !== undefined,
  };
  const stops = [...new Set([0, at, ...main.map(({ turn }) => turn)])].sort((a, b) => a - b);
  const place = stops.indexOf(at);
  const walk = (pressed: string): void => setAt(cycled(stops, at, directionOf('select', pressed)));
  const across = handsAcross(teams, overviewColumns(columns));
  const handPages = Math.max(1, Math.ceil(hands.length / across));
  const position = at > 0 ? shownAt(turns[at], review.turns[at - 1]) : undefined;
  const playOn = (from: Turn): void =>
    go({
      to: 'game',
      session: openSession(match, endingAt(from)),
      from: { to: 'review', session: openSession(match, endingAt(last)) },
    });
  const advice = firstFitting(
    columns - 2,
    `A point of chance is one win in 100 games. ${shown('select')} show the turns that mattered.`,
    'A point of chance is one win in 100 games.',
  );
  const judged = review.turns[at - 1];
  const reason = judged?.mistake && reasonFor(match, turns[at], judged, names);
  const why = reason
    ? firstFitting(isNarrow({ columns }) ? Infinity : columns - 2, `Why: ${reason}.`, '')
    : '';
  const message: Message = review.isFinal
    ? { text: position ? why : advice, tone: 'muted' }
    : { text: position ? ROUGH : '', tone: 'muted', working: position !== undefined };
  return (
    <Screen
      title={titleOf(match)}
      facts={
        position
          ? [`turn ${at}`, `${MARKS[kindOf(judged)].name}, ${place} of ${stops.length - 1}`]
          : [
              traitsOf(match).secrets && 'all hands known',
              review.exact ? 'exact figures' : 'estimated figures',
            ]
      }
      message={message}
      bindings={[
        stops.length > 1 && { key: 'select', label: 'main turns', run: walk },
        position &&
          actor.role === 'keyboard' &&
          nextAfter(match, position).kind !== 'result' && { key: 'playOn', run: () => playOn(position) },
        !position &&
          handPages > 1 && {
            key: 'move',
            label: 'more hands',
            run: (pressed) => setHandPage((handPage + directionOf('move', pressed) + handPages) % handPages),
          },
        !position && {
          key: 'switch',
          label: sides < names.length ? 'next team' : 'next player',
          run: (pressed) => setSide(cycled(range(sides), side, directionOf('switch', pressed))),
        },
        {
          key: 'ends',
          quiet: true,
          run: (pressed) => setAt(directionOf('ends', pressed) < 0 ? 0 : stops[stops.length - 1]),
        },
        { key: 'help', run: () => setHelping(true) },
        { key: 'close', kept: true, run: position ? () => setAt(0) : page.close },
        ...pageKeys('review', page).slice(1),
      ]}
    >
      {position ? (
        <MainTurn match={match} review={review} turn={turns[at]} names={names} course={course} side={side} />
      ) : (
        <Overview
          sentence={review.isFinal ? summaryOf(review, names, side) : undefined}
          course={course}
          side={side}
          hands={hands}
          unit={match.game.standing?.(match.game.rules.view(last.state, null)).unit ?? 'points'}
          firstHand={(handPage % handPages) * across}
        />
      )}
    </Screen>
  );
}

/** What was luck in a game, and what was play. Every way to a review comes through here, and so meets its refusals. */
export function ReviewScreen(props: ReviewProps): ReactNode {
  const { inClass } = useHost();
  const { columns } = useBodySize();
  const hidden = useShared(inClass?.classroom.lesson.oddsHiddenFor(inClass.me) ?? NEVER_HIDDEN);
  const refusal = hidden ? ODDS_HIDDEN : whyNoReview(props.match, props.last);
  if (!refusal) return <Reviewing {...props} />;
  return (
    <Screen title={titleOf(props.match)} bindings={pageKeys('review', props)} justify="center" align="center">
      <Paragraph text={sentence(refusal)} width={columns - 4} rows={isNarrow({ columns }) ? 4 : 2} />
    </Screen>
  );
}
