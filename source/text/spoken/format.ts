import { peopleOf, type Turn } from '../../engine/match.ts';
import type { SpokenMove } from '../../engine/speech.ts';
import { listed } from '../../engine/text.ts';
import { KEYS, type KeyName } from '../../presentation/keys.ts';
import { lines } from '../console.ts';
import { formatFor, type OutputFormat } from '../output-format.ts';
import { understand } from './moves.ts';
import { wordsIn } from './names.ts';
import { spokenReport } from './odds.ts';
import { answerRequest, requestsHelp } from './requests.ts';
import { sceneAt } from './scene.ts';
import { drawn, hand, news, options, position } from './sentences.ts';

/** A full stop lets the reader's voice fall. */
function sentences(all: readonly string[]): string {
  return lines(all.map((line) => (/[.?!:]$/.test(line) ? line : `${line}.`)));
}

function keyFor(line: string, keys: readonly KeyName[]): string {
  const typed = wordsIn(line).join(' ');
  const key = keys.find((name) => typed === name || typed === KEYS[name].label);
  return key ? KEYS[key].keys[0] : line;
}

/** One listener's format. It remembers the question that it last asked. */
export function spokenFormat(): OutputFormat {
  let question: { readonly turn: Turn; readonly asked?: readonly SpokenMove[] } | undefined;
  return {
    forPeople: true,
    start: (match) =>
      sentences([
        `${match.game.title}, with ${listed(
          match.players.map(({ name }) => name),
          'and',
        )}`,
      ]),
    turn: (match, turn, viewer) => sentences(news(sceneAt(match, turn, viewer))),
    choice: (match, turn, { seat }) => {
      const scene = sceneAt(match, turn, seat);
      question = undefined;
      return lines([[...drawn(scene), ...options(scene)].join(' ')]);
    },
    end: (...how) =>
      sentences([
        formatFor({})
          .end(...how)
          .trimEnd(),
      ]),
    voice: {
      keyFor,
      report: (report) => sentences(spokenReport(report)),
      recap: (match, turn, viewer) => {
        const scene = sceneAt(match, turn, viewer);
        return sentences([...position(scene), ...hand(scene)]);
      },
      prompt: (match, seat, shared) =>
        shared || peopleOf(match).length === 1 ? 'Your move: ' : `${match.players[seat].name}, your move: `,
      answer: (line, match, turn, viewer) => {
        const answer = answerRequest(line, sceneAt(match, turn, viewer));
        return answer && sentences(answer);
      },
      help: (match, turn, viewer, keys) => [
        ...requestsHelp(sceneAt(match, turn, viewer)),
        `The other commands are ${listed(
          keys.map((key) => KEYS[key].label),
          'and',
        )}.`,
      ],
      understand: (line, match, turn, seat) => {
        const scene = sceneAt(match, turn, seat);
        // Each scene has moves of its own, so one is known again by what it holds.
        const indexOf = (move: SpokenMove): number =>
          scene.moves.findIndex((each) => JSON.stringify(each) === JSON.stringify(move));
        const understood = understand(line, scene, question?.turn === turn ? question.asked : undefined);
        question = 'move' in understood ? undefined : { turn, asked: understood.asked };
        return 'move' in understood ? indexOf(understood.move) : understood.reply;
      },
    },
  };
}
