// What gives a player at any place in the table something to play for.

/** How many of the latest rounds are set against as many before them. */
const RECENT_ROUNDS = 3;

interface Row {
  username: string;
  points: number;
}

export interface NearestRival {
  username: string;
  /** The player's lead, in points. */
  gap: number;
}

/** The member who is next to catch, or for a leader the one who is next behind. */
export function nearestRival(table: Row[], me: string): NearestRival | undefined {
  const own = table.find(({ username }) => username === me);
  if (!own) return undefined;
  const others = table.filter((row) => row !== own);
  const rival = others.findLast(({ points }) => points >= own.points) ?? others.at(0);
  return rival && { username: rival.username, gap: own.points - rival.points };
}

const mean = (scores: number[]): number => scores.reduce((sum, score) => sum + score, 0) / scores.length;

/** From two scores or more, the oldest first. `rise` is a share of the earlier average, and 0 for none. */
export function trendOf(scores: number[]): { average: number; rise: number } {
  const count = Math.min(RECENT_ROUNDS, Math.floor(scores.length / 2));
  const [earlier, recent] = [mean(scores.slice(-2 * count, -count)), mean(scores.slice(-count))];
  const rise = earlier > 0 ? Math.max(0, Math.round(100 * (recent / earlier - 1)) / 100) : 0;
  return { average: Math.round(recent), rise };
}
