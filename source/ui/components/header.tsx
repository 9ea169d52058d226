import { Box, Spacer } from 'ink';
import { memo, type ReactNode } from 'react';
import { firstFitting, isNarrow, widthOf } from '../../presentation/fit.ts';
import { BETWEEN } from './footer.tsx';
import { Span } from './text.tsx';

const BRAND: string = ' MILEPOST ';
const REJOIN: string = 'rejoin ';

export type Facts = readonly (string | false | undefined)[];

interface HeaderText {
  /** On a patch of colour. */
  readonly badge: string;
  readonly title: string;
  readonly info: string;
}

export function rejoinFact(code: string): string {
  return REJOIN + code;
}

function isRejoin(fact: string): boolean {
  return fact.startsWith(REJOIN);
}

/** It is the first to go from a narrow header. */
function isSeed(fact: string): boolean {
  return fact.startsWith('seed ');
}

function hasCode(fact: string): boolean {
  return isRejoin(fact) || /^(table|watching) [A-Z]{4}$/.test(fact);
}

/** The columns that a header has for its facts. */
export function roomForFacts(title: string, columns: number): number {
  return columns - widthOf(isNarrow({ columns }) ? title : BRAND + title) - 4;
}

/** The title stands in the brand's place. A code and the last fact stay, even if the title must go for them. */
function narrowText(
  title: string,
  given: readonly string[],
  own: readonly string[],
  room: number,
): HeaderText {
  const all = given.some(hasCode) ? given : [...given, ...own];
  const facts = [...all.filter(isSeed), ...all.filter((fact) => !isSeed(fact))];
  const fewer = facts.map((_, from) => facts.filter((fact, at) => at >= from || hasCode(fact)).join(BETWEEN));
  const least = fewer.at(-1) ?? '';
  const info = firstFitting(room, ...fewer, least.replace(REJOIN, ''));
  if (widthOf(info) > room && facts.some(hasCode)) return { badge: '', title: '', info: least };
  return { badge: ` ${title} `, title: '', info: firstFitting(room, info, '') };
}

/** What the header has room for. A student's code is there if the connection drops, unless the facts have one. */
export function headerText(
  title: string,
  facts: Facts,
  code: string | undefined,
  columns: number,
): HeaderText {
  const given = facts.flatMap((fact) => fact || []);
  const own = code && !given.some(isRejoin) ? [rejoinFact(code)] : [];
  const room = roomForFacts(title, columns);
  if (isNarrow({ columns })) return narrowText(title, given, own, room);
  const fewer = given.map((_, from) => given.slice(from).join(BETWEEN));
  return { badge: BRAND, title, info: firstFitting(room, [...given, ...own].join(BETWEEN), ...fewer, '') };
}

export const Header = memo(
  ({ badge, title, info }: HeaderText): ReactNode => (
    <Box paddingRight={1}>
      <Span tone="accent" bold inverse>
        {badge}
      </Span>
      <Span bold>{` ${title}`}</Span>
      <Spacer />
      <Span tone="muted">{info}</Span>
    </Box>
  ),
);
