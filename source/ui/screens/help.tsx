import { Box } from 'ink';
import { type ReactNode, useState } from 'react';
import type { Game, Topic } from '../../engine/game.ts';
import { GAMES } from '../../games/index.ts';
import { leftIn, widest, wrap } from '../fit.ts';
import { directionOf, KEYS, type KeyName, shown } from '../keys.ts';
import { cycled } from '../widgets/form.tsx';
import { Screen, useBodySize } from '../widgets/screen.tsx';
import { useScroll } from '../widgets/scroll.ts';
import { Line, Span } from '../widgets/text.tsx';

type Page = Pick<Game, 'title' | 'guide'>;

const PAGE_WIDTH: number = 78;

const KEYS_PAGE: Page = {
  title: 'Keys',
  guide: [
    {
      heading: 'In a game. The bottom line shows those that work just now.',
      text: Object.entries(KEYS).flatMap(([name, { help }]) =>
        help ? [[shown(name as KeyName), help] as const] : [],
      ),
    },
  ],
};

function linesOf(topics: readonly Topic[], width: number): ReactNode[] {
  return topics.flatMap(({ heading, text }, index) => {
    const termWidth = widest(text.flatMap((part) => (typeof part === 'string' ? [] : [part[0]]))) + 2;
    const body = text.flatMap((part): ReactNode[] =>
      typeof part === 'string'
        ? wrap(part, width)
        : wrap(part[1], width - termWidth).map((line, row) => (
            <Span key={row}>
              <Span tone="key">{leftIn(row === 0 ? part[0] : '', termWidth)}</Span>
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

interface HelpScreenProps {
  /** The game being played, whose rules come first. */
  readonly game?: Game;
  readonly close: () => void;
  readonly quit: () => void;
}

export function HelpScreen({ game, close, quit }: HelpScreenProps): ReactNode {
  const pages = [...(game ? [game] : GAMES), KEYS_PAGE];
  const [page, setPage] = useState(pages[0]);
  const body = useBodySize();
  const rows = body.rows - 2;
  const width = Math.min(body.columns - 2, PAGE_WIDTH);
  const sideBySide = game !== undefined && body.columns >= 2 * PAGE_WIDTH + 6;
  const texts = (sideBySide ? pages : [page]).map(({ guide }) => linesOf(guide, width));
  const { first, position, bindings, rewind } = useScroll(
    Math.max(...texts.map((lines) => lines.length)),
    rows,
    0,
  );
  const turn = (direction: number): void => {
    setPage(cycled(pages, page, direction));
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
          label: game ? (page === game ? 'keys' : 'rules') : 'other pages',
          run: (pressed) => turn(directionOf('change', pressed)),
        },
        { key: 'switch', quiet: true, run: (pressed) => turn(directionOf('switch', pressed)) },
        ...bindings,
        { key: 'close', run: close },
        { key: 'help', quiet: true, run: close },
        { key: 'submit', quiet: true, run: close },
        { key: 'quit', run: quit },
      ]}
    >
      <Line>
        {pages.map((each) => (
          <Span
            key={each.title}
            tone={each === page || sideBySide ? 'accent' : 'muted'}
            bold={each === page}
            inverse={each === page && !sideBySide}
          >
            {each === page && !sideBySide ? ` ▸ ${each.title} ` : `  ${each.title}  `}
          </Span>
        ))}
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
