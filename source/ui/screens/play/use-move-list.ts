import { useState } from 'react';
import { offerOf, type Turn } from '../../../engine/match.ts';
import { nextOf, type Play } from '../../../engine/session.ts';
import { sentence } from '../../../engine/text.ts';
import { directionOf, KEYS } from '../../../presentation/keys.ts';
import type { Access } from '../../../room/access.ts';
import type { Item } from '../../components/list.tsx';
import type { Message } from '../../components/screen.tsx';
import type { ChoiceControls } from './use-hand.ts';

export interface MoveControls extends ChoiceControls {
  readonly items: readonly Item[];
  readonly selected?: Item;
}

/** A choice as a numbered list, for a game that has no hand of cards to show it with. */
export function useMoveList(
  access: Access,
  submit: (action: Play) => string | undefined,
  names: readonly string[],
  choosing: boolean,
): MoveControls {
  const { match, history } = access.session;
  const [state, setState] = useState<{ turn?: Turn; selected?: number; message?: Message }>({});
  const { selected, message } = state.turn === history.now ? state : ({} as typeof state);
  const next = nextOf(access.session);
  if (!choosing || next.kind !== 'choice') return { bindings: [], items: [] };

  const { moves } = next;
  const { options } = offerOf(match, history.now, next);
  const items = options.map((option, index) => ({ id: option, label: `${index + 1}  ${option}` }));
  const play = (index: number): void => {
    const refusal = index < moves.length ? submit({ type: 'move', step: moves[index] }) : undefined;
    setState(refusal ? { turn: history.now, message: { text: sentence(refusal), tone: 'warn' } } : {});
  };
  const select = (pressed: string): void => {
    const direction = directionOf('move', pressed);
    const from = selected ?? (direction > 0 ? -1 : 0);
    setState({ turn: history.now, selected: (from + direction + moves.length) % moves.length });
  };
  const hint = (): void => {
    const advice = access.hint();
    if (advice)
      setState({
        turn: history.now,
        selected: advice.index,
        message: { text: `Hint: ${advice.text}`, tone: 'key' },
      });
  };
  const digits = Math.min(moves.length, KEYS.digit.keys.length);
  return {
    message,
    prompt: { text: `Your turn, ${names[next.seat]}.`, tone: 'accent' },
    bindings: [
      selected !== undefined && { key: 'playSelected', run: () => play(selected) },
      { key: 'digit', shown: `1-${digits}`, label: 'choose', run: (digit) => play(Number(digit) - 1) },
      { key: 'move', label: 'select', run: select },
      access.may('hint') && { key: 'hint', run: hint },
    ],
    items,
    selected: items[selected ?? -1],
  };
}
