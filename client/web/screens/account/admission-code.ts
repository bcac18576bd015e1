// A server may take new players only by invitation. The link that brought one here is their invitation.
import { parseInviteCode } from '../../../../shared/protocol/names.ts';
import { findPage, segmentsOf } from '../../../../shared/protocol/pages.ts';
import { destination } from './links.ts';

let lastSeen: string | undefined;

function codeIn({ pathname, searchParams }: URL): string | undefined {
  const isLink = findPage(pathname.toLowerCase())?.endsWith(':code');
  return parseInviteCode(isLink ? segmentsOf(pathname)[1] : (searchParams.get('code') ?? ''));
}

/** For a newcomer who looks round, or plays, before they register. */
export function noteAdmissionCode(url: URL): void {
  lastSeen = codeIn(url) ?? lastSeen;
}

export const admissionCode = (): string | undefined =>
  codeIn(new URL(destination(), location.href)) ?? lastSeen;
