// What the hub remembers between invocations. None of it is worth stopping a game for.
import { mkdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fileProblem } from '../io/failure.ts';
import { printable } from '../io/text.ts';

function stateFolder(): string {
  const { XDG_STATE_HOME, LOCALAPPDATA } = process.env;
  return join(XDG_STATE_HOME || LOCALAPPDATA || join(homedir(), '.local', 'state'), 'chompduel');
}

/** The lines of a file in the state folder: none if it is missing or unreadable. */
export function recall(file: string): string[] {
  try {
    return readFileSync(join(stateFolder(), file), 'utf8').trim().split(/\r?\n/);
  } catch {
    return [];
  }
}

let hasWarned = false;

export function remember(file: string, lines: string[]): void {
  const path = join(stateFolder(), file);
  // By way of a draft, so that a second chompduel never reads half a file.
  const draft = `${path}.${process.pid}`;
  try {
    mkdirSync(stateFolder(), { recursive: true, mode: 0o700 });
    writeFileSync(draft, `${lines.join('\n')}\n`);
    renameSync(draft, path);
  } catch (error) {
    if (!hasWarned) console.error(printable(`warning: Cannot write ${path}: ${fileProblem(error)}.`));
    hasWarned = true;
  }
}
