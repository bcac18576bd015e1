import { expect, test } from 'vitest';
import { createSession } from '../../../client/terminal/maze/session.ts';
import { modeTitle } from '../../../client/terminal/runs/describe.ts';
import { resumeRecording, toRun } from '../../../shared/maze-game/recording.ts';
import { formatRunFile, parseRunFile } from '../../../shared/maze-game/run-file.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import { playRun } from '../../support/runs.ts';

const usual = playRun({ maxTicks: 120 });
const relaxed = { ...usual, relaxed: true };

test.each([usual, relaxed])('a run keeps its pace when resumed, saved and verified', (run) => {
  expect(toRun(resumeRecording(run))).toStrictEqual(run);
  expect(parseRunFile(formatRunFile(run))).toStrictEqual({ ok: true, run });
  expect(verifyRun(run)).toStrictEqual({ ok: true, run });
});

test('"relaxed": false is the usual pace, and anything but a boolean is refused', () => {
  expect(verifyRun({ ...usual, relaxed: false })).toStrictEqual({ ok: true, run: usual });
  for (const bad of ['false', 1, null]) {
    expect(verifyRun({ ...usual, relaxed: bad })).toMatchObject({ error: { reason: 'run_relaxed' } });
  }
});

test.each([
  [usual, 60, 'Classic'],
  [relaxed, 42, 'Classic (relaxed)'],
])('the terminal plays a run at its pace, and names it', (run, ticksPerSecond, title) => {
  const recording = resumeRecording(run);
  const session = createSession(recording);
  for (let frame = 0; frame < 11; frame++) session.frame(91, { width: 120, height: 40 });
  expect(recording.game.tick - run.ticks).toBe(ticksPerSecond);
  expect(modeTitle(toRun(recording))).toBe(title);
});
