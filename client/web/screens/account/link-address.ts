// A QR code carries its secret in the fragment, which a browser sends to no server, proxy or preview.
import { pageUrl } from '../../../../shared/protocol/addresses.ts';
import { USERNAME_PATTERN } from '../../../../shared/protocol/names.ts';

export interface LinkCredentials {
  username: string;
  code: string;
}

export const linkAddress = ({ username, code }: LinkCredentials): string =>
  `${pageUrl('/link')}#${username}.${code}`;

export function readLinkFragment(fragment: string): LinkCredentials | undefined {
  const [username, code] = fragment.slice(1).split('.');
  return code && USERNAME_PATTERN.test(username) ? { username, code } : undefined;
}
