// What a duel has come to for one of its players, and how sure that is. Every screen takes it from here.
import { countsAs } from '../../shared/duels/head-to-head.ts';
import type { Duel } from '../../shared/protocol/duels.ts';
import { DELETED_NAME } from '../../shared/protocol/names.ts';
import type { Play } from './attempts.ts';
import { type Cause, causeOfCancelling, causeOfMissing } from './causes.ts';
import type { Problem } from './schema.ts';

/** A duel as the server last told it, with what this device alone knows. */
export interface KnownDuel extends Duel, Play {
  /** It was opened, accepted, declined or cancelled here, and the server has yet to answer. */
  pending?: true;
  /** The server would not open it. Its attempt can still be played, and sent to another name. */
  refusal?: Problem & { mutationId: string };
}

export type DuelKind =
  /** The player has yet to answer it. */
  | 'open'
  /** The only kind in which the attempt may be played. */
  | 'to-play'
  /** The attempt is over, and the other player's answer or attempt is not known. */
  | 'waiting'
  | 'won'
  | 'lost'
  | 'drawn'
  /** The attempt is over, and will not count unless it is sent. */
  | 'unsent'
  /** The attempt is over and on its way, but by this device's clock the deadline has passed. */
  | 'late'
  /** The attempt is over, and the server would not open the duel. */
  | 'refused'
  /** Cancelled here, while its link still works. */
  | 'cancelling'
  | 'declined'
  | 'expired'
  | 'cancelled';

export interface DuelResult {
  kind: DuelKind;
  /** False while the server may yet say otherwise. */
  isConfirmed: boolean;
  cause?: Cause;
  /** What the player should hear before accepting or playing. */
  warning?: 'refused' | 'overdue' | 'begun-elsewhere';
}

/** One player's attempt, as far as it may be seen. */
export interface DuelSide {
  score?: number;
  runId?: string;
}

/** A duel from where one of its players stands. */
export interface DuelView extends KnownDuel {
  isOpener: boolean;
  /** Null for a link that nobody has claimed. */
  opponent: string | null;
  /** The attempt that the server has, or else one that may yet reach it. */
  own: DuelSide;
  theirs: DuelSide;
  result: DuelResult;
}

type Sided = Omit<DuelView, 'result'>;

const KIND_OF_COUNT = { wins: 'won', losses: 'lost', draws: 'drawn' } as const;

export function viewOf(duel: KnownDuel, me: string, now: number): DuelView {
  const isOpener = duel.from === me;
  const sides = [
    { score: duel.fromScore, runId: duel.fromRunId },
    { score: duel.toScore, runId: duel.toRunId },
  ];
  const [own, theirs] = isOpener ? sides : sides.toReversed();
  const sided = { ...duel, isOpener, opponent: isOpener ? duel.to : duel.from, own, theirs };
  const result = resultOf(sided, me, now);
  const isOnItsWay = own.score === undefined && duel.attempt && !duel.closedAt;
  return { ...sided, result, own: isOnItsWay ? { score: duel.attempt!.score, runId: duel.attemptId } : own };
}

function resultOf(duel: Sided, me: string, now: number): DuelResult {
  const { state, pending, refusal, attempt, setAside, own, isOpener, code } = duel;
  const isConfirmed = !pending && !refusal;
  switch (state) {
    case 'open':
    case 'accepted':
      if (own.score !== undefined) return { isConfirmed, kind: 'waiting', cause: causeIfReplaced(duel) };
      if (attempt || setAside) return { isConfirmed: false, ...foresee(duel, now) };
      return {
        isConfirmed,
        kind: state === 'open' && !isOpener ? 'open' : 'to-play',
        warning: warningOf(duel, now),
      };
    case 'settled':
      return { isConfirmed, kind: KIND_OF_COUNT[countsAs(duel, me)!], cause: causeOfSettling(duel) };
    case 'declined':
      return { isConfirmed, kind: state, cause: attempt && !isOpener ? 'elsewhere' : undefined };
    case 'expired':
      return { isConfirmed, kind: state, cause: causeIfMissed(duel) };
    case 'cancelled':
      if (pending && code) return { isConfirmed, kind: 'cancelling' };
      return { isConfirmed, kind: state, cause: causeOfCancelling(duel) };
  }
}

/** The attempt is over, and as far as this device has heard, the server lacks it. */
function foresee(duel: Sided, now: number): Pick<DuelResult, 'kind' | 'cause'> {
  const { attempt, theirs, refusal } = duel;
  if (refusal) return { kind: 'refused' };
  if (!attempt) return { kind: 'unsent', cause: 'elsewhere' };
  if (attempt.isUnsent) return { kind: 'unsent' };
  if (isOverdue(duel, now)) return { kind: 'late' };
  if (theirs.score === undefined) return { kind: 'waiting' };
  if (attempt.score === theirs.score) return { kind: 'drawn', cause: 'attempt' };
  return { kind: attempt.score > theirs.score ? 'won' : 'lost', cause: 'attempt' };
}

function warningOf(duel: Sided, now: number): DuelResult['warning'] {
  if (duel.refusal) return 'refused';
  if (isOverdue(duel, now)) return 'overdue';
  return duel.isBegunElsewhere ? 'begun-elsewhere' : undefined;
}

function causeOfSettling(duel: Sided): Cause {
  const { settledBy, opponent, closedAt = '', deadline } = duel;
  if (settledBy === 'attempts') return causeIfReplaced(duel) ?? 'attempt';
  if (opponent === DELETED_NAME && Date.parse(closedAt) < Date.parse(deadline)) return 'account-deleted';
  return causeIfMissed(duel) ?? 'forfeit';
}

const causeIfReplaced = ({ attempt, setAside, own }: Sided): Cause | undefined =>
  setAside || (attempt && attempt.score !== own.score) ? 'elsewhere' : undefined;

const causeIfMissed = (duel: Sided): Cause | undefined =>
  duel.own.score === undefined ? causeOfMissing(duel) : undefined;

/** The days of a duel that was opened here begin only when the server hears of it. */
const isOverdue = ({ deadline, pending, isOpener }: Sided, now: number): boolean =>
  !(pending && isOpener) && now >= Date.parse(deadline);
