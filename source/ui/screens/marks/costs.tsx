import type { ReactNode } from 'react';
import { type ClassMarks, NO_BUILD, NO_GAME, shareOf } from '../../../engine/marks.ts';
import { count } from '../../../engine/text.ts';
import { leftIn, rightIn, widest } from '../../../presentation/fit.ts';
import { Panel } from '../../components/panel.tsx';
import { Screen } from '../../components/screen.tsx';
import { Line, Span } from '../../components/text.tsx';
import { useHost } from '../../context/screen.ts';
import { pageKeys } from '../../input/use-keys.ts';

interface CostsProps {
  readonly marks: ClassMarks;
  readonly close: () => void;
}

export function Costs({ marks: { costs, fullPoints }, close }: CostsProps): ReactNode {
  const { quit } = useHost();
  const rows = [NO_BUILD, NO_GAME, ...costs].map(({ title, percent }) => ({
    title,
    points: `-${shareOf(fullPoints, percent)}`,
  }));
  const titleWidth = widest(rows.map(({ title }) => title)) + 2;
  const pointsWidth = widest(rows.map(({ points }) => points));
  return (
    <Screen
      title="Points"
      message={{ text: 'Each costs once. An unchecked row is yours to decide.', tone: 'muted' }}
      bindings={pageKeys('help', { close, quit })}
      justify="center"
      align="center"
    >
      <Panel
        title={`Taken from ${count(fullPoints, 'point')}`}
        columns={titleWidth + pointsWidth + 4}
        rows={rows.length + 2}
      >
        {rows.map(({ title, points }) => (
          <Line key={title}>
            {leftIn(title, titleWidth)}
            <Span bold>{rightIn(points, pointsWidth)}</Span>
          </Line>
        ))}
      </Panel>
    </Screen>
  );
}
