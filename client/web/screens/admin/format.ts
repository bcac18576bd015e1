// The admin page is in English, whatever the player's language, and so are its numbers and dates.
const number = new Intl.NumberFormat('en');
const signed = new Intl.NumberFormat('en', { signDisplay: 'exceptZero', maximumFractionDigits: 0 });
const moment = new Intl.DateTimeFormat('en', { dateStyle: 'medium', timeStyle: 'short' });
const date = new Intl.DateTimeFormat('en', { dateStyle: 'medium' });

const BYTE_UNITS = ['kilobyte', 'megabyte', 'gigabyte', 'terabyte'];

export const digits = (value: number): string => number.format(value);
export const withSign = (value: number): string => signed.format(value);
export const when = (time: string): string => moment.format(Date.parse(time));
export const day = (time: string): string => date.format(Date.parse(time));

/** "1 use", "4,120 points". */
export const countOf = (count: number, noun: string): string =>
  `${digits(count)} ${noun}${count === 1 ? '' : 's'}`;

export function size(bytes: number): string {
  const power = Math.max(1, Math.min(BYTE_UNITS.length, Math.floor(Math.log10(bytes) / 3)));
  const unit = BYTE_UNITS[power - 1];
  return (bytes / 1000 ** power).toLocaleString('en', { style: 'unit', unit, maximumSignificantDigits: 3 });
}
