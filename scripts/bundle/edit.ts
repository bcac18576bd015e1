import type { ESTree } from 'vite';

export type Edit = [span: Pick<ESTree.Span, 'start' | 'end'>, text: string];

/** Puts each text in place of its span. No two spans may overlap. */
export function applyEdits(code: string, edits: Edit[]): string {
  let edited = '';
  let copied = 0;
  for (const [{ start, end }, text] of edits.toSorted(([a], [b]) => a.start - b.start)) {
    edited += code.slice(copied, start) + text;
    copied = end;
  }
  return edited + code.slice(copied);
}
