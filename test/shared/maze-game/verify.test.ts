import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { canPlay } from '../../../shared/maze-game/game.ts';
import { record, startRecording, toRun } from '../../../shared/maze-game/recording.ts';
import { formatRunFile, parseRunFile } from '../../../shared/maze-game/run-file.ts';
import { checkRun, type RunResult, verifyRun } from '../../../shared/maze-game/verify.ts';
import { idOf } from '../../support/positions.ts';
import { playRun } from '../../support/runs.ts';

const RUN = playRun({ id: idOf(0xabc) });

function expectRefusal(result: RunResult, code: string, cause: string): void {
  expect(result).toMatchObject({ ok: false, error: { code, message: expect.stringContaining(cause) } });
}

describe('verifyRun', () => {
  test.each([0, 1, 600])('accepts an honest run that stops at tick %d', (maxTicks) => {
    const run = playRun({ id: idOf(1), maxTicks });
    expect(verifyRun({ ...run, comment: 'dropped' })).toEqual({ ok: true, run });
  });

  test.each([10, -10])('refuses a score that is off by %i', (error) => {
    expectRefusal(verifyRun({ ...RUN, score: RUN.score + error }), 'score_mismatch', `scores ${RUN.score}`);
  });

  test('accepts ticks up to the last life, and none after', () => {
    const recording = startRecording(RUN);
    while (recording.game.phase !== 'over') record(recording, null);
    const run = toRun(recording);
    expect(verifyRun(run)).toEqual({ ok: true, run });
    expectRefusal(verifyRun({ ...run, ticks: run.ticks + 1 }), 'invalid_run', `ends after ${run.ticks}`);
  });

  test.each([
    [{ id: 'abc' }, '"id"'],
    [{ id: RUN.id.toUpperCase() }, '"id"'],
    [{ rules: undefined }, '"rules"'],
    [{ rules: 'classic' }, '"rules"'],
    [{ maze: 7 }, '"maze"'],
    [{ maze: 'daily/1/2027-02-30' }, 'real date'],
    [{ rules: 'hunter/1', maze: 'gen/1/99x99/00000000' }, '15–31 by 15–45'],
    [{ rules: 'hunter/1' }, 'not played in the maze main'],
    [{ maze: 'gen/1/20x20/00000000' }, 'not played in the maze gen'],
    ...[-1, 1.5, 1_296_001, '600', null].map((ticks) => [{ ticks }, '"ticks"'] as const),
    ...[-1, 0.5, 1e308, '4120', NaN].map((score) => [{ score }, '"score"'] as const),
    [{ inputs: ['0L'] }, '"inputs"'],
    [{ inputs: '0L35u' }, 'other than digits, U, D, L and R, at character 5'],
    [{ inputs: 'L' }, 'no number'],
    [{ inputs: '0LU' }, 'no number'],
    [{ inputs: '0L35' }, 'end without a direction'],
    [{ inputs: '0L035U' }, 'leading zero'],
    [{ inputs: '0L0U' }, 'twice in one tick'],
    [{ inputs: '0L35L' }, 'repeat a direction'],
    [{ inputs: '0L600U' }, 'past its last tick'],
    [{ inputs: `0L${'9'.repeat(500_000)}U` }, 'past its last tick'],
    [{ inputs: '1U1D'.repeat(131_073) }, '512 KiB'],
  ] as const)('names what is invalid, case %#', (change, cause) => {
    expectRefusal(verifyRun({ ...RUN, ...change }), 'invalid_run', cause);
  });

  test('takes inputs up to their limit and their last tick', () => {
    expect(checkRun({ ...RUN, ticks: 262_145, inputs: '1U1D'.repeat(131_072) }).ok).toBe(true);
  });

  test.each([
    [{ rules: 'classic/2' }, 'classic/2'],
    [{ rules: 'relay/1', maze: 'anything', ticks: 2e6 }, 'relay/1'],
    [{ maze: 'daily/2/2027-01-01' }, 'daily/2'],
    [{ rules: 'hunter/1', maze: 'gen/12/99x99' }, 'gen/12'],
  ])('tells an unknown version from an invalid run: %j', (change, version) => {
    expectRefusal(verifyRun({ ...RUN, ...change }), 'unknown_version', version);
    expect(canPlay({ ...RUN, ...change })).toBe(false);
  });

  test('never throws, nor repeats odd characters, whatever a field holds', () => {
    const fields = fc.constantFrom(...Object.keys(RUN));
    const values = fc.oneof(
      fc.anything(),
      fc.string({ unit: 'binary' }),
      fc.stringMatching(/^(gen|x)\/\d.{0,9}$/),
    );
    const runs = fc.tuple(fields, values).map(([field, value]) => ({ ...RUN, [field]: value }));
    const property = fc.property(fc.oneof(fc.anything(), runs), (value) => {
      const result = verifyRun(value);
      return result.ok || /^[ -~–]{10,200}$/.test(result.error.message);
    });
    fc.assert(property, { seed: 1, numRuns: 3000 });
  });

  test('accepts exactly the inputs that a recording could write', () => {
    const couldBeWritten = (inputs: string) => {
      const changes = [...inputs.matchAll(/(\d+)([UDLR])/g)].map(([, gap, key]) => ({
        gap: Number(gap),
        key,
      }));
      return (
        changes.map(({ gap, key }) => gap + key).join('') === inputs &&
        changes.slice(1).every(({ gap, key }, i) => gap > 0 && key !== changes[i].key) &&
        changes.reduce((sum, { gap }) => sum + gap, 0) < RUN.ticks
      );
    };
    const scraps = fc.constantFrom('0', '7', '1U', '9D', '30L', '250R', '0U', 'L', '-', ' ', '\n', '٣');
    const property = fc.property(fc.string({ unit: scraps, maxLength: 5 }), (inputs) => {
      return checkRun({ ...RUN, inputs }).ok === couldBeWritten(inputs);
    });
    fc.assert(property, { seed: 1, numRuns: 5000 });
  });
});

describe('a run file', () => {
  const text = formatRunFile(RUN);

  test.each([
    ['as written', text],
    ['pretty-printed with Windows line ends', JSON.stringify(RUN, null, 2).replaceAll('\n', '\r\n')],
    ['after a byte order mark and among blank lines', `\uFEFF\n  ${text}\n\n`],
    ['with its id in capitals', JSON.stringify({ ...RUN, id: RUN.id.toUpperCase() })],
    [
      'with stray spaces and cases',
      JSON.stringify({ ...RUN, maze: ' Main ', inputs: ` ${RUN.inputs.toLowerCase()}` }),
    ],
  ])('opens %s', (_, variant) => {
    expect(parseRunFile(variant)).toEqual({ ok: true, run: RUN });
  });

  test.each([
    ['empty', ' \n'],
    ['not a run file', '<html>'],
    ['cut short', text.slice(0, 60)],
    ['several runs', text + text],
    ['not valid JSON', text.replace(',', '')],
    ['must be an object', `[${text}]`],
    ['"score"', text.replace('"score"', '"points"')],
    ['too large', ' '.repeat(2 ** 20) + text],
  ])('that is damaged names the cause: %s', (cause, damaged) => {
    expectRefusal(parseRunFile(damaged), 'invalid_run', cause);
  });
});
