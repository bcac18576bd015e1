import { text } from 'node:stream/consumers';
import { NewPasswordSchema, NewUsernameSchema } from '../../shared/protocol/accounts.ts';
import { randomHex } from '../base/random.ts';
import { requireValid } from '../http/validate.ts';
import { createAccount, resetPassword } from '../moderation/accounts.ts';
import type { StorageFlags } from './flags.ts';
import { asHost } from './host.ts';
import { withExistingDatabase, withMigratedDatabase } from './storage.ts';

const PASSWORD_DIGITS = 16;

interface PasswordFlags extends StorageFlags {
  passwordStdin?: true;
}

export async function addPlayer(name: string, flags: PasswordFlags): Promise<void> {
  const username = requireValid(NewUsernameSchema, name);
  const password = await choosePassword(flags);
  await withMigratedDatabase(flags, (services) =>
    asHost(services, (host) => createAccount(host, username, password)),
  );
  console.log(`Added ${username}.`);
  if (!flags.passwordStdin) console.log(`Password: ${password}`);
}

export async function replacePassword(name: string, flags: PasswordFlags): Promise<void> {
  const username = requireValid(NewUsernameSchema, name);
  const password = await choosePassword(flags);
  await withExistingDatabase(flags, (services) =>
    asHost(services, (host) => resetPassword(host, username, password)),
  );
  console.log(`${username} has a new password, and is signed out everywhere.`);
  if (!flags.passwordStdin) console.log(`Password: ${password}`);
}

/** Never an argument, which other users of the machine could read. */
async function choosePassword({ passwordStdin }: PasswordFlags): Promise<string> {
  if (!passwordStdin) return randomHex(PASSWORD_DIGITS);
  const [firstLine] = (await text(process.stdin)).split(/\r?\n/);
  return requireValid(NewPasswordSchema, firstLine);
}
