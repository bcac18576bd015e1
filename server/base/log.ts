import { type Logger, pino } from 'pino';
import { explainFailure } from './failures.ts';

export const LOG_LEVELS = ['debug', 'info', 'warn', 'error', 'silent'] as const;
export type LogLevel = (typeof LOG_LEVELS)[number];

/** One JSON object a line, on standard error. Errors go under the key `err`. */
export function createLog(level: LogLevel): Logger {
  return pino(
    {
      level,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (label) => ({ level: label }) },
      serializers: { err: describeError },
    },
    process.stderr,
  );
}

/** Leaves out an error's other fields: a driver's may hold a row, or a connection with its password. */
function describeError(error: unknown): object {
  const { code, stack } = Object(error);
  // An error with a code comes from the system or the database, and its stack shows only the driver.
  return { message: explainFailure(error), code, stack: code ? undefined : stack };
}
