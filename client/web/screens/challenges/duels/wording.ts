// How a duel reads to one of its two players. What it has come to is its `result`, and nothing else.
import { MAX_RATED_DUELS_A_DAY } from '../../../../../shared/duels/terms.ts';
import { fromNow } from '../../../../../shared/words/dates.ts';
import { CONTEST } from '../../../../../shared/words/en/contest.ts';
import {
  DUEL,
  DUEL_EXPLANATIONS as WHY,
  DUEL_STAMPS,
  DUEL_VERDICTS as VERDICTS,
  UNRATED_REASONS,
} from '../../../../../shared/words/en/duel.ts';
import { EXPLANATIONS } from '../../../../../shared/words/en/results.ts';
import { explain } from '../../../../../shared/words/reasons.ts';
import { say } from '../../../../../shared/words/say.ts';
import type { Cause } from '../../../../../sw/store/causes.ts';
import type { DuelKind, DuelView } from '../../../../../sw/store/duel-result.ts';

type Wording = (duel: DuelView) => string;

export const isDecided = ({ result: { kind } }: DuelView): boolean =>
  kind === 'won' || kind === 'lost' || kind === 'drawn';

/** Until then, the player is shown nothing of its maze. */
export const isUnplayed = ({ result: { kind } }: DuelView): boolean => kind === 'open' || kind === 'to-play';

/** The key of its stamp and its ink. */
export const duelOutcome = (duel: DuelView): keyof typeof DUEL_STAMPS =>
  isDecided(duel) && !duel.result.isConfirmed ? 'unconfirmed' : duel.result.kind;

export const duelState: Wording = (duel) => say(DUEL_STAMPS[duelOutcome(duel)]);

export function duelTermsName({ rated, relaxed, refusal }: DuelView): string {
  if (relaxed) return say(DUEL.relaxed);
  return say(rated && !refusal ? DUEL.rated : DUEL.unrated);
}

export function whyUnrated({ unratedReason: reason }: DuelView): string | undefined {
  if (reason === 'daily_limit') return say(UNRATED_REASONS[reason], { count: MAX_RATED_DUELS_A_DAY });
  return reason && say(UNRATED_REASONS[reason]);
}

/** The receiver has played, and the server has yet to say whether the opener has. */
const isBlind = ({ isOpener, result }: DuelView): boolean => !isOpener && !result.isConfirmed;

export const duelVerdict: Wording = (duel) => {
  const { kind, isConfirmed, cause } = duel.result;
  const waiting = duel.state === 'open' ? VERDICTS.sealed : VERDICTS.theirTurn;
  const verdicts = {
    open: VERDICTS.open,
    'to-play': VERDICTS.toPlay,
    waiting: isBlind(duel) ? VERDICTS.blind : waiting,
    won: isConfirmed ? VERDICTS.won : VERDICTS.higher,
    lost: isConfirmed ? VERDICTS.lost : VERDICTS.lower,
    drawn: isConfirmed ? VERDICTS.drawn : VERDICTS.level,
    unsent: VERDICTS.unsent,
    late: VERDICTS.late,
    refused: VERDICTS.unsent,
    cancelling: VERDICTS.cancelled,
    declined: VERDICTS.declined,
    expired: VERDICTS.expired,
    cancelled: cause === 'voided' ? VERDICTS.voided : VERDICTS.cancelled,
  } satisfies Record<DuelKind, string>;
  return say(verdicts[kind]);
};

/** What is happening, or why it ended as it did. */
export const duelExplanation: Wording = (duel) => BY_KIND[duel.result.kind](duel);

const scoreHere = ({ attempt, setAside }: DuelView): number => (setAside ?? attempt)?.score ?? 0;

const margin: Wording = ({ own, theirs }) => {
  const lead = own.score! - theirs.score!;
  if (lead === 0) return say(CONTEST.level);
  return lead > 0 ? say(WHY.aheadBy, { lead }) : say(WHY.behindBy, { gap: -lead });
};

const BY_CAUSE: Record<Cause, Wording> = {
  attempt: margin,
  elsewhere: (it) => say(WHY.replaced, { score: it.own.score ?? 0, here: scoreHere(it) }),
  forfeit: (it) => say(it.result.kind === 'won' ? EXPLANATIONS.theyForfeited : EXPLANATIONS.youForfeited),
  'too-late': (it) => say(EXPLANATIONS.tooLate, { score: it.attempt?.score ?? 0 }),
  'never-sent': (it) => say(EXPLANATIONS.neverSent, { score: it.attempt?.score ?? 0 }),
  'account-deleted': (it) => say(it.winner ? EXPLANATIONS.theyLeft : WHY.accountDeleted),
  host: () => say(WHY.calledOffByHost),
  voided: () => say(WHY.voided),
};

const byCause: Wording = (it) => (it.result.cause ? BY_CAUSE[it.result.cause](it) : '');

const WARNINGS = {
  refused: WHY.refused,
  overdue: EXPLANATIONS.overdue,
  'begun-elsewhere': EXPLANATIONS.begunElsewhere,
};

const unplayed: Wording = ({ result: { kind, warning }, state, deadline }) => {
  if (warning) return say(WARNINGS[warning]);
  if (kind === 'open') return say(WHY.toAnswer, { when: fromNow(deadline) });
  return state === 'open' ? say(WHY.toOpenWith) : say(WHY.toPlay, { when: fromNow(deadline) });
};

const waiting: Wording = (duel) => {
  const { result, pending, state, opponent, deadline } = duel;
  if (result.cause) return byCause(duel);
  if (isBlind(duel)) return say(WHY.blind);
  if (!result.isConfirmed) return say(pending ? WHY.sealedUnsynced : WHY.attemptUnsynced);
  if (Date.now() >= Date.parse(deadline)) return say(WHY.overdue);
  const when = fromNow(deadline);
  if (state === 'accepted') return say(WHY.theirTurn, { when });
  return say(opponent === null ? WHY.sealedLink : WHY.sealed, { when });
};

const BY_KIND: Record<DuelKind, Wording> = {
  open: unplayed,
  'to-play': unplayed,
  waiting,
  won: byCause,
  lost: byCause,
  drawn: byCause,
  unsent: (it) =>
    say(it.attempt ? EXPLANATIONS.unsent : EXPLANATIONS.playedElsewhere, { score: scoreHere(it) }),
  late: (it) => say(EXPLANATIONS.late, { score: scoreHere(it) }),
  refused: ({ refusal }) => explain(refusal!),
  cancelling: () => say(EXPLANATIONS.cancelling),
  declined: (it) => {
    if (it.result.cause) return say(EXPLANATIONS.declinedElsewhere, { score: scoreHere(it) });
    return say(it.isOpener ? WHY.theyDeclined : WHY.youDeclined);
  },
  expired: (it) => byCause(it) || say(WHY.expired),
  cancelled: (it) => byCause(it) || say(WHY.withdrawn),
};
