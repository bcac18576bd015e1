import type { Skin } from '../art/skin.ts';
import type { Sprites } from './sprites.ts';
import type { Viewport } from './viewport.ts';

/** Everything that drawing one frame needs, besides the game. */
export interface Stage {
  readonly sprites: Sprites;
  readonly viewport: Viewport;
  readonly skin: Skin;
  /** The player asked for reduced motion: things may fade, but not squash, pulse or fly. */
  readonly calm: boolean;
  /** How far, from 0 to 1, this frame lies between the last two ticks. */
  readonly blend: number;
}
