import { GATOR_SKIN } from './gator-skin.ts';
import { LANTERN_SKIN } from './lantern-skin.ts';
import type { Skin } from './skin.ts';
import { preferences } from '../base/preferences.ts';

const SKINS = { lantern: LANTERN_SKIN, gator: GATOR_SKIN };

export const currentSkin = (): Skin => SKINS[preferences().skin] ?? LANTERN_SKIN;
