import { lazily, ownFormats } from './locale.ts';

const percent = lazily(() => new Intl.NumberFormat(ownFormats(), { style: 'percent' }));

/** 12% for 0.12 */
export const formatShare = (share: number): string => percent().format(share);
