import { type ReactNode, useState } from 'react';
import { rulesInWords } from '../../../presentation/class/lesson-words.ts';
import type { Plan } from '../../../room/plan.ts';
import { boardOf } from '../../boards/index.ts';
import { choiceRow, useFocus } from '../../components/form.tsx';
import { useGivenRules, useScreenContext } from '../../context/screen.ts';
import { useAttempt } from '../../input/use-attempt.ts';
import { FormScreen } from '../menus/form-screen.tsx';
import { gameRow, optionRows, seatRows } from '../menus/rule-rows.ts';

export function NewTable({ plan: given }: { readonly plan: Plan }): ReactNode {
  const { host, go } = useScreenContext();
  const [plan, setPlan] = useState(given);
  const classRules = useGivenRules().get(plan.game);
  const [known, setKnown] = useState(classRules);
  if (classRules !== known) {
    setKnown(classRules);
    setPlan({ ...plan, options: classRules ?? plan.options });
  }
  const [shared, setShared] = useState(true);
  const { problem, attempt } = useAttempt();
  const rows = [
    gameRow(host, plan.game, setPlan),
    choiceRow(
      {
        label: 'Where',
        about: shared
          ? 'Others join with its code, and free seats can go to computers.'
          : 'Everybody plays at this keyboard, and nobody can watch.',
      },
      [true, false],
      shared,
      setShared,
      (open) => (open ? 'at an open table' : 'at this keyboard only'),
    ),
    ...seatRows(plan, setPlan),
    ...optionRows(plan, setPlan),
  ];
  const open = (): void => {
    if (shared) host.inClass?.classroom.open(host.inClass.me, plan);
    go(shared ? { to: 'menu' } : { to: 'setup', plan });
  };
  return (
    <FormScreen
      title="New game"
      picture={boardOf(plan.game).drawPicture}
      heading={
        classRules ? `The class's rules: ${rulesInWords(plan.game, classRules)}` : 'What shall we play?'
      }
      rows={rows}
      focus={useFocus(rows)}
      problem={problem}
      bindings={[{ key: 'submit', label: shared ? 'open the table' : 'next', run: () => attempt(open) }]}
      close={() => go({ to: 'menu' })}
    />
  );
}
