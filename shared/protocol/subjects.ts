// A deferred mutation holds back only the later ones that share a subject with it. A subject is an id or a
// username, and neither can look like the other.

import type { Mutation, MutationOf, MutationType } from './mutations.ts';
import { ID_PATTERN, USERNAME_PATTERN, usernameKey } from './names.ts';

const MAX_POSSIBLE_SUBJECTS = 100;

const inLeague = ({ leagueId }: { leagueId: string }): string[] => [leagueId];

const NAMED_BY: { [Type in MutationType]: (mutation: MutationOf<Type>) => (string | null)[] } = {
  'run.record': ({ run }) => [run.id],
  'challenge.send': ({ challengeId, runId, to }) => [challengeId, runId, to],
  'challenge.accept': ({ challengeId }) => [challengeId],
  'challenge.decline': ({ challengeId }) => [challengeId],
  'challenge.cancel': ({ challengeId }) => [challengeId],
  'notification.read': () => [],
  'player.block': ({ username }) => [username],
  'player.unblock': ({ username }) => [username],
  // Any fixed subject keeps one update from overtaking another.
  'profile.update': () => ['profile'],
  'duel.open': ({ duelId, attemptId, to }) => [duelId, attemptId, to],
  'duel.accept': ({ duelId }) => [duelId],
  'duel.decline': ({ duelId }) => [duelId],
  'duel.cancel': ({ duelId }) => [duelId],
  'league.create': inLeague,
  'league.leave': inLeague,
  'league.mute': inLeague,
  'league.react': inLeague,
  'league.rename': inLeague,
  'league.renew': inLeague,
  'league.remove': inLeague,
  'league.transfer': inLeague,
  'league.close': inLeague,
};

export const isMutationType = (type: string): type is MutationType => Object.hasOwn(NAMED_BY, type);

/** The objects and players that a mutation names. A newer page may have queued a type that is unknown here. */
export function subjectsOf(mutation: Mutation): string[] {
  return isMutationType(mutation.type)
    ? asSubjects(namedBy(mutation.type, mutation))
    : possibleSubjectsOf(mutation);
}

/** For a mutation that this release cannot read: every id and username in its fields, or one level below. */
export function possibleSubjectsOf(fields: object): string[] {
  const values = Object.values(fields).flatMap((value) =>
    typeof value === 'object' ? Object.values(value ?? {}) : [value],
  );
  return asSubjects(values).slice(0, MAX_POSSIBLE_SUBJECTS);
}

const namedBy = <Type extends MutationType>(type: Type, mutation: MutationOf<Type>): unknown[] =>
  NAMED_BY[type](mutation);

function asSubjects(values: unknown[]): string[] {
  return values
    .filter((value) => typeof value === 'string')
    .map(usernameKey)
    .filter((key) => ID_PATTERN.test(key) || USERNAME_PATTERN.test(key));
}
