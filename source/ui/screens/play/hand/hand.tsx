import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../../../presentation/fit.ts';
import { Card } from '../../../boards/cards/card.tsx';
import { KINDS } from '../../../boards/cards/face.ts';
import { At, Lines, Span } from '../../../components/text.tsx';
import { pure } from '../../../graphics/drawing.tsx';
import { useTheme } from '../../../theme/theme.ts';
import type { HeldCard } from './held-cards.ts';
import { type HandLayout, listLayout, listRows, NEW } from './layout.ts';
import { Reasons } from './reasons.tsx';

interface HandProps extends HandLayout {
  readonly cards: readonly HeldCard[];
  readonly selected?: number;
  /** Whether the reasons show. */
  readonly explains: boolean;
}

interface CardInHandProps extends Size, Pick<HeldCard, 'face' | 'isNew'> {
  readonly digit: number;
  readonly dull: boolean;
  readonly selected: boolean;
  readonly tiered?: boolean;
}

/** In one row, a card that cannot be played lies lower. A selected one has a bar in each gap that it is sure of. */
const CardInHand = pure(({ digit, isNew, tiered, ...card }: CardInHandProps): ReactNode => {
  const marked = useTheme().solid && card.selected;
  return (
    <Box marginTop={card.dull && !tiered ? 1 : 0} flexShrink={0}>
      <Card {...card} corner={`${marked ? '▶ ' : ''}${digit}`} tag={isNew ? NEW : undefined} />
      {marked &&
        (tiered ? [card.columns] : [-1, card.columns]).map((x) => (
          <At key={x} x={x} columns={1}>
            <Lines lines={Array(card.rows).fill('┃')} tone="accent" bold />
          </At>
        ))}
    </Box>
  );
});

function CardList({ cards, selected, columns }: HandProps): ReactNode {
  const { labels, margin, gap } = listLayout(cards, columns);
  return (
    <Box
      flexDirection="column"
      flexWrap="wrap"
      alignItems="flex-start"
      height={listRows(columns)}
      marginLeft={margin}
      columnGap={gap}
    >
      {cards.map((card, place) => (
        <Span key={place} tone={KINDS[card.face.kind].tone} bold={!card.whyNot} inverse={place === selected}>
          {labels[place]}
        </Span>
      ))}
    </Box>
  );
}

/** The viewer's cards, each with its key, above the reasons why some cannot be played. */
export const Hand = pure((props: HandProps): ReactNode => {
  const { cards, selected, card, columns, rows, margin, gap, tiered, noteRows, explains } = props;
  return (
    <Box flexDirection="column" width={columns}>
      {card ? (
        <Box
          height={rows - noteRows}
          marginLeft={margin}
          columnGap={gap}
          flexWrap={tiered ? 'wrap' : 'nowrap'}
        >
          {cards.map(({ face, isNew, whyNot }, place) => (
            <CardInHand
              key={place}
              {...card}
              face={face}
              digit={place + 1}
              isNew={isNew}
              tiered={tiered}
              dull={Boolean(whyNot)}
              selected={place === selected}
            />
          ))}
        </Box>
      ) : (
        <CardList {...props} />
      )}
      {explains && <Reasons cards={cards} selected={selected} columns={columns} rows={noteRows} />}
    </Box>
  );
});
