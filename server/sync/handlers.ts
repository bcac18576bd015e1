import type { Mutation, MutationOf, MutationType } from '../../shared/protocol/mutations.ts';
import { answerChallenge } from '../challenges/answer.ts';
import { blockPlayer, unblockPlayer } from '../challenges/blocks.ts';
import { sendChallenge } from '../challenges/send.ts';
import type { Services, Write } from '../core/services.ts';
import type { Deferral, Refusal, Verdict } from '../core/verdict.ts';
import { readNotifications } from '../notifications/notifications.ts';
import { recordRun } from '../runs/record.ts';
import { replayRun, screenRun } from '../runs/verify.ts';

/** The steps that a mutation goes through, in their order. */
interface Handler<Sound extends Mutation> {
  /** Comes before the schema, which a newer version of what the mutation holds need not fit. */
  screen?(fields: Record<string, unknown>): Refusal | undefined;
  /** Slow checks, which a transaction must not wait for. */
  verify?(services: Services, playerId: string, mutation: Sound): Promise<Refusal | undefined>;
  /** Shares a transaction with the receipt. */
  apply(write: Write, playerId: string, mutation: Sound): Promise<Verdict | Deferral>;
}

const HANDLERS: { [Type in MutationType]: Handler<MutationOf<Type>> } = {
  'run.record': { screen: screenRun, verify: replayRun, apply: recordRun },
  'challenge.send': { apply: sendChallenge },
  'challenge.accept': { apply: answerChallenge('accept') },
  'challenge.decline': { apply: answerChallenge('decline') },
  'challenge.cancel': { apply: answerChallenge('cancel') },
  'notification.read': { apply: readNotifications },
  'player.block': { apply: blockPlayer },
  'player.unblock': { apply: unblockPlayer },
};

export function handlerOf(type: MutationType): Handler<Mutation> {
  return HANDLERS[type];
}
