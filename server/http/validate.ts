import * as v from 'valibot';
import { parseFault } from '../../shared/protocol/faults.ts';
import type { Why } from '../../shared/words/reasons.ts';
import { ApiError } from '../core/api-error.ts';

type Checked<Value> = { ok: true; value: Value } | { ok: false; why: Why };

/** An empty message replaces valibot's own, which would quote the input: a password, perhaps. */
const CONFIG = { abortEarly: true, message: '' };

/** Parses a value, or names its first fault, by the schema's own reason where it has one. */
export function validate<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Checked<Value> {
  const parsed = v.safeParse(schema, input, CONFIG);
  if (parsed.success) return { ok: true, value: parsed.output };
  const [issue] = parsed.issues;
  return { ok: false, why: issue.message ? parseFault(issue.message) : describe(issue) };
}

/** Parses a value, or throws `invalid_request`. */
export function requireValid<Value>(schema: v.GenericSchema<unknown, Value>, input: unknown): Value {
  const checked = validate(schema, input);
  if (!checked.ok) throw new ApiError('invalid_request', ...checked.why);
  return checked.value;
}

function describe(issue: v.BaseIssue<unknown>): Why {
  const field = v.getDotPath(issue);
  if (field === null) return ['not_object'];
  if (issue.input === undefined) return ['field_missing', { field }];
  if (issue.kind !== 'schema') return ['field_invalid', { field }];
  return ['field_type', { field, type: String(issue.expected) }];
}
