import type { ReactNode } from 'react';
import type { Kinds, Viewer } from '../../engine/game.ts';
import { clamp } from '../../engine/lists.ts';
import type { Turn } from '../../engine/match.ts';
import { type SheetLine, scoredLines, totalOf } from '../../games/sheet.ts';
import type { KeyName } from '../../presentation/keys.ts';
import type { Figures, GridRow } from '../components/grid.tsx';
import type { BoxStyle, Canvas, Rect } from '../graphics/canvas.ts';
import { seatTone, type Tone } from '../theme/theme.ts';
import type { Face } from './cards/face.ts';

/** One turn as a viewer may see it. A board is never given the state itself. */
export interface TurnView<K extends Kinds> {
  readonly view: K['view'];
  /** The view before the turn. */
  readonly before: K['view'];
  readonly events: readonly K['event'][];
  /** Shortened to fit. */
  readonly names: readonly string[];
}

/** The viewer's cards, or the hand-over. The board gives it its bottom rows, at the full width. */
export interface HandArea {
  readonly rows: number;
  /** It is `rows` high, and as wide as the board. */
  readonly element: ReactNode;
  /** Where in it this turn's card lay, if it came from this hand. */
  readonly playedFrom?: Rect;
}

/** A turn on the way back from this one. */
export interface EarlierTurn<Event> {
  readonly seat: Turn['seat'];
  readonly events: readonly Event[];
  /** The turns so far: 1 for this turn, 2 for the one before. */
  readonly count: number;
}

export interface BoardProps<K extends Kinds> extends TurnView<K> {
  /** How far the turn's animation has got, from 0 to 1. */
  readonly progress: number;
  readonly hand?: HandArea;
  /** The turns before this one, which fill the `Area` that it is put in. The result has none. */
  readonly log?: ReactNode;
  /** The events from the latest turn that passes the test, or else from the first turn, to this one. */
  eventsBackTo(isFirst: (turn: EarlierTurn<K['event']>) => boolean): readonly K['event'][];
  readonly viewer: Viewer;
  /** Each seat's level, if a computer plays it. */
  readonly levels: readonly (string | undefined)[];
}

export interface HandCard<Step> {
  readonly face: Face;
  /** One for each target, or none if it cannot be played. */
  readonly plays: readonly { readonly move: Step; readonly target?: string }[];
  readonly discard: Step;
  readonly whyNot?: string;
  readonly warning?: string;
}

export interface YesOrNo<Step> {
  readonly text: string;
  readonly yes: Step;
  readonly no: Step;
  /** What each answer does. They stay in the footer when a hint covers the text. */
  readonly labels: { readonly yes: string; readonly no: string };
}

export interface Hand<K extends Kinds = Kinds> {
  /** The viewer's cards, in the order in which they came. */
  cards(view: K['view'], names: readonly string[]): HandCard<K['step']>[];
  /** A choice that is not a card. */
  question?(view: K['view']): YesOrNo<K['step']> | undefined;
  /** The rows that the table needs at least, above the hand. */
  tableRows(seats: number, columns: number): number;
}

/** All that a game needs in order to be played full-screen. */
export interface Board<K extends Kinds = Kinds> {
  Component(props: BoardProps<K>): ReactNode;
  /** Fills a canvas with what the game looks like, for the screens before it starts. */
  drawPicture?(canvas: Canvas): void;
  /** For the header, in place of the turn's number. The last matters most. */
  facts?(view: K['view']): string[];
  /** For the winner's screen: figures from all the game's events. */
  summary(turnView: TurnView<K>, all: readonly K['event'][]): Figures;
  readonly hand?: Hand<K>;
  /** The keys that no game has unless its board names them. */
  readonly keys?: readonly KeyName[];
  /** For the page of cards seen. */
  faceOf?(outcome: K['step']): Face;
}

/** Where on the board this turn's card lay, if it came from the hand. */
export function placeInHand({ rows }: { readonly rows: number }, hand?: HandArea): Rect | undefined {
  return hand?.playedFrom && { ...hand.playedFrom, y: hand.playedFrom.y + rows - hand.rows };
}

/** How far an animation has got through the stretch between two of its points. */
export function within(progress: number, from: number, to: number): number {
  return clamp((progress - from) / (to - from), 0, 1);
}

/** On the way from one figure to another, starting and ending gently. */
export function between(from: number, to: number, share: number): number {
  return share >= 1 ? to : from + (to - from) * share * share * (3 - 2 * share);
}

/** A dashboard's frame shows whose turn it is, and above all a hit. */
export function dashboardFrame(tone: Tone, onTurn: boolean, hit: boolean): BoxStyle {
  return { titleTone: tone, tone: hit ? 'bad' : onTurn ? tone : 'frame', edge: hit ? 'heavy' : 'round' };
}

export function sideHeads(names: readonly string[]): Figures['heads'] {
  return names.map((text, side) => ({ text, tone: seatTone(side) }));
}

/** A score sheet's lines on which somebody scored, and their sum. */
export function sheetRows(sheet: readonly SheetLine[], sumLabel: string): GridRow[] {
  return [
    ...scoredLines(sheet).map(({ label, points }) => ({ label, cells: points.map((each) => each || '-') })),
    { label: sumLabel, cells: totalOf(sheet), bold: true },
  ];
}
