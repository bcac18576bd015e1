/** The app's colours, each with its stand-in among a terminal's 256. */
const COLOURS = {
  ground: { rgb: '15;11;33', indexed: 16 },
  slab: { rgb: '36;29;74', indexed: 17 },
  text: { rgb: '255;243;220', indexed: 230 },
  muted: { rgb: '179;169;214', indexed: 146 },
  mint: { rgb: '63;224;197', indexed: 43 },
  gold: { rgb: '255;201;51', indexed: 220 },
  red: { rgb: '255;90;95', indexed: 203 },
  pink: { rgb: '255;155;216', indexed: 212 },
  cyan: { rgb: '92;200;255', indexed: 81 },
  orange: { rgb: '255;148;64', indexed: 208 },
  fright: { rgb: '140;140;255', indexed: 105 },
  lime: { rgb: '182;242;92', indexed: 155 },
};

export type Colour = keyof typeof COLOURS;

/** A colour on the ground or on a wall's slab, or a solid cell of it with the glyph cut out. */
export type Pen = Colour | `${Colour} on slab` | `${Colour} solid`;

export const PLAIN_PEN: Pen = 'text';

/**
 * The escape sequence that takes up a pen. In colour the game paints its own ground, so the
 * terminal's background makes no difference; without, it keeps to the terminal's own two colours.
 */
export function penCode(pen: Pen, colourDepth: number): string {
  const colour = pen.split(' ')[0] as Colour;
  const isSolid = pen.endsWith(' solid');
  if (colourDepth === 1) return isSolid ? '\x1b[0;1;7m' : '\x1b[0m';

  const code = (name: Colour): string =>
    colourDepth === 24 ? `2;${COLOURS[name].rgb}` : `5;${COLOURS[name].indexed}`;
  if (isSolid) return `\x1b[0;1;38;${code('ground')};48;${code(colour)}m`;
  return `\x1b[0;38;${code(colour)};48;${code(pen.endsWith(' on slab') ? 'slab' : 'ground')}m`;
}
