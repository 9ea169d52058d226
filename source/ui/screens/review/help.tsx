import type { ReactNode } from 'react';
import type { PageProps } from '../../input/use-keys.ts';
import { HelpScreen, type Page } from '../menus/help.tsx';

const PAGE: Page = {
  title: 'Review',
  guide: [
    {
      heading: "The review's words",
      text: [
        ['chance', 'How often you would win from here. A point is one win in 100 games.'],
        ['the start', 'It can be above an even share, since going first helps.'],
        ['luck', 'What the deal, the draws and the dice did to your chance.'],
        ['choices', 'What your moves lost against the best ones. Rivals gain it.'],
        ['mistake', 'A move that was clearly worse than another, judged only on what you could see.'],
        ['big swing', 'One of the turns that moved the chance most.'],
        [
          'all hands known',
          "The graph sees everybody's cards, as no player could. So it may hardly move at a mistake.",
        ],
      ],
    },
  ],
};

export function ReviewHelp(page: PageProps): ReactNode {
  return <HelpScreen firstPage={PAGE} {...page} />;
}
