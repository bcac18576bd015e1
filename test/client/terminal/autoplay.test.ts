import { describe, expect, test } from 'vitest';
import { chooseStart } from '../../../client/terminal/runs/choose-start.ts';
import { formatSummary } from '../../../client/terminal/runs/summary.ts';
import type { Run } from '../../../shared/maze-game/run.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import { rivalScore, rivalStart } from '../../../shared/tour/medals.ts';
import { runChompduel, terminalFor } from '../../support/terminal.ts';
import { waitFor } from '../../support/wait-for.ts';

const ID = '0123456789abcdef0123456789abcdef';
const autoplay = (flags: string) => runChompduel(['autoplay', ...flags.split(' ')]);

async function runsOf(flags: string): Promise<Run[]> {
  const { code, stdout, stderr } = await autoplay(`--json ${flags}`);
  expect({ code, stderr }).toEqual({ code: 0, stderr: '' });
  return stdout.match(/.+/g)!.map((line) => JSON.parse(line));
}

describe.concurrent('autoplay', () => {
  test.each([
    '--rules classic/1',
    '--rules rush/1',
    '--rules Hunter',
    '--maze 2026-03-14',
    '--pilot lookahead --max-ticks 300',
  ])('%s prints one run a line, which verify and are the same for the same id', async (flags) => {
    const runs = await runsOf(`--games 2 --id ${ID} ${flags}`);
    expect(runs.map((run) => verifyRun(run).ok && run.score > 0)).toEqual([true, true]);
    expect(runs.map((run) => run.id === ID)).toEqual([true, false]);
    expect(await runsOf(`--games 2 --id ${ID.toUpperCase()} ${flags}`)).toEqual(runs);
  });

  test('without --id the ids are fresh, and at --max-ticks 1 the score is 0', async () => {
    const runs = [...(await runsOf('--max-ticks 1')), ...(await runsOf('--max-ticks 1'))];
    expect(runs).toMatchObject([
      { ticks: 1, score: 0 },
      { ticks: 1, score: 0 },
    ]);
    expect(runs[0].id).not.toBe(runs[1].id);
  });

  test('a rival plays the very run that the stage is raced against, and its medal is summed up', async () => {
    expect(await runsOf('--pilot rival --maze stage/1/7')).toMatchObject([
      { ...rivalStart(7), score: rivalScore(7) },
    ]);
    expect((await autoplay('--pilot Rival')).stdout).toMatch(
      /^1 game of Tour stage 1,[^]*Medals\nbronze  # 1/,
    );
  });

  test('shows progress, then sums up the same games that --json prints', async () => {
    const [low, middle, high] = (await runsOf(`--games 3 --id ${ID}`))
      .map((run) => run.score)
      .sort((a, b) => a - b);
    const { stdout, stderr } = await autoplay(`--games 3 --id ${ID}`);
    expect(stderr.match(/Game \d\/3/g)).toHaveLength(3);
    expect(stdout).toContain(`Mean    ${Math.round((low + middle + high) / 3)}\n`);
    expect(stdout).toContain(`Median  ${middle}\nRange   ${low} to ${high}\nLevels reached\n`);
  });

  test.each([
    ['--games 0', 'whole number from 1'],
    ['--games 2.5', 'whole number from 1'],
    ['--max-ticks 1296001', 'from 1 to 1296000'],
    ['--id abc', '32 hex digits'],
    ['--pilot clyde', 'gator or lookahead'],
    ['--pilot rival --maze main', 'only in the Tour'],
    ['--maze 21', 'a stage, 1 to 20'],
    ['--rules classic/2', 'classic, rush, daily or hunter'],
    ['--maze 2026-02-30', 'There is no maze'],
    ['--rules rush --maze c0ffee', '8 hex digits'],
    ['--maze 99x99', '15 to 31 by 15 to 45'],
    ['--rules hunter --maze main', 'does not go with'],
  ])('%s is wrong usage', async (flags, advice) => {
    expect(await autoplay(flags)).toEqual({ code: 2, stdout: '', stderr: expect.stringContaining(advice) });
  });

  test('stops quietly when its reader has had enough', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel autoplay --json --games 1000000 --max-ticks 600 | head -n 1');
    expect(await terminal.see(/\n\{"id"[^]*\}\nshell>$/)).not.toMatch(/error/i);
  });

  test('on a terminal, the progress bar makes way for the summary', async (context) => {
    const terminal = await terminalFor(context);
    terminal.type('chompduel autoplay --games 3');
    expect(await terminal.see('Levels reached')).not.toContain('░');
    await waitFor('the bar in the output', () => terminal.output().includes('░ Game 1/3'));
  });
});

test.each([
  [{}, 'classic/1', /^main$/],
  [{ rules: 'daily' }, 'classic/1', /^daily\/1\/\d{4}-\d\d-\d\d$/],
  [{ rules: 'classic', maze: 'daily' }, 'classic/1', /^daily\/1\//],
  [{ maze: 'daily/1/2026-03-14' }, 'classic/1', /^daily\/1\/2026-03-14$/],
  [{ rules: 'hunter/1' }, 'hunter/1', /^gen\/1\/45x24\/89abcdef$/],
  [{ rules: 'rush' }, 'rush/1', /^arena\/1\/89abcdef$/],
  [{ maze: '00000007' }, 'rush/1', /^arena\/1\/00000007$/],
  [{ rules: 'tour' }, 'tour/1', /^stage\/1\/1$/],
  [{ maze: '07' }, 'tour/1', /^stage\/1\/7$/],
  [{ maze: '21x17' }, 'hunter/1', /^gen\/1\/21x17\/89abcdef$/],
  [{ maze: 'gen/1/15x45/00c0ffee' }, 'hunter/1', /^gen\/1\/15x45\/00c0ffee$/],
])('%j means %s in %s', (options, rules, maze) => {
  expect(chooseStart(ID, options, { cols: 90, rows: 24 })).toEqual({
    id: ID,
    rules,
    maze: expect.stringMatching(maze),
  });
});

test('the summary of four games', () => {
  const results = [900, 100, 10_000, 200].map((score) => ({ score, level: score > 1000 ? 10 : 2 }));
  expect(formatSummary(results).split('\n')).toEqual([
    'Mean    2800',
    'Median  550',
    'Range   100 to 10000',
    'Levels reached',
    '     2  ### 3',
    '    10  # 1',
  ]);
});
