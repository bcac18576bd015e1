// Runs the built `chompduel-server` as a user would: a process of its own, on loopback.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { temporaryFolder } from './temporary-folder.ts';
import { waitFor } from './wait-for.ts';

const ROOT = join(import.meta.dirname, '../..');

/** For tests, and not for benchmarks. A test that sets `NODE_OPTIONS` gets the server at full strength. */
const THRIFT = {
  NODE_OPTIONS: `--require ${JSON.stringify(join(import.meta.dirname, 'thrift.cjs'))}`,
};

interface LaunchOptions {
  env?: Record<string, string>;
  /** A command to run the server under, such as `strace`. */
  wrapper?: string[];
  /** The folder of another build of the project. */
  build?: string;
}

interface ServerOptions extends LaunchOptions {
  /** More flags for `serve`. */
  args?: string[];
  port?: number;
  /** The data folder. By default, a new temporary one. */
  data?: string;
}

export type TestServer = Awaited<ReturnType<typeof startServer>>;

/** Resolves once the server listens. Stop it when the test is done. */
export async function startServer({
  args = [],
  port = 0,
  data = temporaryFolder(),
  ...options
}: ServerOptions = {}) {
  const serve = async (onPort: number, flags: string[]) => {
    const started = launch(['serve', '--port', String(onPort), '--data', data, ...flags], options);
    const url = await waitFor('the server to listen', () => {
      if (started.hasEnded()) throw new Error(`The server did not start:\n${started.output.stderr}`);
      return /listening on (\S+)\n/.exec(started.output.stdout)?.[1];
    });
    return { ...started, url };
  };
  const end = (signal: NodeJS.Signals) => {
    current.child.kill(signal);
    return current.exitCode;
  };

  let current = await serve(port, args);
  const { url } = current;
  const chosenPort = Number(new URL(url).port);
  return {
    url,
    port: chosenPort,
    data,
    pid: () => current.child.pid!,
    /** All that the current process has printed. */
    output: () => current.output.stdout + current.output.stderr,
    /** Shuts down cleanly, and resolves to the exit code. Harmless on a stopped server. */
    stop: () => end('SIGTERM'),
    kill: () => end('SIGKILL'),
    /** Stops the server if it runs, then serves the same data on the same port, with other flags if given. */
    async restart(flags = args) {
      await end('SIGTERM');
      current = await serve(chosenPort, flags);
    },
  };
}

/** Runs any command of `chompduel-server` to its end. */
export async function runServerCommand(
  args: string[],
  { input = '', ...options }: LaunchOptions & { input?: string } = {},
) {
  const { child, output, exitCode } = launch(args, options);
  child.stdin.end(input);
  return { code: await exitCode, ...output };
}

function launch(args: string[], { env, wrapper = [], build = ROOT }: LaunchOptions) {
  const program = join(build, 'dist/server/chompduel-server.js');
  const [command, ...rest] = [...wrapper, process.execPath, program, ...args];
  const child = spawn(command, rest, { env: { ...(process.env.VITEST && THRIFT), ...process.env, ...env } });
  const output = { stdout: '', stderr: '' };
  child.stdout.setEncoding('utf8').on('data', (text) => (output.stdout += text));
  child.stderr.setEncoding('utf8').on('data', (text) => (output.stderr += text));

  let ended = false;
  const exitCode = once(child, 'close').then(([code]): number | null => {
    ended = true;
    return code;
  });
  return { child, output, exitCode, hasEnded: () => ended };
}
