import type { Why } from '../words/reasons.ts';
import { paceOf } from './relaxed.ts';
import type { Run } from './run.ts';
import { checkRun, refuse, type RunResult } from './verify.ts';

/** Twice the longest run, which leaves room for any layout of its JSON. */
export const MAX_RUN_FILE_BYTES = 1_048_576;

export function formatRunFile(run: Run): string {
  const { id, rules, maze, ticks, inputs, score } = run;
  return `${JSON.stringify({ id, rules, maze, ticks, inputs, score, ...paceOf(run) })}\n`;
}

/** Checks the form of the run in a file. Whether its score holds is for `verifyRun`. */
export function parseRunFile(text: string): RunResult {
  if (text.length > MAX_RUN_FILE_BYTES) return refuse('file_too_large');
  const json = text.trim();
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return refuse(...whyBadJson(json));
  }
  return checkRun(tidy(value));
}

function whyBadJson(json: string): Why {
  if (json === '') return ['file_empty'];
  if (!json.startsWith('{')) return ['file_not_run'];
  if (!json.endsWith('}')) return ['file_cut_short'];
  if (/}\s*{/.test(json)) return ['file_several_runs'];
  return ['file_damaged'];
}

/** Undoes changes of letter case and stray spaces, neither of which can alter a run's meaning. */
function tidy(value: unknown): unknown {
  if (typeof value !== 'object' || value === null || Array.isArray(value)) return value;
  const run: Record<string, unknown> = { ...value };
  for (const field of ['id', 'rules', 'maze']) {
    if (typeof run[field] === 'string') run[field] = run[field].trim().toLowerCase();
  }
  if (typeof run.inputs === 'string') run.inputs = run.inputs.replace(/\s/g, '').toUpperCase();
  return run;
}
