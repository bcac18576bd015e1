import { expect, test } from 'vitest';
import { isAllowedEndpoint, KNOWN_PUSH_SERVICES } from '../../../server/push/allow-list.ts';

// These are only ever compared as text.
test.each([
  'https://fcm.googleapis.com/fcm/send/abc',
  'https://FCM.googleapis.com:443/wp/abc',
  'https://updates.push.services.mozilla.com/wpush/v2/abc',
  'https://web.push.apple.com/abc',
  'https://wns2-par02p.notify.windows.com/w/?token=abc',
])('allows %s', (endpoint) => {
  expect(isAllowedEndpoint(endpoint, KNOWN_PUSH_SERVICES)).toBe(true);
});

test.each([
  'http://fcm.googleapis.com/abc',
  'http://web.push.apple.com/abc',
  'https://fcm.googleapis.com:8443/abc',
  'https://web.push.apple.com:8443/abc',
  'https://fcm.googleapis.com.other.test/abc',
  'https://fcm.googleapis.com@other.test/abc',
  'https://name@fcm.googleapis.com/abc',
  'https://other.test/.push.apple.com',
  'https://notpush.apple.com/abc',
  'blob:https://fcm.googleapis.com/abc',
  'fcm.googleapis.com',
  '',
])('refuses %j', (endpoint) => {
  expect(isAllowedEndpoint(endpoint, KNOWN_PUSH_SERVICES)).toBe(false);
});
