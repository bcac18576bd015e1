import { lazily, ownFormats } from './locale.ts';

const plain = lazily(() => new Intl.NumberFormat(ownFormats()));
const signed = lazily(() => new Intl.NumberFormat(ownFormats(), { signDisplay: 'exceptZero' }));

/** 4,120 */
export const formatNumber = (number: number): string => plain().format(number);

/** +4,120, 0 or -40 */
export const formatSigned = (number: number): string => signed().format(number);
