// Compresses the built app. Left to the server, that would hold up each file's first visitor, and take memory
// that the process never gives back.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { compress, isCompressible } from '../server/site/content.ts';
import { COMPRESSED_FOLDER, compressedName, readFiles } from '../server/site/files.ts';
import { WORDS_FILE } from '../shared/words/translated-files.ts';

const SITE = join(import.meta.dirname, '../dist/web');

mkdirSync(join(SITE, COMPRESSED_FOLDER), { recursive: true });
await Promise.all(
  Array.from(readFiles(SITE), async ([path, { content }]) => {
    if (!isCompressible(content) || path.endsWith(WORDS_FILE)) return;
    writeFileSync(join(SITE, compressedName(content)), await compress(content, 'br'));
  }),
);
