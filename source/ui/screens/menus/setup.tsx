import { type ReactNode, useState } from 'react';
import { InputError } from '../../../engine/errors.ts';
import { LEVELS, type Level, type Seat } from '../../../engine/game.ts';
import { range } from '../../../engine/lists.ts';
import { computer, computerNamedIn, isTooLong, LONGEST_NAME, type Player } from '../../../engine/players.ts';
import { isNarrow } from '../../../presentation/fit.ts';
import { type Plan, sessionOf } from '../../../room/plan.ts';
import { findPlayer, NoSandbox } from '../../../room/programs.ts';
import { boardOf } from '../../boards/index.ts';
import { cycled, type Row, useFocus } from '../../components/form.tsx';
import { useScreenContext, useSize } from '../../context/screen.ts';
import { useAttempt } from '../../input/use-attempt.ts';
import { seatTone } from '../../theme/theme.ts';
import { useDialog } from '../use-dialog.tsx';
import { FormScreen } from './form-screen.tsx';
import { optionRows, seatRows } from './rule-rows.ts';

interface Draft {
  readonly typed: string;
  readonly bot?: Level;
}

function draftOf(player?: Player): Draft {
  if (player?.file) return { typed: `bot:${player.file}` };
  return { typed: player && !player.bot ? player.name : '', bot: player?.bot };
}

interface SetupProps {
  readonly plan: Plan;
  /** Whether the plan is the player's last, which this one replaces. Computers fill any more seats, and Enter starts unless a name was just typed. */
  readonly remembered?: boolean;
}

/** Name entry, and the game's options. Enter goes from name to name, and after the last one starts. */
export function SetupScreen({ plan: given, remembered }: SetupProps): ReactNode {
  const { host, go } = useScreenContext();
  const narrow = isNarrow(useSize());
  const { game } = given;
  const [plan, setPlan] = useState(given);
  const [drafts, setDrafts] = useState(
    range(Math.max(...game.seatCounts)).map((seat) =>
      draftOf(given.players[seat] ?? (remembered ? computer('normal', seat) : undefined)),
    ),
  );
  const { problem, attempt } = useAttempt();
  const [dialog, { confirm }] = useDialog();

  const levels = game.traits(plan.options).choices;
  const kinds: readonly Draft['bot'][] = levels ? [undefined, ...LEVELS] : [undefined, 'normal'];
  const nameAt = (seat: Seat): string => {
    const { typed, bot } = drafts[seat];
    return bot ? computer(bot, seat).name : typed.trim() || `Player ${seat + 1}`;
  };
  const nameRow = (seat: Seat): Row => {
    const { typed, bot } = drafts[seat];
    const set = (draft: Draft): void =>
      attempt(() => {
        const isFile = host.programs && computerNamedIn(draft.typed);
        if (!isFile && isTooLong(draft.typed))
          throw new InputError(`a name has at most ${LONGEST_NAME} characters`);
        setDrafts(drafts.with(seat, draft));
      });
    const kind = narrow ? ` (${levels ? bot : 'bot'})` : `, computer${levels ? ` (${bot})` : ''}`;
    const robot = bot && computer(bot, seat).name + kind;
    const sides = game.sides(plan.seats);
    const partner = sides < plan.seats ? ` ${nameAt((seat + sides) % plan.seats)} is the partner.` : '';
    return {
      label: `Player ${seat + 1}`,
      tone: seatTone(seat % sides),
      about: `${robot ? 'Type a name to seat a person instead.' : remembered && !typed ? 'Type a name, or just press Enter to start.' : 'Type a name and press Enter.'}${partner}`,
      value: robot ?? (typed || '(no name yet)'),
      field: {
        value: typed,
        placeholder: robot ? `◂ ${robot} ▸` : `a name, or → ${narrow ? '' : 'for a '}computer`,
        onChange: (text) => set(text.trim() ? { typed: text } : { typed: '', bot }),
      },
      change: typed ? undefined : (direction) => set({ typed: '', bot: cycled(kinds, bot, direction) }),
    };
  };

  const names = range(plan.seats).map(nameRow);
  const rows = [...seatRows(plan, setPlan), ...names, ...optionRows(plan, setPlan)];
  const focus = useFocus(rows, (names[given.players.length] ?? names[0]).label);
  const seatInFocus = names.indexOf(focus.row);
  const isNewName =
    seatInFocus >= 0 && drafts[seatInFocus].typed !== draftOf(given.players[seatInFocus]).typed;
  const nextName =
    remembered && !isNewName ? undefined : names.find((row) => rows.indexOf(row) > rows.indexOf(focus.row));
  const begin = (): void => {
    const players = drafts
      .slice(0, plan.seats)
      .map(({ typed, bot }, seat) =>
        bot ? computer(bot, seat) : findPlayer(typed, seat, plan, host.programs),
      );
    const session = sessionOf({ ...plan, players }, host.newSeed, host.warning.set);
    const asTyped = players.map((player, seat) => (player.bot || drafts[seat].typed ? player : { name: '' }));
    if (remembered) host.memory?.remember({ ...plan, players: asTyped });
    go({ to: 'game', session });
  };
  const start = (): void => {
    try {
      begin();
    } catch (error) {
      if (!(error instanceof NoSandbox)) throw error;
      const text = `There is no sandbox: ${error.reason}. Without one, a program can read and change all your files. Run programs unconfined until you quit?`;
      confirm('Trust this program?', text, () => {
        host.programs?.doWithoutSandbox();
        attempt(start);
      });
    }
  };
  if (dialog) return dialog;
  return (
    <FormScreen
      title={game.title}
      picture={boardOf(game).drawPicture}
      heading="Who plays?"
      rows={rows}
      focus={focus}
      problem={problem}
      bindings={[
        {
          key: 'submit',
          label: nextName ? 'next' : 'start',
          run: () => (nextName ? focus.moveTo(nextName) : attempt(start)),
        },
      ]}
      close={() => go({ to: 'menu' })}
    />
  );
}
