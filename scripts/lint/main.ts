// The project's own rules, which oxlint cannot express.

import { join } from 'node:path';
import { findCatalogueFaults } from './catalogue.ts';
import { findCircles } from './circles.ts';
import { findLooseAddresses } from './loose-addresses.ts';
import { findLooseWords } from './loose-words.ts';
import { findPhysicalSides } from './physical-sides.ts';
import { readFiles, readSources } from './source.ts';

const root = join(import.meta.dirname, '../..');
const files = readSources(root, ['client', 'server', 'shared', 'sw']);
const inBrowser = files.filter(({ path }) => /^(client\/web|sw)\//.test(path) && !path.includes('/vite'));
const mirroredStyles = readFiles(root, ['client/web'], '.css').filter(
  ({ path }) => !/^client\/web\/(maze|screens\/admin)\//.test(path),
);
const translated = inBrowser.filter(({ path }) => !path.startsWith('client/web/screens/admin/'));
const findings = [
  ...findCircles(files),
  ...findCatalogueFaults(files),
  ...translated.flatMap(findLooseWords),
  ...inBrowser.flatMap(findLooseAddresses),
  ...mirroredStyles.flatMap(findPhysicalSides),
];

for (const finding of findings) console.error(finding);
process.exitCode = findings.length > 0 ? 1 : 0;
