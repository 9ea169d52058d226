import { eventsOf, FORCED, nextAfter, offerOf, sideNamesOf, type Turn } from '../../engine/match.ts';
import type { SpokenMove } from '../../engine/speech.ts';
import { count, grouped, listed, round } from '../../engine/text.ts';
import { gameNamed } from '../../games/index.ts';
import { percent, seatLabel } from '../../lab/formats.ts';
import type { Report } from '../../lab/report.ts';
import type { Scene } from './scene.ts';

/** A game with no speech of its own is told in its plain words. */
export function news({ match, turn, view, names, viewer }: Scene): string[] {
  const { speech, words } = match.game;
  const events = eventsOf(match, turn, viewer);
  const story = speech
    ? events.flatMap((event) => speech.news(event, view, names, viewer))
    : words.narrate(events, view, names).filter(Boolean);
  return turn.forced ? [FORCED, ...story] : story;
}

export function scores({ match, view }: Scene): string[] {
  const points = match.game.speech?.points?.(view);
  const standing = points ? { figures: points, unit: 'points' } : match.game.standing?.(view);
  if (!standing) return [];
  const each = sideNamesOf(match).map((name, side) => `${name} ${round(standing.figures[side])}`);
  return [`In ${standing.unit}: ${each.join(', ')}.`];
}

export function position(scene: Scene): string[] {
  const { match, view, names } = scene;
  return (match.game.speech?.position ?? match.game.words.position)?.(view, names) ?? scores(scene);
}

export function hand({ held }: Scene): string[] {
  const names = held.map(({ name }) => name).sort((a, b) => a.localeCompare(b, 'en', { numeric: true }));
  const groups = [...new Set(names)].map((name) => {
    const copies = names.filter((each) => each === name).length;
    return copies === 1 ? name : `${name} ${copies === 2 ? 'twice' : `${copies} times`}`;
  });
  return groups.length > 0 ? [`You hold ${listed(groups, 'and')}.`] : [];
}

/** "Stop on Bob". A side is called by its first player, and an only rival not at all. */
function cardAndTarget({ card, targets }: SpokenMove, { names, match }: Scene): string {
  return targets && match.game.sides(names.length) > 2 ? `${card} on ${names[targets[0]]}` : `${card}`;
}

/** A move as it would be typed in full. */
export function label(move: SpokenMove, scene: Scene): string {
  return move.card === undefined ? move.action : `${move.action} ${cardAndTarget(move, scene)}`;
}

export function options(scene: Scene): string[] {
  const { match, turn, view, moves } = scene;
  const next = nextAfter(match, turn);
  if (moves.length === 0 || next.kind !== 'choice') return [];
  const { cards } = match.game.speech ?? {};
  if (moves.every(({ card }) => card === undefined)) {
    const before = cards ? [cards.question?.(view) ?? []].flat() : offerOf(match, turn, next).lines;
    const actions = moves.map(({ action }) => action);
    return [...before, `You can ${listed(actions, 'or')}.`];
  }
  const plays = moves.filter(({ action }) => action === 'play');
  if (plays.length === 0) return ['Nothing to play, so discard.'];
  const names = plays.map((move) => cardAndTarget(move, scene));
  const cautions = plays.flatMap(({ card, caution }) =>
    caution ? [`Careful with ${card}: ${caution}.`] : [],
  );
  return [`You can play ${listed(names, 'or')}.`, ...cautions];
}

/** The cards that came since the viewer's last move. After a deal, that is the hand. */
export function drawn(scene: Scene): string[] {
  const { match, turn, viewer, held } = scene;
  const since: Turn[] = [turn];
  while (since[0].previous && since[0].seat !== viewer) since.unshift(since[0].previous);
  const cards = since
    .flatMap((each) => eventsOf(match, each, viewer))
    .flatMap((event) => match.game.speech?.cards?.drawn(event) ?? []);
  if (cards.length >= held.length) return hand(scene);
  return cards.length > 0 ? [`You draw ${listed(cards, 'and')}.`] : [];
}

/** The lab's findings, with each chart told by its peak. */
export function spokenReport(report: Report): string[] {
  const { game, players, games, seed, seats, undecided, turns, histograms } = report;
  return [
    `${gameNamed(game).title} for ${players} players, over ${grouped(games)} ${games === 1 ? 'game' : 'games'}.`,
    ...seats.map(
      ({ win, low, high, exact }, side) =>
        `${seatLabel(report, side)}: won ${percent(win)}. The true chance is ${exact === undefined ? `likely between ${percent(low)} and ${percent(high)}` : percent(exact)}.`,
    ),
    ...(undecided > 0 ? [`${count(undecided, 'game')} reached the turn limit with no winner.`] : []),
    `A game takes ${count(round(turns.mean, 0), 'turn')} on average, and 99 in 100 end within ${turns.p99}.`,
    ...histograms.map(({ title, bins }) => {
      const { from, to, share } = bins.reduce((peak, bin) => (bin.count > peak.count ? bin : peak));
      return `${title}: most often ${from === to ? from : `${from} to ${to}`}, ${percent(share, 0)} of the time.`;
    }),
    `The seed was ${seed}.`,
  ];
}
