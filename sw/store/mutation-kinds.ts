// All that the device does with each type of mutation. A new type needs a row here, or the build fails.
import type { Mutation, MutationOf } from '../../shared/protocol/mutations.ts';
import { prepareAccepting } from './attempts.ts';
import { actOnChallenge, sendChallenge } from './challenge-overlay.ts';
import type { Writing } from './database.ts';
import { actOnDuel, keepRefusedDuel, openDuel } from './duel-overlay.ts';
import type { Overlay } from './overlay.ts';
import { prepareSending } from './own-challenges.ts';
import { concludeOpening, prepareOpening } from './own-duels.ts';
import { concludeRun, prepareRun } from './own-runs.ts';
import { block, markRead, unblock, updateProfile } from './profile-overlay.ts';
import type { OutboxEntry, Summary } from './schema.ts';

type Eventually<T> = T | Promise<T>;

interface Kind<M extends Mutation> {
  /** In the transaction that saves it. Returns what is to be queued, if anything. */
  prepare: (tx: Writing, summary: Summary, mutation: M) => Eventually<M | undefined>;
  /** What the screens show while it waits. */
  foresee: (overlay: Overlay, mutation: M, queuedAt: string) => Eventually<void>;
  /** What they still show of it once it is refused. */
  recall: (overlay: Overlay, mutation: M, entry: OutboxEntry) => Eventually<void>;
  /** In the transaction that takes in the server's answer. The entry has its rejection, if it got one. */
  conclude: (tx: Writing, summary: Summary, entry: OutboxEntry, mutation: M) => Eventually<void>;
  /** The challenge to name if it is refused. */
  challengeIn: (mutation: M) => string | undefined;
}

const nothing = (): undefined => undefined;

/** Queued as it is, and shown by the server's reply. */
const PLAIN = {
  prepare: <M>(_tx: Writing, _summary: Summary, mutation: M): M => mutation,
  foresee: nothing,
  recall: nothing,
  conclude: nothing,
  challengeIn: nothing,
};

const ANSWER = { ...PLAIN, challengeIn: ({ challengeId }: { challengeId: string }): string => challengeId };

const KINDS: { [Type in Mutation['type']]: Kind<MutationOf<Type>> } = {
  'run.record': { ...PLAIN, prepare: prepareRun, conclude: concludeRun },
  'challenge.send': { ...PLAIN, prepare: prepareSending, foresee: sendChallenge },
  'challenge.accept': { ...ANSWER, prepare: prepareAccepting, foresee: actOnChallenge('accept') },
  'challenge.decline': { ...ANSWER, foresee: actOnChallenge('decline') },
  'challenge.cancel': { ...ANSWER, foresee: actOnChallenge('cancel') },
  'notification.read': { ...PLAIN, foresee: markRead },
  'player.block': { ...PLAIN, foresee: block },
  'player.unblock': { ...PLAIN, foresee: unblock },
  'profile.update': { ...PLAIN, foresee: updateProfile },
  'duel.open': {
    ...PLAIN,
    prepare: prepareOpening,
    foresee: openDuel,
    recall: keepRefusedDuel,
    conclude: concludeOpening,
  },
  'duel.accept': { ...PLAIN, prepare: prepareAccepting, foresee: actOnDuel('accept') },
  'duel.decline': { ...PLAIN, foresee: actOnDuel('decline') },
  'duel.cancel': { ...PLAIN, foresee: actOnDuel('cancel') },
  // These are foreseen as a league is read, in `league-overlay.ts`.
  'league.create': PLAIN,
  'league.leave': PLAIN,
  'league.mute': PLAIN,
  'league.react': PLAIN,
  'league.rename': PLAIN,
  'league.renew': PLAIN,
  'league.remove': PLAIN,
  'league.transfer': PLAIN,
  'league.close': PLAIN,
};

/** A tab of a later build may have queued a type that has no row. It is sent all the same. */
export const kindOf = ({ type }: Mutation): Kind<Mutation> => (KINDS[type] as Kind<Mutation>) ?? PLAIN;
