import { Box } from 'ink';
import type { ReactNode } from 'react';
import { firstFitting } from '../fit.ts';
import type { Invitation } from '../host.ts';
import type { Size } from '../size.ts';
import { useLettering } from '../widgets/banner.tsx';
import { Line, Lines, Span } from '../widgets/text.tsx';

export const LOOPBACK_ADVICE: string =
  'Only this computer can join. To open it to the room, add --host 0.0.0.0';

/** Under the large letters: the command in small ones, and two lines of advice. */
const SMALL_ROWS: number = 3;

/** Its share of a screen with so many rows: two lines of large letters, two of smaller ones, or one. */
export function invitationRows(rows: number): number {
  return SMALL_ROWS + (rows >= 36 ? 15 : rows >= 20 ? 8 : 4);
}

/** The command that lets a student in, as large as it can be. */
export function InvitationView({
  invitation,
  columns,
  rows,
}: Size & { readonly invitation: Invitation }): ReactNode {
  const { address, port, password, fingerprint, loopback } = invitation;
  const start = `ssh -p ${port}`;
  const spare = rows - SMALL_ROWS;
  const whole = useLettering(`${start} ${address.toUpperCase()}`, { columns, rows: spare });
  const half = { columns, rows: (spare >> 1) - (spare >= 14 ? 1 : 0) };
  const second = useLettering(address.toUpperCase(), half);
  // Both lines in one size, which the longer one decides.
  const first = useLettering(start, { columns, rows: Math.min(half.rows, (second?.length ?? 0) + 1) });
  const stacked = first && second && [first, second];
  const large = whole && whole.length >= (first?.length ?? 0) ? [whole] : (stacked ?? []);
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      width={columns}
      minHeight={rows}
      justifyContent="space-evenly"
    >
      {large.map((lines, index) => (
        <Lines key={index} lines={lines} tone="accent" />
      ))}
      <Box flexDirection="column" alignItems="center">
        <Line>
          <Span tone="accent" bold>{`${start} NAME@${address}`}</Span>
          {password !== undefined && columns >= 80 && <Span bold>{`   password: ${password}`}</Span>}
        </Line>
        {password !== undefined && columns < 80 ? (
          <Line bold>password: {password}</Line>
        ) : (
          <Line tone={loopback ? 'warn' : 'muted'}>
            {loopback
              ? firstFitting(columns, LOOPBACK_ADVICE, 'This computer only. For the room, add --host 0.0.0.0')
              : 'Put your own name in place of NAME.'}
          </Line>
        )}
        <Line tone="muted">{firstFitting(columns, `host key ${fingerprint}`, fingerprint)}</Line>
      </Box>
    </Box>
  );
}
