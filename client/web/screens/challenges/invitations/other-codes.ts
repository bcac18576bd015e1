import { pageUrl } from '../../../../../shared/protocol/addresses.ts';
import { api } from '../../../device/device.ts';

const OTHER_KINDS = [
  { route: 'GET /duel-invites/:code', page: '/d/:code' },
  { route: 'GET /league-invites/:code', page: '/l/:code' },
] as const;

/** A typed code does not say what it is for. This finds the page of one that is no challenge's. */
export async function findOtherPage(code: string): Promise<string | undefined> {
  for (const { route, page } of OTHER_KINDS) {
    if (await api(route, { code }).catch(() => undefined)) return pageUrl(page, { code });
  }
  return undefined;
}
