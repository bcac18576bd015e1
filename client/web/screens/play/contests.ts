// The kinds of contest in which a player has one attempt, each under the query that asks for it.
import type { Contest } from './contest/contest.ts';
import type { Plan } from './plan.ts';

type Context = Plan['context'];

interface Kind {
  /** Where a game's context keeps the contest's id. */
  field: Extract<keyof Context, `${string}Id`>;
  load: () => Promise<{ contest: Contest }>;
}

const CONTESTS: Record<string, Kind> = {
  challenge: { field: 'challengeId', load: () => import('./contest/challenge-contest.ts') },
  duel: { field: 'duelId', load: () => import('./contest/duel-contest.ts') },
  round: { field: 'roundId', load: () => import('./round/round-contest.ts') },
};

/** The context of the attempt that an address asks for, if it asks for one. */
export function attemptAskedBy(query: URLSearchParams): Context | undefined {
  const [name, kind] = Object.entries(CONTESTS).find(([each]) => query.get(each)) ?? [];
  return kind && { [kind.field]: query.get(name!)!.trim().toLowerCase() };
}

/** The contest that a game is an attempt at, if it is one. */
export async function contestOf(context: Context): Promise<{ contest: Contest; id: string } | undefined> {
  const kind = Object.values(CONTESTS).find(({ field }) => context[field]);
  return kind && { contest: (await kind.load()).contest, id: context[kind.field]! };
}

export const isAttempt = (context: Context): boolean =>
  Object.values(CONTESTS).some(({ field }) => context[field]);
