import { COUNTED_ROUNDS, type SeasonDays } from './seasons.ts';

/** For each day of a season: null if the member did not play it, or if the viewer may not see it yet. */
export type Days = (number | null)[];

export interface Standing {
  /** Equal points share a rank. */
  rank: number;
  points: number;
  /** The places gained, or if negative lost, through the latest day that has results. */
  movement: number;
  /** The places in `days` of the rounds that were played and do not count. */
  dropped: number[];
}

/**
 * The league points for each of a round's scores: 1, and 1 for each member who scored less or did not play.
 * `field` is how many members the round had, those who played included.
 */
export function pointsFor(scores: number[], field: number): number[] {
  const ascending = scores.toSorted((a, b) => a - b);
  return scores.map((score) => 1 + ascending.indexOf(score) + field - scores.length);
}

/** The worst rounds beyond those that count. Of equal ones, the later are dropped. */
function droppedDays(days: Days, seasonDays: SeasonDays): number[] {
  return [...days.keys()]
    .filter((day) => days[day] !== null)
    .sort((a, b) => days[b]! - days[a]!)
    .slice(COUNTED_ROUNDS[seasonDays])
    .sort((a, b) => a - b);
}

/** A member's points in the table, after the first `dayCount` days of the season. */
export function pointsAfter(days: Days, dayCount: number, seasonDays: SeasonDays): number {
  return days
    .slice(0, dayCount)
    .filter((points) => points !== null)
    .sort((a, b) => b - a)
    .slice(0, COUNTED_ROUNDS[seasonDays])
    .reduce((sum, points) => sum + points, 0);
}

/** Best first. Members with equal points keep the order in which they were given. */
export function tableOf<Member extends { days: Days }>(
  members: Member[],
  seasonDays: SeasonDays,
): (Member & Standing)[] {
  const latestDay = Math.max(
    0,
    ...members.map(({ days }) => days.findLastIndex((points) => points !== null)),
  );
  const before = members.map(({ days }) => pointsAfter(days, latestDay, seasonDays));
  const totals = members.map(({ days }) => pointsAfter(days, seasonDays, seasonDays));
  const [ranksBefore, ranks] = [before, totals].map(ranksOf);
  const wasRanked = before.some((points) => points > 0);
  return members
    .map((member, index) => ({
      ...member,
      rank: ranks[index],
      points: totals[index],
      movement: wasRanked ? ranksBefore[index] - ranks[index] : 0,
      dropped: droppedDays(member.days, seasonDays),
    }))
    .sort((a, b) => a.rank - b.rank);
}

function ranksOf(totals: number[]): number[] {
  const descending = totals.toSorted((a, b) => b - a);
  return totals.map((points) => descending.indexOf(points) + 1);
}
