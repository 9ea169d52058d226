import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { firstFitting, type Size } from '../../../presentation/fit.ts';
import { Line, Lines } from '../../components/text.tsx';
import type { Invitation } from '../../context/host.ts';
import { type Tone, useTheme } from '../../theme/theme.ts';
import { layOutInvitation, type Typed } from './invitation-layout.ts';

export const LOOPBACK_ADVICE: string =
  'Only this computer can join. To open it to the room, add --host 0.0.0.0';

export const NOT_ENCRYPTED: string = 'The page is not encrypted. For HTTPS, add --cert and --key';

export function isEncrypted({ url }: NonNullable<Invitation['web']>): boolean {
  return url.startsWith('https:');
}

function ToType({ large, small, tone }: Typed & { readonly tone: Tone }): ReactNode {
  return (
    <Box flexDirection="column" alignItems="center">
      {small.map((line, index) => (
        <Line key={index} tone={tone} bold>
          {line}
        </Line>
      ))}
      {large.length > 0 && <Lines lines={large} tone={tone} />}
    </Box>
  );
}

interface InvitationProps extends Size {
  readonly invitation: Invitation;
}

/** The command and the password that let a student in, as large as they can be. */
export function InvitationView({ invitation, columns, rows }: InvitationProps): ReactNode {
  const ascii = useTheme().isAscii;
  const { fingerprint, loopback } = invitation;
  const noteRows = loopback ? 2 : 1;
  const { command, password } = useMemo(
    // Half blocks have no likeness in ASCII.
    () => layOutInvitation(invitation, { columns, rows: rows - noteRows }, ascii ? [2] : [2, 1]),
    [invitation, columns, rows, noteRows, ascii],
  );
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      width={columns}
      minHeight={rows}
      justifyContent="space-evenly"
    >
      <ToType {...command} tone="accent" />
      {password && <ToType {...password} tone="plain" />}
      <Box flexDirection="column" alignItems="center">
        {loopback && (
          <Line tone="warn">
            {firstFitting(columns, LOOPBACK_ADVICE, 'This computer only. For the room, add --host 0.0.0.0')}
          </Line>
        )}
        <Line tone="muted">
          {firstFitting(
            columns,
            `Type yes if it asks about the host key ${fingerprint}`,
            `host key ${fingerprint}`,
            fingerprint,
          )}
        </Line>
      </Box>
    </Box>
  );
}
