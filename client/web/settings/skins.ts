import { GATOR_SKIN } from '../maze/art/gator-skin.ts';
import { LANTERN_SKIN } from '../maze/art/lantern-skin.ts';
import type { Skin } from '../maze/art/skin.ts';
import { preferences } from './preferences.ts';

const SKINS = { lantern: LANTERN_SKIN, gator: GATOR_SKIN };

export const currentSkin = (): Skin => SKINS[preferences().skin] ?? LANTERN_SKIN;
