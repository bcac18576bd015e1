// The build and the translators read the English catalogue as data.

import { catalogueOf } from '../words/catalogue.ts';
import type { SourceFile } from './source.ts';

/** The first thing in it that is no literal, or the first section whose name another has. */
export function findCatalogueFaults(files: SourceFile[]): string[] {
  try {
    catalogueOf(files.filter(({ path }) => path.startsWith('shared/words/en/')));
    return [];
  } catch (error) {
    return [(error as Error).message];
  }
}
