import { canPlay } from './game.ts';
import { nextChange, openInputs } from './inputs.ts';
import { parseMazeName } from './mazes/names.ts';
import { type Playback, replay } from './playback.ts';
import { MAX_INPUTS_LENGTH, MAX_RUN_TICKS, RULES_NAMES, type Run } from './run.ts';

export interface RunError {
  /** With `unknown_version` the run may be sound: a newer release could tell. */
  code: 'invalid_run' | 'score_mismatch' | 'unknown_version';
  /** Safe to show anywhere: it never repeats free text from the run. */
  message: string;
}

export type RunResult = { ok: true; run: Run } | { ok: false; error: RunError };

const VERSIONED_RULES = /^[a-z][a-z-]{0,31}\/\d{1,6}$/;
const MAZE_VERSION = /^[a-z][a-z-]{0,31}\/\d{1,6}(?=\/|$)/;
const KNOWN_MAZE_VERSIONS = ['daily/1', 'gen/1'];

/** Only what a recording writes is accepted, so the same presses have just one spelling. */
const INPUTS_FAULTS = [
  { pattern: /[^\dUDLR]/, fault: 'hold something other than digits, U, D, L and R' },
  { pattern: /^\D|\D\D/, fault: 'have a direction with no number of ticks' },
  { pattern: /\d$/, fault: 'end without a direction' },
  { pattern: /(?:^|\D)0\d/, fault: 'have a number with a leading zero' },
  { pattern: /\D0/, fault: 'change twice in one tick' },
  { pattern: /(\D)\d+\1/, fault: 'repeat a direction' },
];

export function refuse(message: string, code: RunError['code'] = 'invalid_run'): RunResult {
  return { ok: false, error: { code, message } };
}

/** Checks a run's form, replays it, and succeeds only if its score and its length hold. */
export function verifyRun(value: unknown): RunResult {
  const result = checkRun(value);
  return result.ok ? judgeReplay(replay(result.run)) : result;
}

/** The verdict on a finished playback, for a caller that replays a little at a time. */
export function judgeReplay({ run, game: { score, tick } }: Playback): RunResult {
  if (score !== run.score) {
    return refuse(
      `The run claims a score of ${run.score}, but its replay scores ${score}.`,
      'score_mismatch',
    );
  }
  if (tick < run.ticks) return refuse(`The run claims ${run.ticks} ticks, but its game ends after ${tick}.`);
  return { ok: true, run };
}

/** Checks everything that needs no replay, and returns the run without any other fields. */
export function checkRun(value: unknown): RunResult {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) {
    return refuse('A run must be an object with an id, rules, maze, ticks, inputs and score.');
  }
  const { id, rules, maze, ticks, inputs, score } = value as Record<string, unknown>;
  if (typeof rules !== 'string') return refuse('The run\'s "rules" must be a name such as classic/1.');
  if (typeof maze !== 'string') return refuse('The run\'s "maze" must be a name such as main.');
  // Before the other fields, for which a newer version may have other limits.
  if (!canPlay({ rules, maze })) return explainUnplayable(rules, maze);

  if (typeof id !== 'string' || !/^[0-9a-f]{32}$/.test(id)) {
    return refuse('The run\'s "id" must be 32 lowercase hex digits.');
  }
  if (!isCount(ticks) || ticks > MAX_RUN_TICKS) {
    return refuse(`The run's "ticks" must be a whole number from 0 to ${MAX_RUN_TICKS}.`);
  }
  if (!isCount(score)) return refuse('The run\'s "score" must be a whole number, 0 or more.');
  if (typeof inputs !== 'string') return refuse('The run\'s "inputs" must be text such as 0L35U.');
  const fault = findInputsFault(inputs, ticks);
  return fault
    ? refuse(`The run's "inputs" ${fault}.`)
    : { ok: true, run: { id, rules, maze, ticks, inputs, score } };
}

function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

function explainUnplayable(rules: string, maze: string): RunResult {
  if (!RULES_NAMES.some((name) => name === rules)) {
    return VERSIONED_RULES.test(rules)
      ? refuse(`The rules ${rules} are unknown to this release. Update to play this run.`, 'unknown_version')
      : refuse(`The run's "rules" must be one of ${RULES_NAMES.join(', ')}.`);
  }
  if (parseMazeName(maze)) return refuse(`The rules ${rules} are not played in the maze ${maze}.`);
  const version = MAZE_VERSION.exec(maze)?.[0];
  if (version && !KNOWN_MAZE_VERSIONS.includes(version)) {
    return refuse(
      `The maze version ${version} is unknown to this release. Update to play this run.`,
      'unknown_version',
    );
  }
  return refuse(
    'The run\'s "maze" must be main, daily/1/<YYYY-MM-DD> with a real date, ' +
      'or gen/1/<cols>x<rows>/<8 hex digits> of 15–31 by 15–45 tiles.',
  );
}

function findInputsFault(inputs: string, ticks: number): string | null {
  if (inputs.length > MAX_INPUTS_LENGTH) return `are longer than ${MAX_INPUTS_LENGTH / 1024} KiB`;
  for (const { pattern, fault } of INPUTS_FAULTS) {
    const at = inputs.search(pattern);
    if (at >= 0) return `${fault}, at character ${at + 1}`;
  }
  const cursor = openInputs(inputs);
  while (cursor.direction !== null && cursor.tick < ticks) nextChange(cursor);
  return cursor.direction === null ? null : 'go on past its last tick';
}
