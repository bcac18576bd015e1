import { because, type Explanation, type Why } from '../words/reasons.ts';
import { canPlay } from './game.ts';
import { nextChange, openInputs } from './inputs.ts';
import { parseMazeName } from './mazes/names.ts';
import { type Playback, replay } from './playback.ts';
import { paceOf } from './relaxed.ts';
import { MAX_INPUTS_LENGTH, MAX_RUN_TICKS, RULES_NAMES, type Run } from './run.ts';

/** Safe to show anywhere: it never repeats free text from the run. */
export interface RunError extends Explanation {
  /** With `unknown_version` the run may be sound: a newer release could tell. */
  code: 'invalid_run' | 'score_mismatch' | 'unknown_version';
}

export type RunResult = { ok: true; run: Run } | { ok: false; error: RunError };

const VERSIONED_RULES = /^[a-z][a-z-]{0,31}\/\d{1,6}$/;
const MAZE_VERSION = /^[a-z][a-z-]{0,31}\/\d{1,6}(?=\/|$)/;
const KNOWN_MAZE_VERSIONS = ['daily/1', 'gen/1', 'arena/1', 'stage/1'];

/** Only what a recording writes is accepted, so the same presses have just one spelling. */
const INPUTS_FAULTS = [
  { pattern: /[^\dUDLR]/, reason: 'inputs_character' },
  { pattern: /^\D|\D\D/, reason: 'inputs_no_ticks' },
  { pattern: /\d$/, reason: 'inputs_no_direction' },
  { pattern: /(?:^|\D)0\d/, reason: 'inputs_leading_zero' },
  { pattern: /\D0/, reason: 'inputs_same_tick' },
  { pattern: /(\D)\d+\1/, reason: 'inputs_repeat' },
] as const;

function refuseAs(code: RunError['code'], ...why: Why): RunResult {
  return { ok: false, error: { code, ...because(...why) } };
}

export const refuse = (...why: Why): RunResult => refuseAs('invalid_run', ...why);

/** Checks a run's form, replays it, and succeeds only if its score and its length hold. */
export function verifyRun(value: unknown): RunResult {
  const result = checkRun(value);
  return result.ok ? judgeReplay(replay(result.run)) : result;
}

/** The verdict on a finished playback, for a caller that replays a little at a time. */
export function judgeReplay({ run, game: { score, tick } }: Playback): RunResult {
  if (score !== run.score) {
    return refuseAs('score_mismatch', 'score_mismatch', { claimed: run.score, replayed: score });
  }
  if (tick < run.ticks) return refuse('ticks_mismatch', { claimed: run.ticks, replayed: tick });
  return { ok: true, run };
}

/** Checks everything that needs no replay, and returns the run without any other fields. */
export function checkRun(value: unknown): RunResult {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return refuse('run_not_object');
  }
  const { id, rules, maze, ticks, inputs, score, relaxed = false } = value as Record<string, unknown>;
  if (typeof rules !== 'string') return refuse('rules_not_name');
  if (typeof maze !== 'string') return refuse('maze_not_name');
  // Before the other fields, for which a newer version may have other limits.
  if (!canPlay({ rules, maze })) return explainUnplayable(rules, maze);

  if (typeof id !== 'string' || !/^[0-9a-f]{32}$/.test(id)) {
    return refuse('run_id');
  }
  if (!isCount(ticks) || ticks > MAX_RUN_TICKS) {
    return refuse('run_ticks', { max: MAX_RUN_TICKS });
  }
  if (!isCount(score)) return refuse('run_score');
  if (typeof relaxed !== 'boolean') return refuse('run_relaxed');
  if (typeof inputs !== 'string') return refuse('inputs_not_text');
  const fault = findInputsFault(inputs, ticks);
  if (fault) return refuse(...fault);
  return { ok: true, run: { id, rules, maze, ticks, inputs, score, ...paceOf({ relaxed }) } };
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function explainUnplayable(rules: string, maze: string): RunResult {
  if (!RULES_NAMES.some((name) => name === rules)) {
    return VERSIONED_RULES.test(rules)
      ? refuseAs('unknown_version', 'rules_newer', { rules })
      : refuse('rules_impossible', { names: RULES_NAMES.join(', ') });
  }
  if (parseMazeName(maze)) return refuse('rules_elsewhere', { rules, maze });
  const version = MAZE_VERSION.exec(maze)?.[0];
  if (version && !KNOWN_MAZE_VERSIONS.includes(version)) {
    return refuseAs('unknown_version', 'maze_newer', { version });
  }
  return refuse('maze_impossible');
}

function findInputsFault(inputs: string, ticks: number): Why | null {
  if (inputs.length > MAX_INPUTS_LENGTH) return ['inputs_too_long', { kibibytes: MAX_INPUTS_LENGTH / 1024 }];
  for (const { pattern, reason } of INPUTS_FAULTS) {
    const at = inputs.search(pattern);
    if (at >= 0) return [reason, { place: at + 1 }];
  }
  const cursor = openInputs(inputs);
  while (cursor.direction !== null && cursor.tick < ticks) nextChange(cursor);
  return cursor.direction === null ? null : ['inputs_past_end'];
}
