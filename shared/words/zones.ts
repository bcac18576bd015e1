import { ownFormats } from './locale.ts';

/** "Central European Time" for `Europe/Berlin`. */
export function formatZone(timeZone: string): string {
  const format = new Intl.DateTimeFormat(ownFormats(), { timeZone, timeZoneName: 'longGeneric' });
  return format.formatToParts().find(({ type }) => type === 'timeZoneName')!.value;
}
