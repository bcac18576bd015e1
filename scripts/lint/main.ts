// The project's own rules, which oxlint cannot express.

import { join } from 'node:path';
import { findCircles } from './circles.ts';
import { readSources } from './source.ts';

const files = readSources(join(import.meta.dirname, '../..'), ['client', 'server', 'shared', 'sw']);
const findings = findCircles(files);

for (const finding of findings) console.error(finding);
process.exitCode = findings.length > 0 ? 1 : 0;
