import { createGator } from './gator.ts';
import { createLookahead } from './lookahead.ts';
import type { Pilot, PilotName } from './pilot.ts';
import { createRival } from './rival.ts';

/** A rival plays only in the Tour. */
export type PilotChoice = PilotName | 'rival';

/** This loads every pilot. Code that needs only Gator imports `createGator`. */
export function createPilot(name: PilotChoice): Pilot {
  if (name === 'rival') return createRival();
  return name === 'gator' ? createGator() : createLookahead();
}
