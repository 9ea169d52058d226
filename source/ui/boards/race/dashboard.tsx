import type { ReactNode } from 'react';
import { round } from '../../../engine/text.ts';
import { type Car, GEARS, rangeOf } from '../../../games/race/car.ts';
import { firstFitting, leftIn, rightIn, spaces } from '../../fit.ts';
import type { Size } from '../../size.ts';
import type { Tone } from '../../theme.ts';
import { Bar } from '../../widgets/bar.tsx';
import { Panel } from '../../widgets/panel.tsx';
import { Line, Span } from '../../widgets/text.tsx';

const GEAR_TONES: Readonly<Record<Car['gear'], Tone>> = { park: 'warn', reverse: 'bad', forward: 'good' };
const LOW_GAS: number = 0.25;

interface DashboardProps extends Size {
  readonly car: Car;
  readonly name: string;
  readonly tone: Tone;
  readonly onTurn: boolean;
  readonly score?: number;
  readonly hit: boolean;
  readonly jolt: number;
}

export function Dashboard({ car, name, tone, onTurn, score, hit, jolt, ...size }: DashboardProps): ReactNode {
  const label = (text: string): ReactNode => <Span tone="muted">{spaces(jolt) + leftIn(text, 6)}</Span>;
  const room = size.columns - 10 - jolt;
  const level = car.gas / car.tank;
  const gas = `${round(car.gas, car.tank < 100 ? 2 : 0)} gal`;
  const figure = Math.max(10, ` ${Math.ceil(car.tank)} gal`.length + 1);
  const miles = String(round(car.miles));
  const range = round(rangeOf(car));
  const gear = firstFitting(room - 17, ` ${car.gear}`, '');
  const tag = [hit && 'HIT!', score !== undefined && `${score} points`].filter(Boolean).join(' · ');
  return (
    <Panel
      {...size}
      title={onTurn ? `▶ ${name}` : name}
      titleTone={tone}
      tag={tag}
      tagTone={hit ? 'bad' : 'accent'}
      tone={hit ? 'bad' : 'frame'}
      edge={hit ? 'heavy' : 'round'}
      justify="space-evenly"
    >
      <Line>
        {label('Gas')}
        <Bar share={level} width={room - figure + jolt} tone={level > LOW_GAS ? 'good' : 'warn'} />
        <Span tone={car.gas === 0 ? 'bad' : 'plain'}>{rightIn(gas, figure - jolt)}</Span>
      </Line>
      <Line>
        {label('Miles')}
        <Span bold>{miles}</Span>
        <Span tone="muted">
          {rightIn(
            firstFitting(room - miles.length - 1, `range ${range} miles`, `range ${range}`, ''),
            room - miles.length,
          )}
        </Span>
      </Line>
      <Line>
        {label('Gear')}
        {GEARS.map((each) => (
          <Span key={each} tone={each === car.gear ? GEAR_TONES[each] : 'muted'} bold={each === car.gear}>
            {each === car.gear ? `[${each[0].toUpperCase()}]` : ` ${each[0].toUpperCase()} `}
          </Span>
        ))}
        <Span tone={GEAR_TONES[car.gear]}>{gear}</Span>
        <Span tone="muted">{rightIn(`${round(car.mpg)} mpg`, room - 9 - gear.length)}</Span>
      </Line>
    </Panel>
  );
}
