import type { LessonState } from '../../../classroom/lesson.ts';
import { LIST_DELAY_MS } from '../../../presentation/class/describe.ts';
import { useClass, useSharedPart } from '../../context/screen.ts';
import type { Entry } from '../menus/menu-screen.tsx';

function hasBegun({ question, pools }: LessonState): boolean {
  return question !== undefined || pools.length > 0;
}

/** What the lobby shows first during a lesson: the way into its round, or else a line that says to wait. */
export function useLessonFirst(): { readonly entry?: Entry; readonly lead?: string } {
  const { classroom, me } = useClass();
  const isOn = useSharedPart(classroom.lesson, hasBegun, LIST_DELAY_MS);
  const round = useSharedPart(classroom.lesson, (state) => state.round, LIST_DELAY_MS);
  const place = classroom.placeInRound(me);
  if (!round || !place) return isOn ? { lead: 'The lesson is on. Wait here to go on.' } : {};
  const common = { id: 'lesson', heading: 'The lesson is on:' };
  const entry: Entry =
    place === 'latecomer'
      ? {
          ...common,
          label: 'Join the round',
          about: `the class is playing ${round.game.title}`,
          run: () => classroom.seatLatecomer(me),
        }
      : {
          ...common,
          label: 'Back to your seat',
          about: `${round.game.title}, at table ${place.code}`,
          run: () => classroom.join(me, place.code),
        };
  return { entry };
}
