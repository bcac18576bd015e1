import { printable } from './text.ts';

export const EXIT_CODES = { done: 0, failed: 1, wrongUsage: 2 };

/** The command line itself is wrong, as opposed to a file or the terminal. */
export class UsageError extends Error {}

/** Prints what went wrong as one line, never a stack, and returns the exit code for it. */
export function reportFailure(error: unknown): number {
  console.error(`error: ${printable(error instanceof Error ? error.message : String(error))}`);
  return error instanceof UsageError ? EXIT_CODES.wrongUsage : EXIT_CODES.failed;
}

const FILE_PROBLEMS: Record<string, string> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'part of its path is not a folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
};

/** Why a file could not be read or written, as the end of a sentence. */
export function fileProblem(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return FILE_PROBLEMS[code] ?? message;
}
