// An error or a receipt names its reason and that reason's parameters, so that whoever shows it can word it.

import { FORM_REASONS, MUTATION_REASONS, REQUEST_REASONS, WAIT_REASONS } from './en/reasons.ts';
import { RUN_REASONS } from './en/run-faults.ts';
import { fill, type Filling, type Sentence } from './say.ts';

export const REASONS = {
  ...REQUEST_REASONS,
  ...WAIT_REASONS,
  ...FORM_REASONS,
  ...MUTATION_REASONS,
  ...RUN_REASONS,
};
export type Reason = keyof typeof REASONS;

/** As arguments: a reason, and then its parameters if it has any. */
export type Why = { [Name in Reason]: [reason: Name, ...Filling<(typeof REASONS)[Name]>] }[Reason];

export interface Explanation {
  /** In English, for a reader that does not know the reason. */
  message: string;
  /** The first release gave none, and its receipts are kept as they were. A newer one may give others. */
  reason?: string;
  params?: Record<string, string | number>;
}

/** Programs read the message too, so its numbers are plain digits. */
export function because(...[reason, given]: Why): Required<Explanation> {
  const params = given ?? {};
  const plain = Object.fromEntries(Object.entries(params).map(([name, value]) => [name, String(value)]));
  return { message: fill(REASONS[reason], plain).join(''), reason, params };
}

/** Words an error or a receipt for the player. Its message stands in if the catalogue cannot. */
export function explain({ message, reason = '', params }: Explanation): string {
  const sentence = new Map<string, Sentence>(Object.entries(REASONS)).get(reason);
  const parts = sentence && fill(sentence, params);
  return parts && !parts.includes(undefined) ? parts.join('') : message;
}
