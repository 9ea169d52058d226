import type { Action } from '../../presentation/button-pad.ts';
import { type Button, tapOn } from '../../presentation/buttons.ts';
import { KEYS, shown } from '../../presentation/keys.ts';
import type { Binding } from './use-keys.ts';

/** A binding's buttons: one for each thing that it can mean. */
export function actionsOf(binding: Binding): Action[] {
  const { key, choices, quiet, run } = binding;
  const { keys, pair, label: usual } = KEYS[key];
  const { label = usual, place = KEYS[key].place ?? 'row' } = binding;
  const action = (id: string, looks: Omit<Button, 'keys'>, act: () => void = () => run(id)): Action => ({
    button: { ...looks, keys: tapOn(`${key} ${id}`) },
    run: act,
  });
  if (choices)
    return choices.map(({ id, label, isFaint, isChosen, isIdle, run }) =>
      action(
        id,
        { label, place: 'choice', shown: keys.includes(id) ? id : undefined, isFaint, isChosen, isIdle },
        run,
      ),
    );
  // What the footer leaves out does nothing now, or nothing new; or else it is only minor.
  if (place === 'none' || (quiet && place !== 'more')) return [];
  const [backward, forward] = [keys[0], keys[keys.length - 1]];
  if (!pair) return [action(forward, { label: label.trim(), place, shown: shown(key) })];
  return [backward, forward].map((pressed, side) =>
    action(pressed, { label: place === 'more' ? `${label} ${pair[side]}` : pair[side], place }),
  );
}
