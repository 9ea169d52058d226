import type { Table } from '../../../../classroom/table.ts';
import { clamp } from '../../../../engine/lists.ts';
import { directionOf } from '../../../../presentation/keys.ts';
import type { Bindings } from '../../../input/use-keys.ts';
import type { Controls } from './controls.ts';
import { QuestionPicker } from './question-dialogs.tsx';
import { RoundForm } from './round-form.tsx';
import type { NextStep, StepProps } from './step-screen.tsx';

export function toAsk({ open, close }: StepProps): NextStep {
  return { label: 'ask a question', run: () => open(<QuestionPicker close={close} />) };
}

export function toSeat({ open, close }: StepProps): NextStep {
  return { label: 'seat everyone', run: () => open(<RoundForm step="play" close={close} />) };
}

/** A question or a round can be started from any step. */
export function lessonKeys(props: StepProps): Bindings {
  const { consoleState, classroom } = props.controls;
  const { counts, round } = classroom.lesson.get();
  return [
    { key: 'ask', quiet: !(consoleState.step === 'ask' && counts), run: toAsk(props).run },
    { key: 'seatEveryone', quiet: !(consoleState.step === 'play' && round), run: toSeat(props).run },
  ];
}

export function selectedAmong(tables: readonly Table[], { consoleState }: Controls): Table | undefined {
  return tables.find(({ code }) => code === consoleState.table) ?? tables.at(0);
}

/** The keys for tables that lie in rows of `across`. */
export function tableKeys(
  { controls, confirm }: StepProps,
  tables: readonly Table[],
  across: number,
): Bindings {
  const { classroom, me, setConsoleState, showKey } = controls;
  const table = selectedAmong(tables, controls);
  if (!table) return [showKey(undefined)];
  const { code } = table;
  const at = tables.indexOf(table);
  const moveBy = (places: number): void => {
    const to = across === 1 ? (at + places) % tables.length : clamp(at + places, 0, tables.length - 1);
    setConsoleState({ table: tables.at(to)?.code });
  };
  const closeTable = (): void => classroom.close(me, table);
  const text = `The game at table ${code} ends for good.`;
  return [
    {
      key: 'submit',
      label: table.seatFor(me) === undefined ? 'watch' : 'play',
      run: () => classroom.join(me, code),
    },
    showKey({ kind: 'table', table }),
    { key: 'watch', quiet: true, run: () => classroom.watch(me, code) },
    { key: 'remove', quiet: true, run: () => confirm('Close this table?', text, closeTable) },
    { key: 'move', quiet: true, run: (pressed) => moveBy(across * directionOf('move', pressed)) },
    { key: 'change', quiet: true, run: (pressed) => moveBy(directionOf('change', pressed)) },
  ];
}
