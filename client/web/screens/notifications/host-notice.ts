import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import type { Notification, NotificationKind } from '../../../../shared/protocol/objects.ts';
import { HOST_NOTICES } from '../../../../shared/words/en/host-notices.ts';
import { say } from '../../../../shared/words/say.ts';
import { lantern } from '../../ui/actors.ts';
import type { News } from './news-row.ts';

type Notice = (me: string) => { title: string; hint: string; href: string };

const NOTICES: Partial<Record<NotificationKind, Notice>> = {
  host_renamed: (name) => ({
    title: say(HOST_NOTICES.renamed),
    hint: say(HOST_NOTICES.renamedHint, { name }),
    href: pageUrl('/profile'),
  }),
  host_name_cleared: () => ({
    title: say(HOST_NOTICES.nameCleared),
    hint: say(HOST_NOTICES.nameClearedHint),
    href: pageUrl('/settings'),
  }),
  host_run_removed: () => ({
    title: say(HOST_NOTICES.runRemoved),
    hint: say(HOST_NOTICES.runRemovedHint),
    href: pageUrl('/profile'),
  }),
};

/** What the host did to the player's account. Nothing for any other news. */
export function hostNotice({ kind }: Notification, me: string): News | undefined {
  const notice = NOTICES[kind]?.(me);
  return notice && { ...notice, face: lantern(), label: notice.title };
}
