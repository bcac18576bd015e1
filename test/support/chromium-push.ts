// Pushes in Chromium. It can subscribe only to Google's service, so DevTools hands them to the worker.
import type { Page } from 'playwright-core';

/** Resolves once the worker has shown something. Chromium may forget a notification that is listed before then. */
export async function deliverPush(page: Page, payload: unknown) {
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(`void (self.shown = new Promise((resolve) => {
    const { showNotification } = ServiceWorkerRegistration.prototype;
    registration.showNotification = (...args) => showNotification.apply(registration, args).then(resolve);
  }))`);
  const devtools = await page.context().newCDPSession(page);
  const { origin } = new URL(page.url());
  const registrationId = await new Promise<string>((resolve) => {
    devtools.on('ServiceWorker.workerRegistrationUpdated', ({ registrations }) => {
      const ours = registrations.find(({ scopeURL }) => scopeURL.startsWith(origin));
      if (ours) resolve(ours.registrationId);
    });
    void devtools.send('ServiceWorker.enable');
  });
  await devtools.send('ServiceWorker.deliverPushMessage', {
    origin,
    registrationId,
    data: JSON.stringify(payload),
  });
  await worker.evaluate('shown');
}

export const notificationsOn = (page: Page) =>
  page.evaluate(async () => {
    const shown = await (await navigator.serviceWorker.ready).getNotifications();
    return shown.map(({ title, body, data, renotify }) => ({ title, body, url: data, renotify }));
  });
