import { Box, type DOMElement } from 'ink';
import { type ReactNode, useRef } from 'react';
import { sheetOf } from '../../../games/mille-bornes/score.ts';
import type { MilleKinds, Scored } from '../../../games/mille-bornes/state.ts';
import { totalOf } from '../../../games/sheet.ts';
import { firstFitting } from '../../../presentation/fit.ts';
import { Span } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { seatTone, useTheme } from '../../theme/theme.ts';
import type { BoardProps } from '../board.ts';
import { type AnimationState, useAnimationState } from './animation-state.ts';
import { CardTable, PlayedCard } from './card-table.tsx';
import { Cars } from './cars.tsx';
import { Coup } from './coup.tsx';
import { Dashboard } from './dashboard.tsx';
import { HandResult, sheetRowsFor } from './hand-result.tsx';
import { type Layout, layoutFor, positionRows } from './layout.ts';
import { LatestMoves } from './moves.tsx';
import { TargetContext } from './tableau.tsx';
import { shortTeamsOf, teamsOf, titlesOf } from './teams.ts';

/** The rows of a line of capitals, of large letters, and of the largest. */
const HEADLINE_ROWS = { line: 1, large: 3, largest: 6 } as const;
const ROOMY_POSITION: number = 20;

/** A coup takes the card table's place, or else the road's, whose miles it then says. */
function coupOf(
  { moves: [attack, coup], flying, view, names, effect }: AnimationState,
  { cardTable, road }: Layout,
): ReactNode {
  if (!attack?.card || !coup?.card || flying) return undefined;
  const miles = shortTeamsOf(names).map((team, side) => `${team} ${view.sides[side].miles}`);
  const figures = view.sides.map((side) => side.miles);
  const wordings = [miles, figures].map((each) => `Miles of ${view.trip}: ${each.join(' · ')}`);
  const note = cardTable ? undefined : firstFitting(road.columns - 2, ...wordings);
  const story = { name: names[coup.seat], hazard: attack.card, safety: coup.card, note };
  return <Coup {...(cardTable ?? road)} {...story} share={effect} />;
}

interface PositionProps {
  readonly state: AnimationState;
  readonly layout: Layout;
  readonly coup?: ReactNode;
}

/** The dashboards side by side, the road, and the card table if there is room for it. */
function Position({ state, layout, coup }: PositionProps): ReactNode {
  const { view, before, shown, piles, flying, names, levels, progress } = state;
  const { sides, deckSize } = shown;
  const { dashboard, road, cardTable } = layout;
  const points = totalOf(sheetOf(shown, deckSize));
  const { stage, seat } = progress < 1 ? before : view;
  const onTurn = stage === 'scored' || stage === 'over' ? undefined : seat;
  return (
    <>
      <Box justifyContent="space-between">
        {sides.map((side, index) => (
          <Dashboard
            key={index}
            columns={dashboard.columns}
            side={side}
            titles={titlesOf(names, levels, index, onTurn)}
            tone={seatTone(index)}
            total={before.totals[index]}
            points={points[index]}
            onTurn={onTurn !== undefined && onTurn % sides.length === index}
            hit={state.struck === index}
          />
        ))}
      </Box>
      {(cardTable || !coup) && <Cars {...road} state={state} />}
      {coup}
      {cardTable && !coup && (
        <CardTable {...cardTable} {...{ sides, deckSize, piles }} teams={teamsOf(names)} flying={flying} />
      )}
    </>
  );
}

/** Between two hands: as much of the final position as fits, who took the hand, and the sheet. */
function HandEnd({ scored, state }: { readonly scored: Scored; readonly state: AnimationState }): ReactNode {
  const { columns, rows } = useSize();
  const { solid } = useTheme();
  const { names, view } = state;
  const spare = rows - sheetRowsFor(scored) - 1;
  const least = positionRows(names.length, columns);
  const { line, large, largest } = HEADLINE_ROWS;
  const headline =
    spare >= ROOMY_POSITION + largest ? largest : solid && spare >= least + large ? large : line;
  const room = spare - headline;
  return (
    <Box flexDirection="column" height={rows} overflow="hidden">
      {room >= least ? (
        <Position state={state} layout={layoutFor({ columns, rows: room }, names.length, 0)} />
      ) : (
        room >= view.sides.length && <Cars state={state} columns={columns} rows={room} />
      )}
      <HandResult
        scored={scored}
        names={names}
        trip={view.trip}
        lastHand={view.lastHand}
        columns={columns}
        headlineRows={headline}
      />
    </Box>
  );
}

export function MilleBoard(props: BoardProps<MilleKinds>): ReactNode {
  const { columns, rows } = useSize();
  const board = useRef<DOMElement>(null);
  const target = useRef<DOMElement>(null);
  const state = useAnimationState(props);
  const { view, shown, events, progress, hand, names, viewer, landed, recent, piles } = state;
  const scored = view.stage === 'scored' && progress === 1 && events.find((event) => event.type === 'hand');
  if (scored) return <HandEnd scored={scored} state={state} />;
  const layout = layoutFor({ columns, rows: rows - (hand?.rows ?? 0) }, names.length);
  // Every move since the viewer's last one, and earlier ones where there are rows for them.
  const latest = landed.slice(-Math.max(layout.moves.rows, recent));
  const discard = layout.cardTable ? undefined : piles.discards.at(-1);
  const aim = firstFitting(
    columns - 2,
    `Hand ${shown.handNumber}: play Roll, then drive exactly ${shown.trip} miles.`,
    `Play Roll, then go exactly ${shown.trip} miles.`,
  );
  return (
    <TargetContext value={target}>
      <Box ref={board} flexDirection="column">
        <Position state={state} layout={layout} coup={coupOf(state, layout)} />
        {layout.moves.rows > 0 && (
          <Box height={layout.moves.rows} paddingX={1}>
            {latest.length > 0 ? (
              <LatestMoves {...layout.moves} moves={latest} names={names} viewer={viewer} discard={discard} />
            ) : (
              <Span bold>{aim}</Span>
            )}
          </Box>
        )}
        {hand?.element}
        <PlayedCard state={state} layout={layout} board={board.current} />
      </Box>
    </TargetContext>
  );
}
