import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { firstFitting, type Size } from '../../../presentation/fit.ts';
import { Line, Lines } from '../../components/text.tsx';
import type { Invitation } from '../../context/host.ts';
import { type Tone, useTheme } from '../../theme/theme.ts';
import { broken, layOutInvitation, type Typed } from './invitation-layout.ts';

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
  /** Whether the web page's QR code is beside it. */
  readonly hasCode: boolean;
}

function warningsFor({ loopback, web }: Invitation, columns: number): string[] {
  const local = ['This computer only. For the room, add --host 0.0.0.0', 'For the room, add --host 0.0.0.0'];
  return [
    ...(web && !isEncrypted(web) ? [firstFitting(columns, NOT_ENCRYPTED, 'The page is not encrypted.')] : []),
    ...(loopback ? [firstFitting(columns, LOOPBACK_ADVICE, ...local)] : []),
  ];
}

function hostKeyLines(fingerprint: string, columns: number): string[] {
  const named = `host key ${fingerprint}`;
  if (fingerprint.length > columns) return broken(named, Math.min(columns, Math.ceil(named.length / 2)));
  return [firstFitting(columns, `Type yes if it asks about the ${named}`, named, fingerprint)];
}

/** The addresses and the password that let a student in, as large as they can be. */
export function InvitationView({ invitation, hasCode, columns, rows }: InvitationProps): ReactNode {
  const ascii = useTheme().isAscii;
  const { fingerprint, web } = invitation;
  const warnings = warningsFor(invitation, columns);
  const hostKey = hostKeyLines(fingerprint, columns);
  const how = hasCode
    ? 'Scan the code, or open'
    : firstFitting(columns, 'Enlarge this window for a QR code, or open', 'Open');
  const otherRows = warnings.length + hostKey.length + (web ? 1 : 0);
  const { page, command, password } = useMemo(
    // Half blocks have no likeness in ASCII.
    () => layOutInvitation(invitation, { columns, rows: rows - otherRows }, ascii ? [2] : [2, 1]),
    [invitation, columns, rows, otherRows, ascii],
  );
  return (
    <Box
      flexDirection="column"
      alignItems="center"
      width={columns}
      minHeight={rows}
      justifyContent="space-evenly"
    >
      {page && (
        <Box flexDirection="column" alignItems="center">
          <Line>{how}</Line>
          <ToType {...page} tone="key" />
        </Box>
      )}
      <ToType {...command} tone="accent" />
      {password && <ToType {...password} tone="plain" />}
      <Box flexDirection="column" alignItems="center">
        {warnings.map((line) => (
          <Line key={line} tone="warn">
            {line}
          </Line>
        ))}
        <Lines lines={hostKey} tone="muted" />
      </Box>
    </Box>
  );
}
