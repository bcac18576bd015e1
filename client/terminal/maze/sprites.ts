import type { GhostName } from '../../../shared/maze-game/state.ts';
import { type Cell, type Frame, write } from './frame.ts';
import type { Scale } from './layout.ts';
import type { Colour } from './palette.ts';

/** Rows of art. A space is clear, and a glyph next to a block is cut out of a solid cell. */
export type Sprite = readonly string[];

/** No two things share a sprite, so colour is never needed to tell them apart. */
export interface SpriteSheet {
  /** Mouth open, by direction. */
  player: readonly Sprite[];
  playerShut: Sprite;
  dying: readonly Sprite[];
  ghosts: Record<GhostName, Sprite>;
  frightened: Sprite;
  flashing: Sprite;
  returning: Sprite;
  dot: string;
  energizer: Sprite;
  fruit: Sprite;
  /** A ghost in the dark. */
  unlit: Sprite;
  openGate: Sprite;
  shutGate: Sprite;
  rocket: Sprite;
}

const SMALL: SpriteSheet = {
  player: [['▐V▌'], ['▐>▌'], ['▐Λ▌'], ['▐<▌']],
  playerShut: ['▐─▌'],
  dying: [['▐V▌'], ['▗▄▖'], ['\\|/'], ['-*-'], ['. .']],
  ghosts: { blinky: ['▟B▙'], pinky: ['▟P▙'], inky: ['▟I▙'], clyde: ['▟C▙'] },
  frightened: ['▟~▙'],
  flashing: ['▟!▙'],
  returning: ['o o'],
  dot: '·',
  energizer: ['●'],
  fruit: ['♣'],
  unlit: ['° °'],
  openGate: ['□'],
  shutGate: ['╳'],
  rocket: ['¡'],
};

// prettier-ignore
const LARGE: SpriteSheet = {
  player: [
    ['▗▖   ▗▖', '▐█▙ ▟█▌', ' ▜███▛ '],
    [' ▜███▙ ', '   ▐██▌', ' ▟███▛ '],
    [' ▟███▙ ', '▐█▛ ▜█▌', '▝▘   ▝▘'],
    [' ▟███▛ ', '▐██▌   ', ' ▜███▙ '],
  ],
  playerShut: [' ▟███▙ ', '▐█████▌', ' ▜███▛ '],
  dying: [
    ['▗▖   ▗▖', '▐█▙ ▟█▌', ' ▜███▛ '],
    ['       ', '▗▄▄▄▄▄▖', ' ▜███▛ '],
    ['       ', '   ▄   ', '  ▀█▀  '],
    [' \\ | / ', '-  *  -', ' / | \\ '],
    [' .   . ', '       ', ' .   . '],
  ],
  ghosts: {
    blinky: ['▝▙▄▄▄▟▘', '▐█●█●█▌', '▐▛▜B▛▜▌'],
    pinky:  ['▙▗▄▄▄▖▟', '▜█●█●█▛', '▐▛▜P▛▜▌'],
    inky:   [' ▄███▄ ', '▐██●██▌', '▐▛▜I▛▜▌'],
    clyde:  ['▗▄███▄▖', '▌█●█●█▐', ' ▛▜C▛▜ '],
  },
  frightened: [' ▄███▄ ', '▐█°█°█▌', '▐▛▜~▛▜▌'],
  flashing:   [' ▄███▄ ', '▐█x█x█▌', '▐▛▜!▛▜▌'],
  returning:  ['o o'],
  dot:        '•',
  energizer:  ['▐█▌'],
  fruit:      ['  ╭╴ ', '▗███▖', ' ▀▀▀ '],
  unlit:      ['° °'],
  openGate:   ['[ ]'],
  shutGate:   ['╳╳╳', '╳╳╳', '╳╳╳'],
  rocket:     [' ▲ ', '▐█▌', ' ╵ '],
};

export function spritesFor(scale: Scale): SpriteSheet {
  return scale.height > 1 ? LARGE : SMALL;
}

const BLOCK = /[▀-▟]/;

export function drawSprite(frame: Frame, centre: Cell, sprite: Sprite, colour: Colour): void {
  sprite.forEach((art, row) => {
    const y = centre.y - Math.floor(sprite.length / 2) + row;
    const left = centre.x - Math.floor(art.length / 2);
    art.split('').forEach((glyph, column) => {
      const isCutOut = !BLOCK.test(glyph) && BLOCK.test(art.charAt(column - 1));
      if (glyph !== ' ') write(frame, { x: left + column, y }, glyph, isCutOut ? `${colour} solid` : colour);
    });
  });
}
