/** Draws a whole number from 0 up to, but not including, `count`. Each client brings its own. */
export type Draw = (count: number) => number;

export function pick<Item>(items: readonly Item[], draw: Draw): Item {
  return items[draw(items.length)];
}
