import { SECOND_MS } from '../base/time.ts';
import { type Services, transact } from '../core/services.ts';
import { beginErrand, type Errand, waitForErrands } from '../errands/errands.ts';
import { endLogins } from '../logins/logins.ts';
import { displayColumns } from '../players/display-names.ts';
import { lockOwner, type Owner } from './credentials.ts';
import { eraseSome } from './erasure.ts';
import { forgetCodes } from '../logins/codes.ts';
import { forgetDetailsAbout } from '../host-log/host-log.ts';
import { eraseReports } from '../reports/reports.ts';

/** Well within a device's patience. */
const LONGEST_WAIT_MS = 5 * SECOND_MS;

/** The account is closed and out of sight at once. Erasing a very long history may go on after the reply. */
export async function deleteAccount(services: Services, owner: Owner): Promise<void> {
  const { id } = owner.user;
  const errand: Errand = { kind: 'erase', player_id: id, subject_id: id };
  await transact(services, async (write) => {
    const { trx } = write;
    await lockOwner(write, owner);
    await trx
      .updateTable('players')
      .set({ status: 'deleted', password_hash: null, is_admin: 0, ...displayColumns(null) })
      .where('id', '=', id)
      .execute();
    for (const table of ['bests', 'allowances'] as const) {
      await trx.deleteFrom(table).where('player_id', '=', id).execute();
    }
    await endLogins(write, id);
    await eraseReports(trx, id);
    await forgetDetailsAbout(trx, id);
    await forgetCodes(write, id);
    await beginErrand(write, errand, eraseSome);
  });
  await waitForErrands(services, errand, eraseSome, services.now() + LONGEST_WAIT_MS);
}
