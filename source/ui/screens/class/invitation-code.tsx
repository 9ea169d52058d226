import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import type { Size } from '../../../presentation/fit.ts';
import { Area } from '../../components/text.tsx';
import type { Invitation } from '../../context/host.ts';
import { fitQrCode, QrCode } from '../../graphics/qr-code.ts';
import { useTheme } from '../../theme/theme.ts';
import { InvitationView } from './invitation.tsx';

/** In columns: enough beside the code for the command, on one line. */
const LEAST_BESIDE: number = 34;

/** A browser never sends the fragment, so the password is in no request for the page. */
function linkFor({ web, password }: Invitation): string | undefined {
  return web && `${web.url}/${password === undefined ? '' : `#${encodeURIComponent(password)}`}`;
}

interface Props extends Size {
  readonly invitation: Invitation;
  /** What goes beside the code. `words` gives the invitation in words, in so many rows. */
  readonly children?: (words: (rows: number) => ReactNode) => ReactNode;
}

/** The whole invitation. With a web page, its QR code takes the full height, and all else goes beside it. */
export function InvitationWithCode({ invitation, columns, rows, children }: Props): ReactNode {
  const { isAscii } = useTheme();
  const link = linkFor(invitation);
  const code = useMemo(
    () =>
      link === undefined
        ? undefined
        : fitQrCode(link, { columns: columns - LEAST_BESIDE - 2, rows }, isAscii),
    [link, columns, rows, isAscii],
  );
  const beside = code ? columns - code.columns - 2 : columns;
  const words = (height: number): ReactNode => (
    <InvitationView invitation={invitation} columns={beside} rows={height} hasCode={code !== undefined} />
  );
  return (
    <Box alignItems="center">
      {code && (
        <Box marginX={1} flexShrink={0}>
          <QrCode {...code} />
        </Box>
      )}
      <Area columns={beside} rows={rows}>
        {children ? children(words) : words(rows)}
      </Area>
    </Box>
  );
}
