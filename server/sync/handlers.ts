import type { Mutation, MutationOf, MutationType } from '../../shared/protocol/mutations.ts';
import { answerChallenge } from '../challenges/answer.ts';
import { blockPlayer, finishBlocking, unblockPlayer } from '../blocks/blocks.ts';
import { sendChallenge } from '../challenges/send.ts';
import type { Services, Write } from '../core/services.ts';
import type { Deferral, Refusal, Verdict } from '../core/verdict.ts';
import type { Db } from '../database/database.ts';
import { answerDuel } from '../duels/answer.ts';
import { openDuel } from '../duels/open.ts';
import { createLeague, LEAGUE_BYTES, leaveLeague, muteLeague } from '../leagues/membership.ts';
import { closeOwnLeague, removeMember, renameLeague, renewLink, transferLeague } from '../leagues/owner.ts';
import { react } from '../leagues/reactions.ts';
import { readNotifications } from '../notifications/notifications.ts';
import { updateProfile } from '../profiles/update.ts';
import { isOrdinaryRun, recordRun } from '../runs/record.ts';
import { replayRun, screenRun } from '../runs/verify.ts';

/** The steps that a mutation goes through, in their order. */
interface Handler<Sound extends Mutation> {
  /** Comes before the schema, which a newer version of what the mutation holds need not fit. */
  screen?(fields: Record<string, unknown>): Refusal | undefined;
  /** Whether the player loses nothing if it is put off. If so, it stops first when the day's allowance is spent. */
  canWait?(db: Db, mutation: Sound): Promise<boolean>;
  /** Slow checks, which a transaction must not wait for. */
  verify?(services: Services, playerId: string, mutation: Sound): Promise<Refusal | undefined>;
  /** Shares a transaction with the receipt. */
  apply(write: Write, playerId: string, mutation: Sound): Promise<Verdict | Deferral>;
  /** The size of what is large in it, which counts against that allowance. */
  bytesOf?(mutation: Sound): number;
  /** Waits, until `stopAt` at most, for an errand that `apply` began. */
  finish?(services: Services, playerId: string, stopAt: number): Promise<void>;
}

const HANDLERS: { [Type in MutationType]: Handler<MutationOf<Type>> } = {
  'run.record': {
    screen: screenRun,
    canWait: isOrdinaryRun,
    verify: replayRun,
    apply: recordRun,
    bytesOf: ({ run }) => run.inputs.length,
  },
  'challenge.send': { apply: sendChallenge },
  'challenge.accept': { apply: answerChallenge('accept') },
  'challenge.decline': { apply: answerChallenge('decline') },
  'challenge.cancel': { apply: answerChallenge('cancel') },
  'notification.read': { apply: readNotifications },
  'player.block': { apply: blockPlayer, finish: finishBlocking },
  'player.unblock': { apply: unblockPlayer },
  'profile.update': { apply: updateProfile },
  'duel.open': { apply: openDuel },
  'duel.accept': { apply: answerDuel('accept') },
  'duel.decline': { apply: answerDuel('decline') },
  'duel.cancel': { apply: answerDuel('cancel') },
  'league.create': { apply: createLeague, canWait: async () => true, bytesOf: () => LEAGUE_BYTES },
  'league.leave': { apply: leaveLeague },
  'league.mute': { apply: muteLeague },
  'league.react': { apply: react },
  'league.rename': { apply: renameLeague },
  'league.renew': { apply: renewLink },
  'league.remove': { apply: removeMember },
  'league.transfer': { apply: transferLeague },
  'league.close': { apply: closeOwnLeague },
};

export function handlerOf(type: MutationType): Handler<Mutation> {
  return HANDLERS[type];
}
