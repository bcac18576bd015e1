import { execFileSync } from 'node:child_process';
import { symlinkSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support/temporary-folder.ts';

const COMMIT = 'eecf8b1';
const ROOT = join(import.meta.dirname, '../..');

/** Builds version 1.0.0 from the repository's history, with today's libraries, and returns its folder. */
export function buildFirstRelease(): string {
  const folder = temporaryFolder();
  const archive = join(folder, 'source.tar');
  execFileSync('git', ['archive', '--output', archive, COMMIT], { cwd: ROOT });
  execFileSync('tar', ['-xf', archive], { cwd: folder });
  symlinkSync(join(ROOT, 'node_modules'), join(folder, 'node_modules'));
  execFileSync('npm', ['run', 'build'], { cwd: folder, stdio: 'pipe' });
  return folder;
}
