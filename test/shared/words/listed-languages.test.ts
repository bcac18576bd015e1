import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { LANGUAGES, wordsIn } from '../../support/languages.ts';

test('the build has the languages that the manual lists, each under its own name', () => {
  const manual = readFileSync(new URL('../../../docs/languages.md', import.meta.url), 'utf8');
  const listed = Array.from(manual.matchAll(/^\| (.+?) \| `([\w-]+)` \|/gm), ([, name, tag]) => [tag, name]);
  const built = LANGUAGES.map((tag) => [tag, wordsIn(tag).LANGUAGE.name]);
  expect(Object.fromEntries(built)).toEqual(Object.fromEntries(listed));
});
