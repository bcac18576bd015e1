// The commands that the admin page shares, and the two that it may not.
import { NewUsernameSchema } from '../../shared/protocol/accounts.ts';
import { type HostAction, HostActionSchema } from '../../shared/protocol/admin.ts';
import { requireValid } from '../http/validate.ts';
import { setAdmin } from '../moderation/accounts.ts';
import { performAction } from '../moderation/actions.ts';
import type { StorageFlags } from './flags.ts';
import { asHost, printable } from './host.ts';
import { withExistingDatabase } from './storage.ts';
import type { Command } from 'commander';

/** A command's arguments fill these fields of its action, in order, and its flags those of their own names. */
export function acting(action: HostAction['action'], ...fields: string[]): (this: Command) => Promise<void> {
  return async function () {
    const flags = this.opts<StorageFlags>();
    const given = Object.fromEntries(fields.map((field, index) => [field, this.args[index]]));
    const asked = requireValid(HostActionSchema, { ...flags, ...given, action });
    await withExistingDatabase(flags, (services) =>
      asHost(services, async (host) => {
        const { message, code } = await performAction(host, asked);
        console.log(printable(message));
        if (code) console.log(`Code: ${code}`);
      }),
    );
  };
}

export function settingAdmin(isAdmin: boolean): (name: string, flags: StorageFlags) => Promise<void> {
  return async (name, flags) => {
    const username = requireValid(NewUsernameSchema, name);
    await withExistingDatabase(flags, (services) =>
      asHost(services, (host) => setAdmin(host, username, isAdmin)),
    );
    console.log(
      isAdmin
        ? `${username} is an admin, and finds the admin page in Settings.`
        : `${username} is not an admin.`,
    );
  };
}
