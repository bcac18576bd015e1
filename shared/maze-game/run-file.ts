import type { Run } from './run.ts';
import { checkRun, refuse, type RunResult } from './verify.ts';

/** Twice the longest run, which leaves room for any layout of its JSON. */
export const MAX_RUN_FILE_BYTES = 1_048_576;

export function formatRunFile({ id, rules, maze, ticks, inputs, score }: Run): string {
  return `${JSON.stringify({ id, rules, maze, ticks, inputs, score })}\n`;
}

/** Checks the form of the run in a file. Whether its score holds is for `verifyRun`. */
export function parseRunFile(text: string): RunResult {
  if (text.length > MAX_RUN_FILE_BYTES)
    return refuse('The file is too large to be a run: the limit is 1 MiB.');
  const json = text.trim();
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return refuse(explainBadJson(json));
  }
  return checkRun(tidy(value));
}

function explainBadJson(json: string): string {
  if (json === '') return 'The file is empty.';
  if (!json.startsWith('{')) return 'The file is not a run file: it does not hold a JSON object.';
  if (!json.endsWith('}')) return 'The file is cut short: its JSON does not end with "}".';
  if (/}\s*{/.test(json)) return 'The file holds several runs. Put each in a file of its own.';
  return 'The file is damaged: it is not valid JSON.';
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
