// A player's last few scores in each kind of game, by which they can judge a stake.
import { parseMazeName } from '../../shared/maze-game/mazes/names.ts';
import { modeOf, type Terms } from '../../shared/maze-game/play-modes.ts';
import type { PlayedRun, RecentGame, Tallies } from './schema.ts';

const GAMES_KEPT = 10;

/** Scores compare within a mode. In Hunter they grow with the maze, so each size is a kind of its own. */
function kindOf(terms: Terms): string | undefined {
  const maze = parseMazeName(terms.maze);
  const mode = modeOf(terms);
  if (!mode || mode === 'tour') return undefined;
  return maze?.kind === 'generated' ? `${mode}/${maze.cols}x${maze.rows}` : mode;
}

const newestFirst = (a: RecentGame, b: RecentGame): number =>
  Date.parse(b.playedAt) - Date.parse(a.playedAt) || (a.id < b.id ? 1 : -1);

/** Runs may come in any order, and more than once. A relaxed one says nothing of an attempt at full speed. */
export function tallyRecentGame({ recentGames }: Tallies, { run, playedAt }: PlayedRun): void {
  const kind = kindOf(run);
  if (!kind || run.relaxed) return;
  const others = (recentGames[kind] ?? []).filter(({ id }) => id !== run.id);
  const game = { id: run.id, score: run.score, playedAt };
  recentGames[kind] = [...others, game].sort(newestFirst).slice(0, GAMES_KEPT);
}

/** Of the player's last `games` on terms like these, how many `reached` the stake. */
export function formAgainst(
  { recentGames }: Pick<Tallies, 'recentGames'>,
  terms: Terms & { stake: number },
): { reached: number; games: number } {
  const games = recentGames[kindOf(terms) ?? ''] ?? [];
  return { reached: games.filter(({ score }) => score >= terms.stake).length, games: games.length };
}
