// How a challenge reads to one of its two players. What it has come to is its `result`, and nothing else.
import type { Challenge } from '../../../../shared/protocol/objects.ts';
import { fromNow } from '../../../../shared/words/dates.ts';
import { CHALLENGE } from '../../../../shared/words/en/challenge.ts';
import { EXPLANATIONS, RESULTS, STAMPS } from '../../../../shared/words/en/results.ts';
import { say } from '../../../../shared/words/say.ts';
import type { Cause } from '../../../../sw/store/causes.ts';
import type { ResultKind } from '../../../../sw/store/result.ts';
import type { ChallengeView } from '../../device/device.ts';

type Wording = (challenge: ChallengeView) => string;

/** A sentence that may have the opponent's `{name}`. */
export function headline({ from, to }: Challenge, me: string): string {
  if (from !== me) return CHALLENGE.from;
  return to === null ? CHALLENGE.invitation : CHALLENGE.to;
}

/** The key of its stamp and its ink. */
export function outcome({ result: { kind, isConfirmed, points } }: ChallengeView): keyof typeof STAMPS {
  return points !== 0 && !isConfirmed ? 'unconfirmed' : kind;
}

export const stateName = (challenge: ChallengeView): string => say(STAMPS[outcome(challenge)]);

/** The points that it has moved, once that is sure. */
export function winnings({ result: { isConfirmed, points } }: ChallengeView): string | undefined {
  if (!isConfirmed || points === 0) return undefined;
  return say(points > 0 ? RESULTS.won : RESULTS.lost, { count: Math.abs(points) });
}

/** A heading for what became of the attempt, for one who has just played it. Nothing while it is to be played. */
export function verdict(challenge: ChallengeView): string | undefined {
  const { kind, cause } = challenge.result;
  if (cause === 'elsewhere') return say(RESULTS.settledElsewhere);
  if (cause === 'too-late') return say(RESULTS.tooLate);
  const heading = VERDICTS[kind];
  return winnings(challenge) ?? (heading && say(heading));
}

const VERDICTS = {
  open: undefined,
  accepted: undefined,
  won: RESULTS.matched,
  lost: RESULTS.fellShort,
  unsent: RESULTS.unsent,
  late: RESULTS.late,
  cancelling: undefined,
  declined: RESULTS.calledOff,
  expired: RESULTS.tooLate,
  cancelled: RESULTS.calledOff,
} satisfies Record<ResultKind, unknown>;

/** What is happening, or why it ended as it did. Empty where the stamp says it all. */
export const explanation: Wording = (challenge) => BY_KIND[challenge.result.kind](challenge);

const scoreHere = ({ attempt, setAside }: ChallengeView): number => (setAside ?? attempt)?.score ?? 0;
const isReceiver = ({ attemptId }: ChallengeView): boolean => attemptId !== undefined;

const live: Wording = ({ result: { warning }, deadline }) => {
  if (!warning) return say(EXPLANATIONS.deadline, { when: fromNow(deadline) });
  return say(warning === 'overdue' ? EXPLANATIONS.overdue : EXPLANATIONS.begunElsewhere);
};

const BY_CAUSE: Record<Cause, Wording> = {
  attempt: (it) =>
    say(isReceiver(it) ? EXPLANATIONS.youScored : EXPLANATIONS.theyScored, { score: it.attemptScore ?? 0 }),
  elsewhere: (it) => say(EXPLANATIONS.settledElsewhere, { score: it.attemptScore ?? 0, here: scoreHere(it) }),
  forfeit: (it) => say(isReceiver(it) ? EXPLANATIONS.youForfeited : EXPLANATIONS.theyForfeited),
  'too-late': (it) => say(EXPLANATIONS.tooLate, { score: it.attempt?.score ?? 0 }),
  'never-sent': (it) => say(EXPLANATIONS.neverSent, { score: it.attempt?.score ?? 0 }),
  'account-deleted': (it) => say(it.winner ? EXPLANATIONS.theyLeft : EXPLANATIONS.accountDeleted),
  host: () => say(EXPLANATIONS.calledOffByHost),
  voided: () => say(EXPLANATIONS.voided),
};

const byCause: Wording = (it) => (it.result.cause ? BY_CAUSE[it.result.cause](it) : '');

const settled: Wording = (it) =>
  it.result.isConfirmed ? byCause(it) : say(EXPLANATIONS.unconfirmed, { score: it.attempt?.score ?? 0 });

const BY_KIND: Record<ResultKind, Wording> = {
  open: live,
  accepted: live,
  won: settled,
  lost: settled,
  unsent: (it) =>
    it.attempt
      ? say(EXPLANATIONS.unsent, { score: it.attempt.score })
      : say(EXPLANATIONS.playedElsewhere, { score: scoreHere(it) }),
  late: (it) => say(EXPLANATIONS.late, { score: it.attempt?.score ?? 0 }),
  cancelling: () => say(EXPLANATIONS.cancelling),
  declined: (it) => (it.result.cause ? say(EXPLANATIONS.declinedElsewhere, { score: scoreHere(it) }) : ''),
  expired: (it) => byCause(it) || say(EXPLANATIONS.unanswered),
  cancelled: byCause,
};
