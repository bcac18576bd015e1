import { usernameKey } from './names.ts';

interface Naming {
  id?: unknown;
  run?: { id?: unknown } | null;
  runId?: unknown;
  challengeId?: unknown;
  to?: unknown;
  username?: unknown;
}

/**
 * The runs, challenges and players that a mutation names, even one of a type that is not known here.
 * A deferred mutation holds back only the later ones that share a subject with it.
 */
export function subjectsOf({ run, runId, challengeId, to, username }: Naming): string[] {
  const ofKind = (kind: string, ...names: unknown[]): string[] =>
    names.filter((name) => typeof name === 'string').map((name) => `${kind} ${usernameKey(name)}`);
  return [
    ...ofKind('run', run?.id, runId),
    ...ofKind('challenge', challengeId),
    ...ofKind('player', to, username),
  ];
}
