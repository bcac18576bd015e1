/** Fewer show no trend. */
const MIN_ROUNDS_TO_IMPROVE = 3;

export interface Contender {
  /** Of the rounds that they played in the season, in order. */
  scores: number[];
}

export interface Trophies<Member> {
  champion?: Member;
  mostImproved?: Member;
}

export const totalOf = (scores: number[]): number => scores.reduce((sum, score) => sum + score, 0);

/**
 * How the later half of a member's scores compares with the earlier, from -1 to 1. It is relative, so the
 * weakest player has as good a chance as any.
 */
export function improvementOf(scores: number[]): number {
  if (scores.length < MIN_ROUNDS_TO_IMPROVE) return 0;
  const half = Math.floor(scores.length / 2);
  const [earlier, later] = [scores.slice(0, half), scores.slice(-half)].map(totalOf);
  return later === earlier ? 0 : (later - earlier) / (later + earlier);
}

/** From a season's table, best first. It takes two players to make a contest, and nobody gets both trophies. */
export function trophiesOf<Member extends Contender>(table: Member[]): Trophies<Member> {
  const [champion, ...others] = table.filter(({ scores }) => scores.length > 0);
  if (others.length === 0) return {};
  const [mostImproved] = others
    .filter(({ scores }) => improvementOf(scores) > 0)
    .sort((a, b) => improvementOf(b.scores) - improvementOf(a.scores));
  return { champion, mostImproved };
}
