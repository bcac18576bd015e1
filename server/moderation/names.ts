// The two names that players write freely.
import { hostRefusal } from '../core/api-error.ts';
import { transact } from '../core/services.ts';
import { logAction } from '../host-log/host-log.ts';
import { setLeagueName } from '../leagues/host.ts';
import { findLeague } from '../leagues/store.ts';
import { notify } from '../notifications/notifications.ts';
import { displayColumns } from '../players/display-names.ts';
import { closeReports } from '../reports/reports.ts';
import { type Host, lockAccount } from './host.ts';

export function clearDisplayName(host: Host, typed: string): Promise<void> {
  return transact(host, async (write) => {
    const { trx } = write;
    const { id, username } = await lockAccount(write, typed);
    const player = trx.selectFrom('players').select('display_name').where('id', '=', id);
    const { display_name: name } = await player.executeTakeFirstOrThrow();
    if (name === null) throw hostRefusal('invalid_request', `${username} has no display name.`);
    await trx.updateTable('players').set(displayColumns(null)).where('id', '=', id).execute();
    await notify(write, id, 'host_name_cleared', null);
    await closeReports(trx, 'name', id);
    await logAction(write, host, 'clear-display-name', id, name);
  });
}

export function renameLeague(host: Host, id: string, name: string): Promise<void> {
  return transact(host, async (write) => {
    const league = await findLeague(write.trx, id);
    if (!league || !(await setLeagueName(write, id, name)))
      throw hostRefusal('not_found', 'No open league has that id.');
    await closeReports(write.trx, 'league', id);
    await logAction(write, host, 'rename-league', league.owner_id, `"${league.name}" to "${name}"`);
  });
}
