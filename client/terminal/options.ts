// The flags that commands share. Only their form is checked here, so that --help need not load the engine.
import { InvalidArgumentError, Option } from 'commander';
import type { PilotChoice } from '../../shared/pilots/create-pilot.ts';
import { PILOT_NAMES } from '../../shared/pilots/pilot.ts';
import { either } from './io/text.ts';

const tidy = (typed: string): string => typed.trim().toLowerCase();

function parseHex(typed: string, pattern: RegExp, expectation: string): string {
  const digits = tidy(typed).replace(/^0x/, '');
  if (!pattern.test(digits)) throw new InvalidArgumentError(`It must be ${expectation} (0-9, a-f).`);
  return digits.padStart(32, '0');
}

export const seedOption = (): Option =>
  new Option('--seed <hex>', 'make chance repeatable: the same seed gives the same game').argParser((typed) =>
    parseHex(typed, /^[\da-f]{1,32}$/, '1 to 32 hex digits'),
  );

export const idOption = (): Option =>
  new Option('--id <hex>', "the first run's id, from which the others follow").argParser((typed) =>
    parseHex(typed, /^[\da-f]{32}$/, '32 hex digits'),
  );

export const rulesOption = (): Option =>
  new Option('--rules <rules>', 'classic (the default), rush, daily, hunter or tour').argParser(tidy);

export const mazeOption = (): Option =>
  new Option(
    '--maze <maze>',
    'main, daily, a date, 8 hex digits for Rush, a size for Hunter such as 27x21, a stage of the Tour such as 7, or a full name',
  ).argParser(tidy);

const PILOTS = `${either(PILOT_NAMES)}, or rival in the Tour`;

export const pilotOption = (purpose: string): Option =>
  new Option('--pilot <pilot>', `${purpose}: ${PILOTS}`).argParser((typed): PilotChoice => {
    const pilot = [...PILOT_NAMES, 'rival' as const].find((name) => name === tidy(typed));
    if (!pilot) throw new InvalidArgumentError(`It must be ${PILOTS}.`);
    return pilot;
  });

export const countOption = (flags: string, description: string, most: number): Option =>
  new Option(flags, description).argParser((typed) => {
    const count = /^\d+$/.test(tidy(typed)) ? Number(typed) : 0;
    if (count < 1 || count > most)
      throw new InvalidArgumentError(`It must be a whole number from 1 to ${most}.`);
    return count;
  });
