// The project's own rules, which oxlint cannot express.

import { join } from 'node:path';
import { findCatalogueFaults } from './catalogue.ts';
import { findCircles } from './circles.ts';
import { findLooseAddresses } from './loose-addresses.ts';
import { findLooseWords } from './loose-words.ts';
import { readSources } from './source.ts';

const files = readSources(join(import.meta.dirname, '../..'), ['client', 'server', 'shared', 'sw']);
const inBrowser = files.filter(({ path }) => /^(client\/web|sw)\//.test(path) && !path.includes('/vite'));
const findings = [
  ...findCircles(files),
  ...findCatalogueFaults(files),
  ...inBrowser.flatMap(findLooseWords),
  ...inBrowser.flatMap(findLooseAddresses),
];

for (const finding of findings) console.error(finding);
process.exitCode = findings.length > 0 ? 1 : 0;
