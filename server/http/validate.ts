import * as v from 'valibot';

type Checked<Value> = { ok: true; value: Value } | { ok: false; message: string };

/** An empty message replaces valibot's own, which would quote the input: a password, perhaps. */
const CONFIG = { abortEarly: true, message: '' };

/** Parses a value, or names its first fault in the schema's own words where it has any. */
export function validate<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Checked<Value> {
  const parsed = v.safeParse(schema, input, CONFIG);
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  return { ok: false, message: issue.message || describe(issue) };
}

function describe(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (path === null) return 'A JSON object was expected.';
  if (issue.input === undefined) return `"${path}" is missing.`;
  return issue.kind === 'schema' ? `"${path}" must be of type ${issue.expected}.` : `"${path}" is not valid.`;
}
