import type { Viewer } from '../../engine/game.ts';
import { type Match, namesOf, peopleOf, type Turn } from '../../engine/match.ts';
import type { SpokenMove } from '../../engine/speech.ts';
import { listed, printable } from '../../engine/text.ts';
import { dailyLines } from '../../presentation/daily-words.ts';
import { hintLines } from '../../presentation/hint-words.ts';
import { KEYS, type KeyName } from '../../presentation/keys.ts';
import { lines, type OutputFormat } from '../formats/format.ts';
import { GOING_BACK, PLAIN } from '../formats/plain.ts';
import { understand } from './moves.ts';
import { wordsIn } from './names.ts';
import { answerRequest, requestsHelp } from './requests.ts';
import { sceneAt } from './scene.ts';
import { drawn, hand, news, options, position, spokenReport } from './sentences.ts';

const GO_ON: RegExp = /^\s*(roll|draw|go|go on|next)?\s*$/i;

/** A screen reader needs a full stop to end a sentence. */
function sentences(all: readonly string[]): string {
  return lines(all.map((line) => (/[.?!:]$/.test(line) ? line : `${line}.`)));
}

function keyFor(line: string, commands: readonly KeyName[]): string {
  const typed = wordsIn(line).join(' ');
  const key = commands.find((name) => typed === name || typed === KEYS[name].label);
  return key ? KEYS[key].keys[0] : line;
}

function answer(line: string, match: Match, turn: Turn, viewer: Viewer): string | undefined {
  const said = answerRequest(line, sceneAt(match, turn, viewer));
  return said && sentences(said);
}

function help(match: Match, turn: Turn, viewer: Viewer, commands: readonly KeyName[]): string[] {
  const labels = commands.map((key) => KEYS[key].label);
  return [...requestsHelp(sceneAt(match, turn, viewer)), `The other commands are ${listed(labels, 'and')}.`];
}

/** One listener's format. It remembers the moves that it last asked about, as in "Do you mean...?" */
export function spokenFormat(): OutputFormat {
  let pending: { readonly turn: Turn; readonly asked?: readonly SpokenMove[] } | undefined;
  return {
    converses: true,
    isSpoken: true,
    instructions: {
      goOnKey: 'Enter',
      choose: 'Type the name of your move',
      helpAndQuit: 'type help for more, or quit.',
    },
    start: (match) => sentences([`${match.game.title}, with ${listed(namesOf(match), 'and')}`]),
    turn: (match, turn, viewer) => sentences(news(sceneAt(match, turn, viewer))),
    jump: (match, turn, viewer, wentBack) => {
      const scene = sceneAt(match, turn, viewer);
      const recap = turn.number > 0 ? [...position(scene), ...hand(scene)] : [];
      return (wentBack ? GOING_BACK : '') + sentences([...news(scene), ...recap]);
    },
    end: (...how) => sentences([PLAIN.end(...how).trimEnd()]),
    remark: PLAIN.remark,
    daily: (result) => sentences(dailyLines(result)),
    offer: ({ match, turn, choice }) => {
      const scene = sceneAt(match, turn, choice.seat);
      pending = undefined;
      return lines([[...drawn(scene), ...options(scene)].join(' ')]);
    },
    prompt: ({ match, choice }, shared) =>
      shared || peopleOf(match).length === 1
        ? 'Your move: '
        : `${match.players[choice.seat].name}, your move: `,
    echo: (line) => `${printable(line)}\n`,
    understand: (line, { match, turn, choice }) => {
      const scene = sceneAt(match, turn, choice.seat);
      const understood = understand(line, scene, pending?.turn === turn ? pending.asked : undefined);
      pending = 'move' in understood ? undefined : { turn, asked: understood.asked };
      if (!('move' in understood)) return { reply: understood.reply };
      // Each scene has moves of its own, so one is known again by what it holds.
      return scene.moves.findIndex((each) => JSON.stringify(each) === JSON.stringify(understood.move));
    },
    // A request that is misspelt must not take a turn.
    whyNotGoOn: (line) => (GO_ON.test(line) ? undefined : 'Press Enter to go on, or type help.'),
    keyFor,
    answer,
    help,
    hint: hintLines,
    report: (report) => sentences(spokenReport(report)),
    replayNames: () => '',
    replayChoice: () => '',
    replayAnswer: (line, match, turn) =>
      line.trim() ? (answer(line, match, turn, null) ?? lines(help(match, turn, null, ['quit']))) : undefined,
  };
}
