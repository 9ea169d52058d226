import { Box } from 'ink';
import type { ReactNode } from 'react';
import type { Size } from '../../../../presentation/fit.ts';
import { Card } from '../../../boards/cards/card.tsx';
import { KINDS } from '../../../boards/cards/face.ts';
import { At, Lines, Span } from '../../../components/text.tsx';
import { pure } from '../../../graphics/drawing.tsx';
import { useTheme } from '../../../theme/theme.ts';
import type { HeldCard } from './held-cards.ts';
import { type HandLayout, LIST_ROWS, labelOf, listLayout, NEW } from './layout.ts';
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
}

/** A card that cannot be played lies lower. A selected one has bars in the gaps on both sides. */
const CardInHand = pure(({ digit, isNew, ...card }: CardInHandProps): ReactNode => {
  const marked = useTheme().solid && card.selected;
  return (
    <Box marginTop={card.dull ? 1 : 0} flexShrink={0}>
      <Card {...card} corner={`${marked ? '▶ ' : ''}${digit}`} tag={isNew ? NEW : undefined} />
      {marked &&
        [-1, card.columns].map((x) => (
          <At key={x} x={x} columns={1}>
            <Lines lines={Array(card.rows).fill('┃')} tone="accent" bold />
          </At>
        ))}
    </Box>
  );
});

function CardList({ cards, selected, columns }: HandProps): ReactNode {
  const { margin, gap } = listLayout(cards, columns);
  return (
    <Box
      flexDirection="column"
      flexWrap="wrap"
      alignItems="flex-start"
      height={LIST_ROWS}
      marginLeft={margin}
      columnGap={gap}
    >
      {cards.map((card, place) => (
        <Span key={place} tone={KINDS[card.face.kind].tone} bold={!card.whyNot} inverse={place === selected}>
          {labelOf(card, place, columns)}
        </Span>
      ))}
    </Box>
  );
}

/** The viewer's cards, each with its key, above the reasons why some cannot be played. */
export const Hand = pure((props: HandProps): ReactNode => {
  const { cards, selected, card, columns, margin, gap, noteRows, explains } = props;
  return (
    <Box flexDirection="column" width={columns}>
      {card ? (
        <Box height={card.rows + 1} marginLeft={margin} gap={gap}>
          {cards.map(({ face, isNew, whyNot }, place) => (
            <CardInHand
              key={place}
              {...card}
              face={face}
              digit={place + 1}
              isNew={isNew}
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
