import { createReadStream } from 'node:fs';
import { formatDuration } from '../../../shared/maze-game/duration.ts';
import { MAX_RUN_FILE_BYTES, parseRunFile } from '../../../shared/maze-game/run-file.ts';
import { verifyRun } from '../../../shared/maze-game/verify.ts';
import { fileProblem } from '../io/failure.ts';
import { modeTitle } from './describe.ts';

async function readText(path: string): Promise<string> {
  const chunks: Buffer[] = [];
  let length = 0;
  for await (const chunk of createReadStream(path)) {
    length += chunk.length;
    if (length > MAX_RUN_FILE_BYTES) throw new Error('it is over 1 MiB, too large to be a run file');
    chunks.push(chunk);
  }
  return new TextDecoder().decode(Buffer.concat(chunks));
}

export async function verify(path: string): Promise<void> {
  const text = await readText(path).catch((error: unknown) => {
    throw new Error(`Cannot read ${path}: ${fileProblem(error)}.`);
  });
  const parsed = parseRunFile(text);
  const verdict = parsed.ok ? verifyRun(parsed.run) : parsed;
  if (!verdict.ok) throw new Error(`${path}: ${verdict.error.message}`);

  const { run } = verdict;
  console.log(`Verified: ${modeTitle(run)}, score ${run.score} in ${formatDuration(run.ticks)}.`);
}
