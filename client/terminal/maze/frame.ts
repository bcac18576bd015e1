import { type Pen, PLAIN_PEN, penCode } from './palette.ts';

export interface Size {
  width: number;
  height: number;
}

export interface Cell {
  x: number;
  y: number;
}

/** A picture in character cells, row by row. Every glyph is one cell wide. */
export interface Frame extends Size {
  glyphs: string[];
  pens: Pen[];
}

export function createFrame({ width, height }: Size): Frame {
  const count = width * height;
  return { width, height, glyphs: Array<string>(count).fill(' '), pens: Array<Pen>(count).fill(PLAIN_PEN) };
}

/** Writes rightward from a cell. Whatever falls outside the frame is dropped. */
export function write(frame: Frame, { x, y }: Cell, text: string, pen: Pen): void {
  if (y < 0 || y >= frame.height) return;
  for (let column = Math.max(x, 0); column < Math.min(x + text.length, frame.width); column++) {
    frame.glyphs[y * frame.width + column] = text[column - x];
    frame.pens[y * frame.width + column] = pen;
  }
}

export function writeCentred(frame: Frame, { x, y }: Cell, text: string, pen: Pen): void {
  write(frame, { x: x - Math.floor(text.length / 2), y }, text, pen);
}

/** Copies one frame into another, with its top left corner at a cell. */
export function paste(frame: Frame, corner: Cell, piece: Frame): void {
  piece.glyphs.forEach((glyph, index) => {
    const cell = { x: corner.x + (index % piece.width), y: corner.y + Math.floor(index / piece.width) };
    write(frame, cell, glyph, piece.pens[index]);
  });
}

/** The output that turns `shown` into `next`, touching only the cells that differ. */
export function encodeChanges(shown: Frame | undefined, next: Frame, colourDepth: number): string {
  let output = '';
  let cursor = -1;
  let currentPen: Pen | undefined;
  next.glyphs.forEach((glyph, index) => {
    const pen = next.pens[index];
    if (shown?.glyphs[index] === glyph && shown.pens[index] === pen) return;

    const column = index % next.width;
    if (index !== cursor || column === 0)
      output += `\x1b[${Math.floor(index / next.width) + 1};${column + 1}H`;
    if (pen !== currentPen) output += penCode(pen, colourDepth);
    output += glyph;
    cursor = index + 1;
    currentPen = pen;
  });
  return output;
}
