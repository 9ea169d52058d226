import { Box } from 'ink';
import { type ReactNode, useMemo, useState } from 'react';
import type { Topic } from '../../../engine/game.ts';
import { sentence } from '../../../engine/text.ts';
import { GAMES } from '../../../games/index.ts';
import { rulesInWords } from '../../../presentation/class/lesson-words.ts';
import { hasKey } from '../../../presentation/commands.ts';
import { isNarrow, leftIn, widest, wrap } from '../../../presentation/fit.ts';
import { directionOf, KEYS, type KeyName, shown } from '../../../presentation/keys.ts';
import type { Access } from '../../../room/access.ts';
import { boardOf, isPlayedFromHand } from '../../boards/index.ts';
import { cycled } from '../../components/form.tsx';
import { Screen, useBodySize } from '../../components/screen.tsx';
import { useScroll } from '../../components/scroll.ts';
import { Line, Span } from '../../components/text.tsx';
import { planAt } from '../../context/host.ts';
import { useGivenRules, useHost } from '../../context/screen.ts';
import { type PageProps, pageKeys } from '../../input/use-keys.ts';

export interface Page {
  readonly title: string;
  readonly guide: readonly Topic[];
}

const PAGE_WIDTH: number = 78;

function keysIn(access: Access | undefined): KeyName[] {
  const all = Object.keys(KEYS) as KeyName[];
  if (!access) return all;
  const { match } = access.session;
  const board = { holdsCards: isPlayedFromHand(match), keys: boardOf(match.game).keys };
  return all.filter((name) => hasKey(access, name, board));
}

function keysPage(access: Access | undefined): Page {
  const text = keysIn(access).flatMap((name) => {
    const { help } = KEYS[name];
    return help ? [[shown(name), help] as const] : [];
  });
  return {
    title: 'Keys',
    guide: [{ heading: 'In a game. The bottom line shows those that work just now.', text }],
  };
}

/** A term has its own line, over what is said of it. */
function stacked([term, meaning]: readonly [string, string], width: number): ReactNode[] {
  const terms = wrap(term, width).map((line) => (
    <Span key={line} tone="key">
      {line}
    </Span>
  ));
  return [...terms, ...wrap(meaning, width - 2).map((line) => `  ${line}`)];
}

function linesOf(topics: readonly Topic[], width: number, narrow: boolean): ReactNode[] {
  return topics.flatMap(({ heading, text }, index) => {
    const terms = text.flatMap((part) => (typeof part === 'string' ? [] : [part[0]]));
    const termWidth = Math.min(widest(terms), width >> 1) + 2;
    const body = text.flatMap((part): ReactNode[] =>
      typeof part === 'string'
        ? wrap(part, width)
        : narrow && termWidth > width / 3
          ? stacked(part, width)
          : wrap(part[1], width - termWidth).map((line, row) => (
              <Span key={row}>
                <Span tone="key">{`${leftIn(row === 0 ? part[0] : '', termWidth - 2)}  `}</Span>
                {line}
              </Span>
            )),
    );
    const title = wrap(heading, width).map((line) => (
      <Span key={line} tone="accent" bold>
        {line}
      </Span>
    ));
    return [...(index > 0 ? [''] : []), ...title, ...body];
  });
}

interface HelpScreenProps extends PageProps {
  /** The game being played, whose rules in force and whose keys are shown. */
  readonly access?: Access;
  readonly firstPage?: Page;
}

export function HelpScreen({ access, firstPage, close, quit }: HelpScreenProps): ReactNode {
  const match = access?.session.match;
  const host = useHost();
  const given = useGivenRules();
  const pages = useMemo(() => {
    const plans = match
      ? [{ ...match, seats: match.players.length }]
      : GAMES.map((game) => planAt(host, game));
    return [
      ...(firstPage ? [firstPage] : []),
      ...plans.map(({ game, ...setup }) => {
        const isClasses = given.get(game) === setup.options;
        const ofClass = { heading: "The class's rules", text: [sentence(rulesInWords(game, setup.options))] };
        return { title: game.title, guide: [...(isClasses ? [ofClass] : []), ...game.guide(setup)] };
      }),
      keysPage(access),
    ];
  }, [host, access, match, firstPage, given]);
  const [title, setTitle] = useState(pages[0].title);
  const keys = pages[pages.length - 1];
  const page = pages.find((each) => each.title === title) ?? keys;
  const body = useBodySize();
  const rows = body.rows - 2;
  const width = Math.min(body.columns - 2, PAGE_WIDTH);
  const sideBySide = match !== undefined && body.columns >= 2 * PAGE_WIDTH + 6;
  const texts = (sideBySide ? pages : [page]).map(({ guide }) => linesOf(guide, width, isNarrow(body)));
  const { first, position, bindings, rewind } = useScroll(
    Math.max(...texts.map((lines) => lines.length)),
    rows,
    0,
  );
  const turn = (direction: number): void => {
    setTitle(cycled(pages, page, direction).title);
    rewind();
  };
  return (
    <Screen
      title="How to play"
      align="center"
      message={{ text: position ?? '', tone: 'muted' }}
      bindings={[
        !sideBySide && {
          key: 'change',
          label: match ? (page === keys ? 'rules' : 'keys') : 'other pages',
          run: (pressed) => turn(directionOf('change', pressed)),
        },
        { key: 'switch', quiet: true, run: (pressed) => turn(directionOf('switch', pressed)) },
        ...bindings,
        { key: 'submit', quiet: true, run: close },
        ...pageKeys('help', { close, quit }),
      ]}
    >
      <Line>
        {(isNarrow(body) ? [page] : pages).map((each) => (
          <Span
            key={each.title}
            tone={each === page || sideBySide ? 'accent' : 'muted'}
            bold={each === page}
            inverse={each === page && !sideBySide}
          >
            {each === page && !sideBySide ? ` ▸ ${each.title} ` : `  ${each.title}  `}
          </Span>
        ))}
        {isNarrow(body) && <Span tone="muted">{`  page ${pages.indexOf(page) + 1} of ${pages.length}`}</Span>}
      </Line>
      <Line />
      <Box columnGap={4}>
        {texts.map((lines, pane) => (
          <Box key={pane} flexDirection="column" width={width}>
            {lines.slice(first, first + rows).map((line, row) => (
              <Line key={row}>{line}</Line>
            ))}
          </Box>
        ))}
      </Box>
    </Screen>
  );
}
