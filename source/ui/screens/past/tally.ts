import { type Game, LEVELS, type Level } from '../../../engine/game.ts';
import { sum } from '../../../engine/lists.ts';
import { round } from '../../../engine/text.ts';
import { combined, type LeftGame, type RecordedGame } from '../../../room/player-stats.ts';

export interface WinsAndLosses {
  /** A win that k shared counts 1/k. */
  readonly won: number;
  readonly lost: number;
  /** How many of those games are marked. */
  readonly marked: number;
}

/** The player's record at one game. */
export interface GameStats extends WinsAndLosses {
  readonly title: string;
  readonly opponents: readonly (WinsAndLosses & { readonly label: string })[];
  readonly feats: readonly { readonly label: string; readonly figure: number; readonly marked: boolean }[];
  /** A game that never has a choice has no cup. */
  readonly hasCup: boolean;
  /** The strongest level that was beaten without help, in a game with choices. */
  readonly beaten?: Level;
  /** Oldest first. */
  readonly games: readonly RecordedGame[];
}

function scoreOf(games: readonly RecordedGame[]): WinsAndLosses {
  const won = round(sum(games.map(({ won, sharedBy = 1 }) => (won ? 1 / sharedBy : 0))), 1);
  return {
    won,
    lost: round(games.length - won, 1),
    marked: games.filter(({ marks }) => marks.length > 0).length,
  };
}

export function tallyOf(
  { id, title, strategies, feats = [] }: Game,
  stats: readonly RecordedGame[],
  left: readonly LeftGame[] = [],
): GameStats {
  const games = stats.filter(({ game }) => game === id);
  const played = [...games, ...left.filter(({ game }) => game === id)];
  const isUnaided = ({ marks }: LeftGame): boolean => marks.length === 0;
  const skilled = strategies ? games.filter(({ byChance }) => !byChance) : [];
  const lucky = games.filter(({ byChance }) => byChance);
  return {
    ...scoreOf(games),
    title,
    games,
    opponents: strategies
      ? [
          ...LEVELS.map((label) => ({ label, ...scoreOf(skilled.filter(({ level }) => level === label)) })),
          ...(lucky.length > 0 ? [{ label: 'luck', ...scoreOf(lucky) }] : []),
        ]
      : [{ label: 'computer', ...scoreOf(games) }],
    feats: feats.map((feat) => {
      const [figure, alone] = [played, played.filter(isUnaided)].map((some) =>
        combined(
          feat,
          some.map((game) => game.feats[feat.name] ?? 0),
        ),
      );
      return { label: feat.label, figure, marked: figure > alone };
    }),
    hasCup: strategies !== undefined,
    beaten: LEVELS.findLast((each) =>
      skilled.some((game) => isUnaided(game) && game.won && game.level === each),
    ),
  };
}
