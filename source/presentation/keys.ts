import type { Place } from './buttons.ts';

export interface Key {
  /** The keys that it answers to: characters, or the names in use-keys.ts. */
  readonly keys: readonly string[];
  /** How the footer and the help write it, if not as its first key. */
  readonly shown?: string;
  readonly label: string;
  /** Where its button goes on a page, if not in the small row. */
  readonly place?: Place | 'none';
  /** For a key that goes two ways: the signs on its two buttons. */
  readonly pair?: readonly [string, string];
  /** With this, it is listed on the help screen. */
  readonly help?: string;
  /** What to say where it does not work. Without this, it then counts as any other key. */
  readonly elsewhere?: string;
  /** A key that is being held down does nothing. */
  readonly deliberate?: boolean;
  /** Not even the first repeat of a held key may count, though it looks like a second press. */
  readonly playsCard?: boolean;
  /** It types into a field, and so is given the text of a paste too. */
  readonly takesPaste?: boolean;
}

/** Stands before the text of a paste. No key gives it, since it is a control character. */
export const PASTED: string = '\x96';

const DIGITS: readonly string[] = [...'123456789'];

const NO_TRAVEL: string = 'With other people in it, this game cannot go back.';

const TABLE = {
  continue: {
    keys: ['space', 'enter'],
    shown: 'Space',
    label: 'continue',
    place: 'main',
    help: 'go on; so does any key not listed here',
  },
  play: {
    keys: DIGITS.slice(0, 7),
    shown: '1-7',
    label: 'play',
    help: 'play that card',
    deliberate: true,
    playsCard: true,
  },
  discard: { keys: ['d'], label: 'discard', help: 'then 1-7: discard that card', deliberate: true },
  select: { keys: ['left', 'right'], shown: '←→', label: 'select', pair: ['←', '→'], help: 'select a card' },
  playSelected: {
    keys: ['enter'],
    shown: 'Enter',
    label: 'play',
    place: 'main',
    help: 'play the selected card',
    deliberate: true,
  },
  discardSelected: {
    keys: ['x'],
    label: 'discard',
    place: 'none',
    help: 'discard the selected card',
    deliberate: true,
  },
  digit: {
    keys: DIGITS,
    shown: '1-9',
    label: 'pick',
    help: 'pick a target',
    deliberate: true,
    playsCard: true,
  },
  yes: { keys: ['y'], label: 'yes', place: 'choice', help: 'answer yes', deliberate: true },
  no: { keys: ['n'], label: 'no', place: 'choice', help: 'answer no', deliberate: true },
  hint: {
    keys: ['h'],
    label: 'hint',
    help: 'a hint: the best moves, and why',
    elsewhere: 'There are hints only when you have a card to choose, and not at a shared table.',
  },
  reveal: {
    keys: ['v'],
    label: 'view my cards',
    place: 'main',
    help: 'view your cards after a hand-over',
    deliberate: true,
  },
  openHands: {
    keys: ['e'],
    label: 'open hands',
    place: 'more',
    help: 'open hands for everyone at this keyboard, or hide them again',
    deliberate: true,
  },
  nextHand: {
    keys: ['c', 'enter'],
    shown: 'Enter',
    label: 'next hand',
    place: 'main',
    help: 'or c: carry on from a score sheet',
    deliberate: true,
    playsCard: true,
  },
  back: { keys: ['u'], label: 'back', help: 'one turn back', elsewhere: NO_TRAVEL },
  forward: { keys: ['r'], label: 'forward', help: 'one turn forward again', elsewhere: NO_TRAVEL },
  ends: {
    keys: ['home', 'end'],
    shown: 'Home End',
    label: 'jump',
    pair: ['to the start', 'to the end'],
    place: 'more',
    help: 'to the first or the last turn',
    elsewhere: NO_TRAVEL,
  },
  force: {
    keys: ['f'],
    label: 'what if',
    place: 'more',
    help: 'what if? choose the next card or roll',
    elsewhere: 'There is no card or roll that you may choose here.',
  },
  autoplay: {
    keys: ['a'],
    label: 'autoplay',
    place: 'more',
    help: 'autoplay on or off',
    elsewhere: 'Autoplay cannot be turned on here.',
  },
  speed: {
    keys: ['-', '_', '+', '='],
    shown: '+ -',
    label: 'speed',
    pair: ['-', '+'],
    place: 'more',
    help: 'faster, slower',
  },
  review: {
    keys: ['v'],
    label: 'review',
    help: 'after the game: what was luck, and what was play',
    deliberate: true,
  },
  odds: { keys: ['o'], label: 'odds', place: 'more', help: 'who will win the game? the odds so far' },
  seen: {
    keys: ['k'],
    label: 'cards seen',
    place: 'more',
    help: 'the cards known so far, in a game that has a deck to count',
  },
  log: { keys: ['l'], label: 'log', place: 'more', help: 'the full log' },
  inspector: {
    keys: ['i'],
    label: 'inspector',
    place: 'more',
    help: 'inspect the last action and its changes',
  },
  save: {
    keys: ['s'],
    label: 'save as',
    place: 'more',
    help: 'save the game to a file',
    elsewhere: 'This game cannot be saved to a file.',
  },
  settings: { keys: ['t'], label: 'settings', place: 'more', help: 'theme and other settings' },
  bot: { keys: ['b'], label: 'seat a computer', help: 'give a seat to a computer' },
  help: { keys: ['?'], label: 'help', place: 'more', help: 'this help, and the rules' },
  close: {
    keys: ['escape'],
    shown: 'Esc',
    label: 'back',
    help: 'close, or go back to the menu',
    deliberate: true,
  },
  quit: { keys: ['q'], label: 'quit', place: 'more', help: 'quit', deliberate: true },
  interrupt: { keys: ['\x03'], shown: 'Ctrl+C', label: 'exit', help: 'exit at once' },
  suspend: { keys: ['\x1a'], shown: 'Ctrl+Z', label: 'suspend', help: 'suspend' },
  redraw: { keys: ['\x0c'], shown: 'Ctrl+L', label: 'redraw', help: 'redraw the screen' },

  held: { keys: [], label: 'your cards' },
  answer: { keys: DIGITS, label: 'answer' },
  again: { keys: ['p'], label: 'play again', place: 'main', deliberate: true },
  menu: { keys: ['m'], label: 'menu', deliberate: true },
  playOn: { keys: ['p'], label: 'play on from here', deliberate: true },
  move: { keys: ['up', 'down'], shown: '↑↓', label: 'move', pair: ['↑', '↓'] },
  page: { keys: ['pageUp', 'pageDown'], shown: 'PgUp PgDn', label: 'page', pair: ['▲', '▼'] },
  change: { keys: ['left', 'right'], shown: '←→', label: 'change', pair: ['←', '→'] },
  figures: {
    keys: ['0', ...DIGITS, ',', 'backspace', 'ctrl+u'],
    shown: '0-9',
    label: 'type',
    place: 'none',
    takesPaste: true,
  },
  toggle: { keys: ['space'], shown: 'Space', label: 'change', place: 'none' },
  switch: { keys: ['backTab', 'tab'], shown: 'Tab', label: 'switch' },
  choose: { keys: ['enter', 'space'], shown: 'Enter', label: 'choose', place: 'main' },
  submit: { keys: ['enter'], shown: 'Enter', label: 'done', place: 'main' },
  remove: { keys: ['x', 'delete'], label: 'remove', deliberate: true },
  watch: { keys: ['w'], label: 'watch' },
  rules: { keys: ['r'], label: 'try rules' },
  more: { keys: ['+', '='], label: 'ten times more' },
  fewer: { keys: ['-', '_'], label: 'fewer', place: 'more' },
  fit: { keys: ['f'], label: 'fit the axes', place: 'more' },
  giveRules: { keys: ['g'], label: 'give to the class' },
  weights: { keys: ['w'], label: 'card weights', place: 'more' },
  everyone: { keys: ['e'], label: 'show everyone' },
  giveSeat: { keys: ['g'], label: 'give a seat' },
  grant: { keys: ['g'], label: 'allow', deliberate: true },
  refuse: { keys: ['z'], label: 'refuse', deliberate: true },
  revoke: { keys: ['u'], label: 'take the name back', deliberate: true },
  newLesson: { keys: ['c'], label: 'new lesson', deliberate: true },
  rename: { keys: ['r'], label: 'rename' },
  lock: { keys: ['k'], label: 'lock the room', deliberate: true },
  takeSeat: { keys: ['g'], label: 'take my seat back', place: 'main' },
  free: { keys: ['f'], label: 'free them' },
  large: { keys: ['j'], label: 'join screen' },
  next: { keys: ['space', 'pageDown'], shown: 'Space', label: 'next step', place: 'main', deliberate: true },
  step: { keys: DIGITS.slice(0, 6), shown: '1-6', label: 'steps' },
  ask: { keys: ['a'], label: 'ask another' },
  seatEveryone: { keys: ['s'], label: 'new round' },
  showTables: { keys: ['t'], label: 'show the tables' },
  pause: { keys: ['b'], label: 'pause', deliberate: true },
  hideOdds: { keys: ['o'], label: 'odds', deliberate: true },
  hideNames: { keys: ['h'], label: 'hide names', deliberate: true },
  tryRules: { keys: ['l'], label: 'try in the lab' },
  onlyGive: { keys: ['g'], label: 'only give the rules' },
  loadFile: { keys: ['d'], label: 'load a file' },
  newTable: { keys: ['n'], label: 'new table' },
  code: { keys: ['c'], label: 'enter a code' },
} as const satisfies Record<string, Key>;

export type KeyName = keyof typeof TABLE;

/** The one table of keys. It drives the handlers, the footer, the help screen and plain output's commands. */
export const KEYS: Readonly<Record<KeyName, Key>> = TABLE;

export function shown(name: KeyName): string {
  return KEYS[name].shown ?? KEYS[name].keys[0];
}

/** For a pair of keys such as up and down: -1 for the first, 1 for the second. */
export function directionOf(name: KeyName, pressed: string): number {
  const { keys } = KEYS[name];
  return keys.indexOf(pressed) < keys.length / 2 ? -1 : 1;
}
