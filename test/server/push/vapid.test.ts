import { expect, onTestFinished, test, vi } from 'vitest';
import { generateVAPIDKeys } from 'web-push';
import { chooseContact } from '../../../server/push/contact.ts';
import { createAuthorizer } from '../../../server/push/vapid.ts';
import { readVapid } from '../../support/push-service.ts';

const MINUTE_MS = 60_000;
const ANONYMOUS = 'mailto:chomp-duel@example.com';

test('each service gets the same token for an hour, and then a new one', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const authorize = createAuthorizer(generateVAPIDKeys(), ANONYMOUS);
  const first = authorize('https://a.test');
  vi.advanceTimersByTime(59 * MINUTE_MS);
  const other = authorize('https://b.test');
  expect(readVapid(other).aud).toBe('https://b.test');
  expect(authorize('https://a.test')).toBe(first);

  vi.advanceTimersByTime(MINUTE_MS);
  expect(readVapid(authorize('https://a.test')).exp).toBe(readVapid(first).exp + 3600);
  expect(authorize('https://b.test')).toBe(other);
});

function contactFor(flags: { pushContact?: string; publicUrl?: URL }) {
  const warn = vi.fn<() => void>();
  return [chooseContact(flags, { warn } as never), warn.mock.calls.length];
}

test.each([
  'localhost',
  'pi',
  'pi.local',
  'PI.LAN.',
  'game.home.arpa',
  'pi.tail1234.ts.net',
  '192.168.1.20',
  '[fd00::1]',
])('%s is no contact, and naming it as one is warned of', (host) => {
  expect(contactFor({ publicUrl: new URL(`https://${host}`) })).toEqual([ANONYMOUS, 0]);
  expect(contactFor({ pushContact: `https://${host}/` })).toEqual([ANONYMOUS, 1]);
  expect(contactFor({ pushContact: `mailto:me@${host}` })).toEqual([ANONYMOUS, 1]);
});

test('the contact is the flag, or else an HTTPS public URL', () => {
  const publicUrl = new URL('https://game.example.org');
  expect(contactFor({ publicUrl, pushContact: 'mailto:me@example.org' })).toEqual([
    'mailto:me@example.org',
    0,
  ]);
  expect(contactFor({ publicUrl })).toEqual(['https://game.example.org', 0]);
  expect(contactFor({ publicUrl: new URL('http://game.example.org') })).toEqual([ANONYMOUS, 0]);
});
