import { Box, type DOMElement } from 'ink';
import { type Context, createContext, type ReactNode, type RefObject, useContext } from 'react';
import { firstFitting, type Size } from '../../../presentation/fit.ts';
import { Span } from '../../components/text.tsx';
import type { Paint } from '../../theme/paints.ts';
import { BORDERS, type Color, useTheme } from '../../theme/theme.ts';

const LEAST_OUTLINE: Size = { columns: 7, rows: 3 };

/** Holds the slot that a card is flying to, so that the card can ask where Ink has put it. */
export const TargetContext: Context<RefObject<DOMElement | null> | undefined> = createContext<
  RefObject<DOMElement | null> | undefined
>(undefined);

/** A box's background, which a line drawing goes without. */
export function useBackground(paint: Paint): string | undefined {
  const { solid, look } = useTheme();
  return solid ? look(paint).color : undefined;
}

/** A border that takes no room, so that words may lie on it. */
export function Outline({ columns, rows, tone }: Size & { readonly tone: Color }): ReactNode {
  const { color, dimColor } = useTheme().look(tone);
  const border = { borderStyle: BORDERS.round, borderColor: color, borderDimColor: dimColor };
  return <Box position="absolute" width={columns} height={rows} {...border} />;
}

interface SlotProps extends Size {
  /** What it is for, which it says while it is empty. */
  readonly label?: string;
  readonly isTarget?: boolean;
  readonly children?: ReactNode;
}

/** A place for a card. */
export function Slot({ columns, rows, label, isTarget, children }: SlotProps): ReactNode {
  const { solid } = useTheme();
  const target = useContext(TargetContext);
  const outlined = columns >= LEAST_OUTLINE.columns && rows >= LEAST_OUTLINE.rows;
  return (
    <Box
      ref={isTarget ? target : undefined}
      width={columns}
      height={rows}
      alignItems="center"
      justifyContent="center"
    >
      {children ||
        (label && (
          <>
            {outlined && <Outline columns={columns} rows={rows} tone={solid ? 'feltLine' : 'frame'} />}
            <Span tone={solid ? 'feltLabel' : 'muted'}>{firstFitting(columns, label, '')}</Span>
          </>
        ))}
    </Box>
  );
}
