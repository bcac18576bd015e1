import { GATOR_SKIN } from './gator-skin.ts';
import { LANTERN_SKIN } from './lantern-skin.ts';
import type { Skin } from './skin.ts';
import { preferences } from '../base/preferences.ts';

/** Those that the first screen can do without add themselves as they load. */
export const SKINS: Record<string, Skin> = { lantern: LANTERN_SKIN, gator: GATOR_SKIN };

export const currentSkin = (): Skin => SKINS[preferences().skin] ?? LANTERN_SKIN;
