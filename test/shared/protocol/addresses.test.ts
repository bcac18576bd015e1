import { expect, test } from 'vitest';
import { apiUrl, fillPath, pageUrl } from '../../../shared/protocol/addresses.ts';

test('a parameter goes into the path where it has a place, and otherwise into the query', () => {
  expect(pageUrl('/')).toBe('/');
  expect(pageUrl('/runs/:id', { id: 'abc' })).toBe('/runs/abc');
  expect(pageUrl('/', { mode: 'daily', rematch: undefined })).toBe('/?mode=daily');
  expect(apiUrl(fillPath('/invites/:code/claim', { code: 'X1' }))).toBe('/api/v1/invites/X1/claim');
});

test("a player's text cannot change the shape of an address", () => {
  const url = new URL(
    fillPath('/players/:username', { username: '../a?b#c', q: '&x=1' }),
    'http://localhost',
  );
  expect(url.pathname).toBe('/players/..%2Fa%3Fb%23c');
  expect([...url.searchParams]).toEqual([['q', '&x=1']]);
});
