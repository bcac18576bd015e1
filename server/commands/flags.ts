import { availableParallelism } from 'node:os';
import { resolve } from 'node:path';
import { type Command, Option } from 'commander';
import type { Address } from '../http/listener.ts';
import { LOG_LEVELS, type LogLevel } from '../base/log.ts';
import { KNOWN_PUSH_SERVICES } from '../push/allow-list.ts';
import { type Registration, REGISTRATIONS } from '../../shared/protocol/registration.ts';
import {
  integerFrom,
  parseBasePath,
  parseContact,
  parseHostContact,
  parsePublicUrl,
  parsePushServices,
} from './flag-values.ts';

/** Which database a command works on. */
export interface StorageFlags {
  data: string;
  databaseUrl?: string;
}

export interface ServeFlags extends StorageFlags, Address {
  listenUrl?: string;
  publicUrl?: URL;
  basePath: string;
  trustProxy?: true;
  registration?: Registration;
  closedRegistration?: true;
  private?: true;
  contact?: string;
  rateLimit: boolean;
  clockOffset: number;
  replayThreads: number;
  logLevel: LogLevel;
  site: string;
  pushContact?: string;
  pushServices: string[];
}

/** The build puts this file in dist/server. */
const BUILT_SITE = resolve(import.meta.dirname, '../web');
const POSTGRES_URL = /^postgres(ql)?:\/\//;
const CENTURY_SECONDS = 3_155_760_000;

export const STORAGE_FLAGS = [
  flag('--data <dir>', 'the folder of the SQLite database and its backups')
    .argParser((folder) => resolve(folder))
    .default(resolve('data'), './data'),
  // It has no parser, because a refused value is printed, and this one holds a password.
  flag('--database-url <url>', 'use PostgreSQL: postgres://user:password@host/database'),
];

export const SERVE_FLAGS = [
  flag('--port <port>', 'the port to listen on; 0 picks a free one')
    .argParser(integerFrom(0, 65_535))
    .default(8080),
  flag('--host <address>', 'the address to listen on; 0.0.0.0 opens it to the network').default('127.0.0.1'),
  ...STORAGE_FLAGS,
  flag('--listen-url <url>', 'PostgreSQL itself, for pokes, when --database-url is a pooler'),
  flag('--public-url <url>', 'the address at which players reach the server').argParser(parsePublicUrl),
  flag('--base-path <path>', 'serve everything below this path, such as /game')
    .argParser(parseBasePath)
    .default('', 'the root'),
  flag('--trust-proxy', 'believe the X-Forwarded-* headers of one proxy in front'),
  flag('--tls-cert <file>', 'serve HTTPS with this PEM certificate chain'),
  flag('--tls-key <file>', "the certificate's PEM private key"),
  flag(
    '--registration <who>',
    'open, the default, lets anyone register; invite, whoever has a live code; closed, nobody',
  ).choices(REGISTRATIONS),
  flag('--closed-registration', 'the same as --registration closed'),
  flag('--private', 'show boards, players and runs only to those who are signed in'),
  flag('--contact <text>', 'how players can reach you, shown to anyone who cannot get in').argParser(
    parseHostContact,
  ),
  flag('--no-rate-limit', 'lift every rate limit, for load tests'),
  flag('--clock-offset <seconds>', "shift the server's clock, to rehearse deadlines")
    .argParser(integerFrom(-CENTURY_SECONDS, CENTURY_SECONDS))
    .default(0),
  flag('--replay-threads <count>', 'the most threads that check runs; 0 checks them between requests')
    .argParser(integerFrom(0, 64))
    .default(Math.min(4, availableParallelism() - 1), 'one per spare core, up to 4'),
  flag('--log-level <level>', 'debug adds a line for each request').choices(LOG_LEVELS).default('info'),
  flag('--site <dir>', 'the built web app to serve').default(BUILT_SITE, "this package's"),
  flag('--push-contact <url>', 'your mailto: or https: address, for push services').argParser(parseContact),
  flag('--push-services <origins>', 'the only origins that pushes may go to, separated by commas')
    .argParser(parsePushServices)
    .default(KNOWN_PUSH_SERVICES, 'those of Chrome, Firefox, Safari and Edge'),
];

/** A flag that can also be given as a variable: `--trust-proxy` as CHOMPDUEL_TRUST_PROXY. */
export function flag(spelling: string, description: string): Option {
  const option = new Option(spelling, description);
  return option.env(`CHOMPDUEL_${option.name().toUpperCase().replaceAll('-', '_')}`);
}

/** Commander takes any variable that exists as given, so an empty one and a switch set to `false` must go. */
export function tidyVariables(command: Command): void {
  for (const { envVar, required: takesValue } of command.options) {
    if (!envVar) continue;
    const value = process.env[envVar]?.trim() ?? '';
    const isOff = !takesValue && /^(0|false|no|off)$/i.test(value);
    if (value === '' || isOff) delete process.env[envVar];
    else if (takesValue || /^(1|true|yes|on)$/i.test(value)) process.env[envVar] = value;
    else command.error(`error: ${envVar} must be true or false.`);
  }
}

/** What no flag's own parser can refuse. */
export function checkFlags(command: Command): void {
  const { host, databaseUrl, listenUrl, tlsCert, tlsKey, publicUrl, basePath } =
    command.opts<Partial<ServeFlags>>();
  const { registration = 'closed', closedRegistration } = command.opts<Partial<ServeFlags>>();
  // Node would take it to mean every address.
  if (host === '') command.error('error: --host is empty.');
  if (databaseUrl !== undefined && !POSTGRES_URL.test(databaseUrl)) {
    command.error('error: --database-url must start with postgres://. For SQLite, use --data.');
  }
  if (listenUrl !== undefined && !(databaseUrl && POSTGRES_URL.test(listenUrl))) {
    command.error('error: --listen-url must start with postgres://, and goes with --database-url.');
  }
  if (publicUrl && ![`${basePath}/`, basePath, '/'].includes(publicUrl.pathname)) {
    command.error('error: --public-url must come with no path, or with the one in --base-path.');
  }
  if (closedRegistration && registration !== 'closed') {
    command.error(`error: --closed-registration contradicts --registration ${registration}.`);
  }
  if (!tlsCert !== !tlsKey) command.error('error: --tls-cert and --tls-key go together.');
}
