// The codes that open an account. Their lengths differ from each other's and from an invitation's.
import { plainCode } from './names.ts';

/** Each character holds five random bits. */
export const RECOVERY_CODE = { length: 16, group: 4 };
export const LINK_CODE = { length: 9, group: 3 };
export const LINK_CODE_MINUTES = 10;

type Shape = typeof RECOVERY_CODE;

/** As it is shown: `7Q2-M9X-4KD`. */
export function groupCode(code: string, { group }: Shape): string {
  return code.match(new RegExp(`.{1,${group}}`, 'g'))!.join('-');
}

/** The code's characters alone, however it was typed, or from among the other lines of a saved file. */
export function findCode(typed: string, { length, group }: Shape): string {
  const asShown = Array<string>(length / group).fill(`[A-Z\\d]{${group}}`);
  return plainCode(new RegExp(asShown.join('-')).exec(typed)?.[0] ?? typed);
}
