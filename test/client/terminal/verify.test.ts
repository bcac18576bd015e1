import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { playRun } from '../../support/runs.ts';
import { temporaryFolder } from '../../support/temporary-folder.ts';
import { runChompduel } from '../../support/terminal.ts';

const run = playRun({ maxTicks: 3900 });
const altered = (change: object) => JSON.stringify({ ...run, ...change });

function verify(content: string) {
  const home = temporaryFolder();
  writeFileSync(join(home, 'run.json'), content);
  return runChompduel(['verify', 'run.json'], { home });
}

/** One line, so no stack trace, and nothing that could steer a terminal. */
const failure = (cause: string) => ({
  code: 1,
  stdout: '',
  stderr: expect.stringMatching(new RegExp(`^error: \\P{Cc}*${cause}\\P{Cc}*\n$`, 'u')),
});

describe.concurrent('verify', () => {
  test.each([
    ['as it was saved', JSON.stringify(run)],
    ['as Notepad saves it', `\uFEFF${JSON.stringify(run, null, 2).replaceAll('\n', '\r\n')}\r\n`],
  ])('accepts an honest run %s', async (_how, content) => {
    expect(await verify(content)).toEqual({
      code: 0,
      stdout: expect.stringContaining(`Verified: Classic, score ${run.score} in `),
      stderr: '',
    });
  });

  test.each([
    [`its replay scores ${run.score}`, altered({ score: run.score + 10 })],
    ['"score"', altered({ score: undefined })],
    ['"inputs"', altered({ inputs: '5X' })],
    ['"maze"', altered({ maze: '\x1b[2J' })],
    ['Update', altered({ rules: 'classic/2' })],
    ['empty', ''],
    ['cut short', JSON.stringify(run).slice(0, 60)],
    ['too large', ' '.repeat(2_000_000)],
  ])('names the cause: %s', async (cause, content) => {
    expect(await verify(content)).toEqual(failure(cause));
  });

  test.each([
    ['\x1b[2Jmissing.json', 'no such file'],
    ['.', 'it is a folder'],
    ['/dev/zero', 'too large'],
  ])('cannot read %j', async (path, cause) => {
    expect(await runChompduel(['verify', path])).toEqual(failure(cause));
  });
});
