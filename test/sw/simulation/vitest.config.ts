// `npm run simulate`. A test file runs on one core, so each core gets a project with its share of the seeds.
import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import suite from '../../../vitest.config.ts';

const FIRST_SEED = Number(process.env.FIRST_SEED ?? 1);
const HISTORIES = Number(process.env.HISTORIES ?? 10_000);
const SHARE = Math.ceil(HISTORIES / availableParallelism());

const { globalSetup, maxWorkers, ...settings } = suite.test!;
const projects = [];
for (let lived = 0; lived < HISTORIES; lived += SHARE) {
  const env = { FIRST_SEED: `${FIRST_SEED + lived}`, HISTORIES: `${Math.min(SHARE, HISTORIES - lived)}` };
  const include = ['test/sw/simulation/histories.test.ts'];
  projects.push({ test: { ...settings, name: `from ${env.FIRST_SEED}`, include, env } });
}

export default defineConfig({ test: { globalSetup, maxWorkers, projects } });
