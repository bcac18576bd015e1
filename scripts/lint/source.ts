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

/** Every TypeScript file under these folders of the project. */
export function readSources(root: string, folders: string[]): SourceFile[] {
  return folders
    .flatMap((folder) =>
      readdirSync(join(root, folder), { recursive: true, encoding: 'utf8' }).map((name) =>
        join(folder, name),
      ),
    )
    .filter((path) => path.endsWith('.ts'))
    .map((path) => parseSource(path.replaceAll(sep, '/'), readFileSync(join(root, path), 'utf8')));
}
