import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { type ESTree, parseSync } from 'vite';

export interface SourceFile {
  /** From the project's root, with forward slashes. */
  path: string;
  code: string;
  program: ESTree.Program;
}

export function parseSource(path: string, code: string): SourceFile {
  return { path, code, program: parseSync(path, code).program };
}

/** Every file with that ending under these folders of the project. */
export function readFiles(root: string, folders: string[], ending: string): { path: string; code: string }[] {
  return folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    )
    .filter((path) => path.endsWith(ending))
    .map((path) => ({ path: path.replaceAll(sep, '/'), code: readFileSync(join(root, path), 'utf8') }));
}

export const readSources = (root: string, folders: string[]): SourceFile[] =>
  readFiles(root, folders, '.ts').map(({ path, code }) => parseSource(path, code));
