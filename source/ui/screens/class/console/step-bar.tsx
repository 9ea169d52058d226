import { Box } from 'ink';
import type { ReactNode } from 'react';
import { STEPS, type Step } from '../../../../classroom/console-state.ts';
import { sum } from '../../../../engine/lists.ts';
import type { Size } from '../../../../presentation/fit.ts';
import { shown } from '../../../../presentation/keys.ts';
import { SubheadContext } from '../../../components/screen.tsx';
import { At, Badge, Span } from '../../../components/text.tsx';
import { SizeContext, useSize } from '../../../context/screen.ts';
import { pixelArt, pure } from '../../../graphics/drawing.tsx';
import type { Paint } from '../../../theme/paints.ts';
import { useTheme } from '../../../theme/theme.ts';

const TITLES: Readonly<Record<Step, string>> = {
  join: 'Join',
  ask: 'Ask',
  play: 'Play',
  pool: 'Pool',
  simulate: 'Simulate',
  rules: 'Change the rules',
};

/** The same for every step, so that the bar stands still. */
const CALL_WIDTH: number = 32;
const TALL_FROM: number = 30;

export function stepBarRows(rows: number): number {
  return rows >= TALL_FROM ? 3 : 1;
}

function labelsIn(columns: number, current: Step): string[] {
  const labels = (titles: typeof TITLES): string[] =>
    STEPS.map((step, index) => `${step === current ? '▶' : ' '}${index + 1} ${titles[step]} `);
  const whole = labels(TITLES);
  return whole.join(' ').length < columns ? whole : labels({ ...TITLES, rules: 'Rules' });
}

/** Half a row above and below a tab's words. */
const Patch = pixelArt<Size & { readonly paint: Paint }>((canvas, { columns, paint }) =>
  canvas.pixels(0, 1, columns, 4, paint),
);

/** Without a paint, it is a step that is not the current one. */
function Tab({
  text,
  paint,
  columns,
  rows,
}: Size & { readonly text: string; readonly paint?: Paint }): ReactNode {
  const { solid } = useTheme();
  const words = text.padStart((columns + text.length) >> 1).padEnd(columns);
  return (
    <Box height={rows} alignItems="center">
      {solid && rows > 1 && (
        <At>
          <Patch columns={columns} rows={rows} paint={paint ?? 'asphalt'} />
        </At>
      )}
      {paint ? (
        <Badge on={paint} tone="black">
          {words}
        </Badge>
      ) : (
        <Span {...(solid ? { on: 'asphalt', tone: 'white' } : { tone: 'muted' })}>{words}</Span>
      )}
    </Box>
  );
}

const StepBar = pure(({ step, next, columns, rows }: Size & Pick<WithStepBarProps, 'step' | 'next'>) => {
  const hasCall = labelsIn(columns, step).join(' ').length + CALL_WIDTH + 4 <= columns;
  const room = hasCall ? columns - CALL_WIDTH - 2 : columns;
  const labels = labelsIn(room, step);
  const pad = Math.floor((room - 1 - sum(labels.map(({ length }) => length + 1))) / labels.length);
  return (
    <Box paddingX={1} justifyContent="space-between">
      <Box gap={1}>
        {labels.map((label, index) => (
          <Tab
            key={index}
            text={label}
            columns={label.length + Math.max(0, pad)}
            rows={rows}
            paint={STEPS[index] === step ? 'orange' : undefined}
          />
        ))}
      </Box>
      {hasCall && next && (
        <Tab text={` ${shown('next')} ▶ ${next} `} columns={CALL_WIDTH} rows={rows} paint="sky" />
      )}
    </Box>
  );
});

interface WithStepBarProps {
  readonly step: Step;
  /** What the key for the next step does. */
  readonly next?: string;
  /** The least rows that the screen needs. The bar gives way to it. */
  readonly needs?: number;
  readonly children: ReactNode;
}

/** Puts the lesson's steps under the header of a screen. */
export function WithStepBar({ step, next, needs = 0, children }: WithStepBarProps): ReactNode {
  const { columns, rows } = useSize();
  const height = rows <= needs ? 0 : stepBarRows(rows);
  return (
    <SubheadContext value={height > 0 && <StepBar step={step} next={next} columns={columns} rows={height} />}>
      <SizeContext value={{ columns, rows: rows - height }}>{children}</SizeContext>
    </SubheadContext>
  );
}
