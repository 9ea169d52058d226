import { graphemes, printable } from '../../../engine/text.ts';
import { fitting, type Size } from '../../../presentation/fit.ts';
import type { Invitation } from '../../context/host.ts';
import { drawn } from '../../graphics/art/font.ts';
import { letteredExactly } from '../../graphics/art/text-font.ts';

type Scale = 1 | 2;

/** Something to type: in large letters if they fit, and always as text. */
export interface Typed {
  readonly large: readonly string[];
  readonly small: readonly string[];
}

export interface InvitationLayout {
  /** The web page's address. */
  readonly page?: Typed;
  readonly command: Typed;
  readonly password?: Typed;
  readonly spareRows: number;
}

/** It names no user, so that there is nothing in it to replace. */
function commandParts({ port, address }: Invitation): string[] {
  return [`ssh -p ${port} `, address];
}

/** Breaks anywhere, and loses nothing. */
export function broken(text: string, columns: number): string[] {
  const line = fitting(graphemes(text), columns).join('');
  return line === text || !line ? [text] : [line, ...broken(text.slice(line.length), columns)];
}

/** In large letters, with a new line only between `parts`. */
function enlarged(parts: readonly string[], scale: Scale, columns: number): string[] | undefined {
  const fits = (text: string): boolean => (letteredExactly(text)?.[0].length ?? Infinity) * scale <= columns;
  const lines: string[] = [];
  for (const part of parts) {
    if (lines.length > 0 && fits(lines.at(-1) + part)) lines[lines.length - 1] += part;
    else lines.push(part);
  }
  if (!lines.every((line) => fits(line.trimEnd()))) return undefined;
  const pictures = lines.flatMap((line) => [letteredExactly(line.trimEnd()) ?? []]);
  return pictures.flatMap((pixels, index) => {
    const isTouching = index > 0 && (scale === 2 || pictures[index - 1].length % 2 === 0);
    return [...(isTouching ? [''] : []), ...drawn(pixels, scale)];
  });
}

/** A password's line ends after a hyphen if it can, and never at a space, which would be lost. */
function enlargedPassword(password: string, scale: Scale, columns: number): string[] | undefined {
  return (
    enlarged(password.split(/(?<=-)(?! )/), scale, columns) ??
    enlarged(password.split(/(?<! )(?! )/), scale, columns)
  );
}

/**
 * The command and the password in one size, the largest that fits, and the page's address too if there is room.
 * A password in another script stays text.
 */
export function layOutInvitation(
  invitation: Invitation,
  { columns, rows }: Size,
  scales: readonly Scale[],
): InvitationLayout {
  const parts = commandParts(invitation);
  const password = invitation.password === undefined ? undefined : printable(invitation.password);
  const hasEndSpace = password !== password?.trim();
  const canEnlarge = password && !hasEndSpace && letteredExactly(password);
  const url = invitation.web?.url;
  const layout = (command: string[], largePassword: string[], page: string[] = []): InvitationLayout => {
    const written = hasEndSpace ? `password, between the quotes: "${password}"` : `password: ${password}`;
    const typed = {
      page: url === undefined ? undefined : { large: page, small: broken(url, columns) },
      command: { large: command, small: broken(parts.join(''), columns) },
      password:
        password === undefined ? undefined : { large: largePassword, small: broken(written, columns) },
    };
    const used = Object.values(typed).flatMap((each) => (each ? [...each.large, ...each.small] : []));
    return { ...typed, spareRows: rows - used.length };
  };
  const layoutsWith = (pageParts: readonly string[]): InvitationLayout[] =>
    scales.flatMap((scale) => {
      const [command, page] = [parts, pageParts].map((each) => enlarged(each, scale, columns));
      const largePassword = canEnlarge ? enlargedPassword(password, scale, columns) : [];
      return command && largePassword && page ? [layout(command, largePassword, page)] : [];
    });
  // A browser supplies "http://" by itself, but not "https://", which may take a line of its own.
  const pageParts = url?.replace('http://', '').split(/(?<=\/\/)/);
  const layouts = [...(pageParts ? layoutsWith(pageParts) : []), ...layoutsWith([])];
  return layouts.find(({ spareRows }) => spareRows >= 0) ?? layout([], []);
}
