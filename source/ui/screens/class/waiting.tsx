import { type ReactNode, useState } from 'react';
import type { Table } from '../../../classroom/table.ts';
import { LEVELS, type Level } from '../../../engine/game.ts';
import { changedOptions, describeOption } from '../../../engine/options.ts';
import { count } from '../../../engine/text.ts';
import { playerName } from '../../../presentation/class/hidden-names.ts';
import { isNarrow, linesAt, shorten } from '../../../presentation/fit.ts';
import { directionOf } from '../../../presentation/keys.ts';
import { boardOf } from '../../boards/index.ts';
import { cycled } from '../../components/form.tsx';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { pictureIn, Stack, useBanner } from '../../components/stack.tsx';
import { Column, Line, Span } from '../../components/text.tsx';
import { useHost } from '../../context/screen.ts';
import type { Binding } from '../../input/use-keys.ts';
import { seatTone } from '../../theme/theme.ts';
import { useNamesHidden } from './hidden-names.ts';
import { useRequests } from './requests.ts';

export const TAKE_A_SEAT: string = 'take a seat';

/** The rows of the invitation and of the gaps. */
const AROUND_SEATS: number = 5;

/** The columns of a seat's number, and of "(you)". */
const BESIDE_NAME: number = 18;

interface WaitingProps {
  readonly table: Table;
  readonly leave?: () => void;
  /** The teacher's key that puts the table on every screen. */
  readonly showKey: Binding | false;
}

/** A table whose seats are not yet full. */
export function Waiting({ table, leave, showKey }: WaitingProps): ReactNode {
  const { inClass, quit } = useHost();
  const me = inClass?.me;
  const { message, bindings } = useRequests();
  const namesHidden = useNamesHidden();
  const { columns, rows } = useBodySize();
  const [level, setLevel] = useState<Level>('normal');
  const { occupants } = table.get();
  const { game, options } = table.plan;
  const free = me && table.seatsToGive(me).at(0);
  const levels = game.traits(options).choices;
  const sides = game.sides(occupants.length);
  const narrow = isNarrow({ columns });
  const howRows = linesAt({ columns }, 1);
  const banner = useBanner(table.code, 'accent', { columns, rows: rows - occupants.length - howRows - 2 });
  const picture = pictureIn(
    { columns, rows: rows - (banner?.[0] ?? 0) - occupants.length - AROUND_SEATS },
    boardOf(game).drawPicture,
  );
  const how = (
    <Line>
      {`To play here, pick it in the lobby${narrow ? '\n' : ' '}or use `}
      <Span tone="accent" bold>
        join {table.code}
      </Span>
    </Line>
  );
  const seats = (
    <Column>
      {occupants.map(({ player }, seat) => (
        <Line key={seat}>
          <Span tone={seatTone(seat % sides)} bold>{`${player ? '●' : '○'} Seat ${seat + 1}  `}</Span>
          {player ? (
            shorten(playerName(player, seat, namesHidden), narrow ? columns - BESIDE_NAME : 28)
          ) : (
            <Span tone="muted">free</Span>
          )}
          <Span tone="muted">
            {player?.bot
              ? `, computer${levels ? ` (${player.bot})` : ''}`
              : me && seat === table.seatOf(me) && ' (you)'}
          </Span>
        </Line>
      ))}
    </Column>
  );
  return (
    <Screen
      title={game.title}
      facts={changedOptions(game, options).map(
        (option) => option.kind !== 'file' && describeOption(option, options),
      )}
      message={
        message ?? {
          text: `The game starts when the seats are full: ${count(occupants.filter(({ player }) => !player).length, 'seat')} to go.`,
          tone: 'muted',
        }
      }
      bindings={[
        free !== undefined && {
          key: 'bot',
          place: 'main',
          label: `seat a computer${levels ? ` (${level})` : ''}`,
          run: () => me && table.seatComputer(me, free, level),
        },
        free !== undefined &&
          levels && {
            key: 'change',
            label: 'level',
            run: (pressed) => setLevel(cycled(LEVELS, level, directionOf('change', pressed))),
          },
        ...bindings,
        (!me || table.seatOf(me) === undefined) && {
          key: 'submit',
          label: TAKE_A_SEAT,
          run: () => inClass?.classroom.join(inClass.me, table.code),
        },
        showKey,
        leave && { key: 'close', label: 'lobby', run: leave },
        { key: 'quit', run: quit },
      ]}
    >
      <Stack widestGap={3} parts={[picture, banner, [howRows, how], [occupants.length, seats]]} />
    </Screen>
  );
}
