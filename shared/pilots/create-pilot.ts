import { createGator } from './gator.ts';
import { createLookahead } from './lookahead.ts';
import type { Pilot, PilotName } from './pilot.ts';

/** This loads both pilots. Code that needs only Gator imports `createGator`. */
export function createPilot(name: PilotName): Pilot {
  return name === 'gator' ? createGator() : createLookahead();
}
