import { useMemo, useState } from 'react';
import { messageOf } from '../../../engine/errors.ts';
import type { Kinds, Viewer } from '../../../engine/game.ts';
import { offerOf, type Turn } from '../../../engine/match.ts';
import { isAtSheet, nextOf, type Play } from '../../../engine/session.ts';
import { sentence } from '../../../engine/text.ts';
import { isAvailable } from '../../../presentation/commands.ts';
import { adviceIn, rankingsIn } from '../../../presentation/hint-words.ts';
import { directionOf, KEYS, shown } from '../../../presentation/keys.ts';
import type { Access } from '../../../room/access.ts';
import { type Hint, type HintedMove, withoutFigures } from '../../../room/hint.ts';
import type { Hand, TurnView } from '../../boards/board.ts';
import type { Item } from '../../components/list.tsx';
import type { Message } from '../../components/screen.tsx';
import { useShared } from '../../context/screen.ts';
import { type Binding, type Bindings, numbered } from '../../input/use-keys.ts';
import { type HeldCard, placeOfMove, sortedHand } from './hand/held-cards.ts';
import type { Answer } from './status.tsx';

/** What a player has pressed so far in one turn. */
interface Intent {
  readonly selected?: number;
  readonly discarding?: boolean;
  /** The selected card waits for its target. */
  readonly aiming?: boolean;
  /** The move that a hint has just named, or the discard that is on offer. */
  readonly advised?: unknown;
  readonly hint?: Hint;
  readonly message?: Answer;
}

/** What any way of making a choice adds to the screen. */
interface ChoiceControls {
  readonly bindings: Bindings;
  readonly message?: Answer;
  /** What to say when nothing else needs saying. */
  readonly prompt?: Message;
}

export interface HandControls extends Intent, ChoiceControls {
  readonly cards: readonly HeldCard[];
  /** The hand as it was, if this turn's card came from it. */
  readonly played?: { readonly cards: readonly HeldCard[]; readonly place: number };
}

type Submit = (action: Play) => string | undefined;

/** What a hand and a list of moves have in common. */
interface Choice {
  readonly intent: Intent;
  readonly intend: (intent: Intent) => void;
  readonly move: (step: unknown) => void;
  /** Moves the selection round so many places. */
  readonly select: (direction: number, places: number) => void;
  readonly hintKey: Binding | false;
}

const WEIGHING: Message = { text: 'Weighing the moves.', tone: 'muted', working: true };

function hintMessage(hint: Hint): Answer {
  return { text: `Hint: ${adviceIn(hint)}`, tone: 'key', details: rankingsIn(hint) };
}

/** `placeOf` finds what a hint selects, or gives -1. */
function useChoice(access: Access, submit: Submit, placeOf: (best: HintedMove) => number): Choice {
  const turn = access.session.history.now;
  const [state, setState] = useState<Intent & { turn?: Turn }>({});
  // The teacher may hide the odds while a hint is showing.
  const oddsHidden = useShared(access.oddsHidden);
  const message = useMemo(
    () => (state.hint ? hintMessage(oddsHidden ? withoutFigures(state.hint) : state.hint) : state.message),
    [state, oddsHidden],
  );
  const intent: Intent = state.turn === turn ? { ...state, message } : {};
  const intend = (change: Intent): void => setState({ ...change, turn });
  const move = (step: unknown): void => {
    const refusal = submit({ type: 'move', step });
    intend({ message: refusal ? { text: sentence(refusal), tone: 'warn' } : undefined });
  };
  const select = (direction: number, places: number): void =>
    intend({ selected: ((intent.selected ?? (direction > 0 ? -1 : 0)) + direction + places) % places });
  const hint = (): void => {
    const waiting = { message: WEIGHING, turn };
    // A player who has pressed on meanwhile is not interrupted.
    const show = (answer: Intent): void => setState((now) => (now === waiting ? { ...answer, turn } : now));
    const advise = (given?: Hint): void => {
      const best = given?.moves[0];
      const place = best ? placeOf(best) : -1;
      show({ selected: place < 0 ? undefined : place, advised: best?.move, hint: given });
    };
    setState(waiting);
    access
      .hint()
      .then(advise, (error) => show({ message: { text: sentence(messageOf(error)), tone: 'warn' } }));
  };
  return { intent, intend, move, select, hintKey: isAvailable(access, 'hint') && { key: 'hint', run: hint } };
}

