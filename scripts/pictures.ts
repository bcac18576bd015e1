import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { needProgram } from '../test/support/programs.ts';

const ROOT = join(import.meta.dirname, '..');
export const PUBLIC = join(ROOT, 'client/web/public');

/** Saves a PNG with a palette of at most `colors`, which flat art survives at a fraction of the size. */
export function savePicture(path: string, png: Buffer, colors: number): void {
  const flags = ['--strip', '--nofs', '--speed=1', String(colors), '-'];
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, execFileSync(needProgram('pngquant'), flags, { input: png }));
  console.log(path);
}
