import { Box } from 'ink';
import type { ReactNode } from 'react';
import { range } from '../../../../engine/lists.ts';
import { shorten, widest } from '../../../../presentation/fit.ts';
import { shown } from '../../../../presentation/keys.ts';
import { Card } from '../../../boards/cards/card.tsx';
import { Panel } from '../../../components/panel.tsx';
import { At, Span } from '../../../components/text.tsx';
import { pure } from '../../../graphics/drawing.tsx';
import { CLEAR } from '../../../theme/theme.ts';
import { PLACES } from './held-cards.ts';
import type { HandLayout } from './layout.ts';

const NOTICE_ROWS: number = 4;
const PRESS: string = 'When nobody else is looking, press ';

function Notice({ text, columns }: { readonly text: string; readonly columns: number }): ReactNode {
  const foot = (
    <Box flexGrow={1} justifyContent="center">
      <Span tone="muted">{` or ${shown('openHands')} for open hands `}</Span>
    </Box>
  );
  return (
    <Box backgroundColor={CLEAR}>
      <Panel
        title="Hand-over"
        titleTone="accent"
        tone="accent"
        columns={columns}
        rows={NOTICE_ROWS}
        padding={0}
        foot={foot}
      >
        <Box flexDirection="column" alignItems="center">
          <Span bold>{text}</Span>
          <Span>
            {PRESS}
            <Span tone="key" bold>
              {shown('reveal')}
            </Span>
            .
          </Span>
        </Box>
      </Panel>
    </Box>
  );
}

/** Cards face down, while a computer plays, or the keyboard passes to the person who is named. */
export const HandOver = pure(
  ({
    name,
    card,
    columns,
    rows,
    margin,
    gap,
    tiered,
  }: HandLayout & { readonly name?: string }): ReactNode => {
    const text = shorten(`Pass the keyboard to ${name}.`, columns - 4);
    const width =
      card && !tiered ? Math.min(columns, widest([text, `${PRESS}${shown('reveal')}.`]) + 6) : columns;
    return (
      <Box width={columns} height={rows}>
        <Box marginLeft={margin} columnGap={gap} flexWrap={tiered ? 'wrap' : 'nowrap'}>
          {card && range(PLACES).map((place) => <Card key={place} {...card} />)}
        </Box>
        {name !== undefined && (
          <At x={(columns - width) >> 1} y={card ? rows - NOTICE_ROWS : 0}>
            <Notice text={text} columns={width} />
          </At>
        )}
      </Box>
    );
  },
);