/** The keys that choose a move. They work only while it is the viewer's choice. */
export function useHand(
  access: Access,
  submit: Submit,
  hand: Hand | undefined,
  { view, before, names }: TurnView<Kinds>,
  viewer: Viewer,
  choosing: boolean,
): HandControls {
  const { match, history } = access.session;
  const cards = sortedHand(hand?.cards(view, names) ?? []);
  const placeOf = (best: HintedMove): number => placeOfMove(cards, best.move, match.game.notation);
  const { intent, intend, move, select, hintKey } = useChoice(access, submit, placeOf);
  const earlier = sortedHand((history.now.seat === viewer && hand?.cards(before, names)) || []);
  const from = placeOfMove(earlier, history.now.steps[0], match.game.notation);
  const played = from < 0 ? undefined : { cards: earlier, place: from };
  if (!choosing) {
    // Between turns the cards keep their buttons' places, so that no other button comes under a finger.
    const idle = numbered(cards.map(({ face }) => ({ label: face.name, isIdle: true })));
    const isOn = !isAtSheet(access.session) && nextOf(access.session).kind !== 'result';
    return { cards, played, bindings: [isOn && { key: 'held', quiet: true, choices: idle, run: () => {} }] };
  }

  const stuck = cards.every((card) => card.plays.length === 0);
  const play = (place: number): void => {
    const { face, plays, whyNot, discard } = cards[place];
    const refusal = `Cannot play ${face.name}: ${whyNot}.`;
    if (plays.length === 1) move(plays[0].move);
    else if (plays.length > 1) intend({ selected: place, aiming: true });
    else if (!stuck) intend({ selected: place, message: { text: refusal, tone: 'warn' } });
    else {
      const text = `${refusal} ${shown('playSelected')} discards it.`;
      intend({ selected: place, advised: discard, message: { text, tone: 'accent' } });
    }
  };

  const { selected, discarding, aiming, advised } = intent;
  const cancel = { key: 'close', label: 'cancel', run: () => intend({}) } as const;
  const follow =
    advised !== undefined && ({ key: 'playSelected', label: 'do that', run: () => move(advised) } as const);
  const ask = (text: string, bindings: Bindings): HandControls => ({
    ...intent,
    cards,
    played,
    bindings,
    message: intent.message ?? { text, tone: 'accent' },
  });

  const question = hand?.question?.(view);
  if (question) {
    return ask(question.text, [
      follow,
      { key: 'yes', label: question.labels.yes, run: () => move(question.yes) },
      { key: 'no', label: question.labels.no, run: () => move(question.no) },
      hintKey,
    ]);
  }
  if (aiming && selected !== undefined) {
    const { face, plays } = cards[selected];
    const aim = (digit: string): void =>
      void (plays[Number(digit) - 1] && move(plays[Number(digit) - 1].move));
    const targets = numbered(plays.map(({ target = '' }) => ({ label: target }))).map(
      (choice): Binding => ({
        key: 'digit',
        shown: choice.id,
        label: choice.label,
        choices: [choice],
        run: aim,
      }),
    );
    return ask(`Play ${face.name} on whom?`, [...targets, cancel]);
  }

  const discard = (place: number): void => move(cards[place].discard);
  const byDigit = (digit: string): void =>
    void (Number(digit) <= cards.length && (discarding ? discard : play)(Number(digit) - 1));
  const choices = numbered(
    cards.map(({ face, plays }, place) => ({
      label: face.name,
      isFaint: !discarding && !stuck && plays.length === 0,
      isChosen: place === selected,
    })),
  );
  const digits: Binding = {
    key: 'play',
    shown: cards.length > 1 ? `1-${cards.length}` : '1',
    choices,
    run: byDigit,
  };
  if (discarding) {
    return ask('Discard which card?', [
      { ...digits, label: 'discard' },
      cancel,
      { key: 'discard', quiet: true, run: cancel.run },
    ]);
  }

  const next = nextOf(access.session);
  const name = next.kind === 'choice' ? names[next.seat] : '';
  const text = `Your turn, ${name}.${stuck ? ' Pick a card to discard.' : ''}`;
  const bindings: Bindings = [
    follow,
    selected !== undefined &&
      advised === undefined && {
        key: 'playSelected',
        quiet: cards[selected].plays.length === 0,
        run: () => play(selected),
      },
    selected !== undefined && {
      key: 'discardSelected',
      quiet: advised !== undefined,
      run: () => discard(selected),
    },
    { ...digits, label: stuck ? 'pick' : undefined },
    {
      key: 'discard',
      quiet: selected !== undefined && advised === undefined,
      run: () => intend({ discarding: true }),
    },
    hintKey,
    { key: 'select', place: 'none', run: (pressed) => select(directionOf('select', pressed), cards.length) },
    selected !== undefined && { ...cancel, quiet: true },
  ];
  return { ...intent, cards, played, bindings, prompt: { text, tone: 'accent' } };
}

export interface MoveControls extends ChoiceControls {
  readonly items: readonly Item[];
  readonly selected?: Item;
}

/** A choice as a numbered list, for a game that has no hand of cards to show it with. */
export function useMoveList(
  access: Access,
  submit: Submit,
  names: readonly string[],
  choosing: boolean,
): MoveControls {
  const { match, history } = access.session;
  const { intent, intend, move, select, hintKey } = useChoice(access, submit, ({ index }) => index);
  const { selected, message } = intent;
  const next = nextOf(access.session);
  if (!choosing || next.kind !== 'choice') return { bindings: [], items: [] };

  const { moves } = next;
  const { options } = offerOf(match, history.now, next);
  const items = options.map((option, index) => ({ id: option, label: `${index + 1}  ${option}` }));
  const play = (index: number): void => (index < moves.length ? move(moves[index]) : intend({}));
  const digits = Math.min(moves.length, KEYS.digit.keys.length);
  return {
    message,
    prompt: { text: `Your turn, ${names[next.seat]}.`, tone: 'accent' },
    bindings: [
      selected !== undefined && { key: 'playSelected', run: () => play(selected) },
      {
        key: 'digit',
        shown: `1-${digits}`,
        label: 'choose',
        choices: numbered(options.map((label) => ({ label }))),
        run: (digit) => play(Number(digit) - 1),
      },
      {
        key: 'move',
        label: 'select',
        place: 'none',
        run: (pressed) => select(directionOf('move', pressed), moves.length),
      },
      hintKey,
    ],
    items,
    selected: items[selected ?? -1],
  };
}
