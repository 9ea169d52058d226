import type { ReactNode } from 'react';
import type { Hazard } from '../../../games/mille-bornes/cards.ts';
import { isRolling, liveHazard, type Side } from '../../../games/mille-bornes/side.ts';
import type { Size } from '../../../presentation/fit.ts';
import { between } from '../board.ts';
import type { CarState, RoadCar } from '../road/car.ts';
import { MileageBar } from '../road/mileage-bar.tsx';
import { Road } from '../road/road.tsx';
import type { AnimationState } from './animation-state.ts';
import { statePaint, stateWord } from './dashboard.tsx';
import { shortTeamsOf } from './teams.ts';

const CAR_STATES: Readonly<Partial<Record<Hazard, CarState>>> = {
  'Out of Gas': 'outOfGas',
  'Flat Tire': 'flat',
  Accident: 'wrecked',
};

function carOf(state: AnimationState, side: Side, index: number): RoadCar {
  const { before, names, effect } = state;
  const earlier = before.sides[index];
  const hit = state.struck === index;
  const cured = !hit && (stateWord(earlier) !== stateWord(side) || earlier.limited !== side.limited);
  return {
    name: shortTeamsOf(names)[index],
    seat: index,
    miles: Math.round(between(earlier.miles, side.miles, effect)),
    state: isRolling(side) ? 'rolling' : (CAR_STATES[liveHazard(side) ?? 'Stop'] ?? 'parked'),
    word: stateWord(side),
    wordPaint: statePaint(side),
    limited: side.limited,
    driving: side.miles > earlier.miles ? effect : undefined,
    hit: hit ? effect : undefined,
    cure: cured ? effect : undefined,
  };
}

export function Cars({ state, ...size }: Size & { readonly state: AnimationState }): ReactNode {
  const { sides, trip } = state.shown;
  return (
    <Road {...size} goal={trip}>
      {sides.map((side, index) => (
        <MileageBar key={index} car={carOf(state, side, index)} goal={trip} />
      ))}
    </Road>
  );
}
