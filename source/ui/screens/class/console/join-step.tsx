import { Box } from 'ink';
import type { ReactNode } from 'react';
import { clamp } from '../../../../engine/lists.ts';
import { describeTable } from '../../../../presentation/class/describe.ts';
import { firstFitting, shorten } from '../../../../presentation/fit.ts';
import { shown } from '../../../../presentation/keys.ts';
import { List } from '../../../components/list.tsx';
import { Panel } from '../../../components/panel.tsx';
import { Lines, Span } from '../../../components/text.tsx';
import { useSize } from '../../../context/screen.ts';
import { seatTone, useTheme } from '../../../theme/theme.ts';
import { InvitationWithCode } from '../invitation-code.tsx';
import { scaleFor, setAt } from '../views/large-text.ts';
import { lessonKeys, selectedAmong, tableKeys, toAsk } from './step-keys.tsx';
import { type StepProps, StepScreen } from './step-screen.tsx';

const WIDEST_NAME: number = 16;
/** In columns. With fewer, beside a QR code, the tables go above the people. */
const SIDE_BY_SIDE: number = 60;
/** In rows. */
const LEAST_INVITATION: number = 9;

/** How many people have joined, and as many of their names as fit, the latest first. */
function Arrivals({
  names,
  isHidden,
}: {
  readonly names: readonly string[];
  readonly isHidden?: boolean;
}): ReactNode {
  const { columns, rows } = useSize();
  const total = String(names.length);
  const figure = setAt(total, scaleFor(useTheme(), [total], { columns: columns / 3, rows }));
  const room = columns - figure.columns - 4;
  const latest = isHidden ? [] : names.slice(-Math.ceil(room / 3) * rows).reverse();
  const note =
    names.length === 0 ? 'Nobody yet.' : isHidden && firstFitting(room - 3, 'Names hidden.', 'hidden');
  return (
    <Box height={rows} gap={3} paddingLeft={1} alignItems="center" overflow="hidden">
      <Box flexShrink={0}>
        <Lines lines={figure.lines} tone="accent" bold />
      </Box>
      {note && <Span tone="muted">{note}</Span>}
      <Box width={note ? 0 : room} flexWrap="wrap" columnGap={2} alignSelf="flex-start">
        {latest.map((name, index) => (
          <Span key={names.length - index} tone={seatTone(names.length - 1 - index)} bold>
            {shorten(name, Math.min(WIDEST_NAME, room))}
          </Span>
        ))}
      </Box>
    </Box>
  );
}

function Room({
  controls,
  words,
}: Pick<StepProps, 'controls'> & { readonly words: (rows: number) => ReactNode }): ReactNode {
  const { columns, rows } = useSize();
  const { members, tables } = controls.classroom.get();
  const height = clamp(Math.floor(rows / 4), 5, 12);
  const isStacked = tables.length > 0 && columns < SIDE_BY_SIDE && rows >= 2 * height + LEAST_INVITATION;
  const left = isStacked ? columns : tables.length > 0 ? Math.floor(columns * 0.62) : 0;
  const right = isStacked ? columns : columns - left;
  const { namesHidden } = controls.consoleState;
  const list = controls.classroom.people.rollCall?.list;
  const tag =
    list && !namesHidden
      ? `${list.size} on the list`
      : `${shown('hideNames')} ${namesHidden ? 'shows' : 'hides'} names`;
  const items = tables.map((table) => describeTable(table, left - 24, namesHidden));
  const code = selectedAmong(tables, controls)?.code;
  const names = members.flatMap(({ role, name }) => (role === 'guest' ? [name] : []));
  return (
    <>
      {words(rows - (isStacked ? 2 : 1) * height)}
      <Box flexDirection={isStacked ? 'column' : 'row'}>
        {left > 0 && (
          <Panel title="Tables" tag={String(tables.length)} columns={left} rows={height} padding={0}>
            <List
              items={items}
              selected={items.find(({ id }) => id === code)}
              width={left - 2}
              rows={height - 2}
            />
          </Panel>
        )}
        <Panel
          title="People"
          tag={right >= tag.length + 14 ? tag : undefined}
          columns={right}
          rows={height}
          padding={0}
        >
          <Arrivals names={names} isHidden={namesHidden} />
        </Panel>
      </Box>
    </>
  );
}

function Body({ controls, invitation }: StepProps): ReactNode {
  return (
    <InvitationWithCode invitation={invitation} {...useSize()}>
      {(words) => <Room controls={controls} words={words} />}
    </InvitationWithCode>
  );
}

/** How to join, and who has. */
export function JoinStep(props: StepProps): ReactNode {
  const { classroom, goTo } = props.controls;
  const next = classroom.lesson.get().round
    ? { label: 'watch the tables', run: () => goTo('play') }
    : toAsk(props);
  return (
    <StepScreen
      {...props}
      next={next}
      bindings={[...tableKeys(props, classroom.get().tables, 1), ...lessonKeys(props)]}
    >
      <Body {...props} />
    </StepScreen>
  );
}
