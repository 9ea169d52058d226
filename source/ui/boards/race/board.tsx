import { Box } from 'ink';
import { type ReactNode, useMemo } from 'react';
import { type RaceKinds, winnerOf } from '../../../games/race/rules.ts';
import { isNarrow } from '../../../presentation/fit.ts';
import { Area, Column } from '../../components/text.tsx';
import { useSize } from '../../context/screen.ts';
import { useTheme } from '../../theme/theme.ts';
import { type BoardProps, placeInHand } from '../board.ts';
import { MileageBar } from '../road/mileage-bar.tsx';
import { Road } from '../road/road.tsx';
import { LANDED, playedIn, seatsAt } from './animation-state.ts';
import { Deck, DrawnCard, EarlierCards, PlayedCard } from './cards.tsx';
import { Dashboard } from './dashboard.tsx';
import { raceLayout } from './layout.ts';
import { linesFor, Sentences } from './sentences.tsx';

export function RaceBoard(props: BoardProps<RaceKinds>): ReactNode {
  const { view, events, names, progress, hand, log, eventsBackTo } = props;
  const { goal } = view.course;
  const size = useSize();
  const { columns } = size;
  const over = progress === 1 && winnerOf(view) >= 0;
  const layout = raceLayout({ columns, rows: size.rows - (hand?.rows ?? 0) }, useTheme().solid, over);
  const { dashboardRows, roadRows, textRows, gap, piles, sentences, logColumns } = layout;
  const seats = seatsAt(props);
  const [played] = playedIn(events);
  const held = placeInHand(size, hand);
  const isFlying = played && progress < LANDED;
  const lines = useMemo(
    () => linesFor({ columns: sentences.columns, rows: textRows }, { view, names }, played),
    [sentences.columns, textRows, view, names, played],
  );
  const sentenceRows = Math.max(sentences.rows, lines.length);
  const earlier = textRows > sentenceRows && (
    <Area columns={logColumns} rows={textRows - sentenceRows}>
      {log ?? <EarlierCards eventsBackTo={eventsBackTo} names={names} />}
    </Area>
  );
  return (
    <Box flexDirection="column" width={columns} height={size.rows} overflow="hidden">
      <Box flexShrink={0} justifyContent="space-between">
        {seats.map(({ driver }, seat) => (
          <Dashboard
            key={seat}
            {...driver}
            goal={goal}
            // Narrow ones are of one width, or a column would give them different instruments.
            columns={(columns + (isNarrow(size) ? 0 : seat)) >> 1}
            rows={dashboardRows}
          />
        ))}
      </Box>
      <Road columns={columns} rows={roadRows} goal={goal} graphed>
        {seats.map(({ onRoad }, seat) => (
          <MileageBar key={seat} car={onRoad} goal={goal} />
        ))}
      </Road>
      <Box flexDirection="column" marginTop={gap} height={textRows}>
        <Box paddingLeft={1}>
          {piles && (
            <Box height={piles.card.rows} columnGap={1} marginRight={2}>
              {piles.deck && piles.isDeckBeside && <Deck {...piles.deck} />}
              <DrawnCard {...piles.card} played={isFlying ? undefined : played} />
            </Box>
          )}
          <Column>
            <Box height={Math.min(sentenceRows, textRows)} columnGap={1} alignItems="flex-start">
              <Sentences columns={sentences.columns} lines={isFlying ? [] : lines} />
              {piles?.deck && !piles.isDeckBeside && <Deck {...piles.deck} />}
            </Box>
            {logColumns < columns && earlier}
          </Column>
        </Box>
        {logColumns === columns && earlier}
      </Box>
      {hand?.element}
      {isFlying && <PlayedCard played={played} share={progress / LANDED} layout={layout} held={held} />}
    </Box>
  );
}
