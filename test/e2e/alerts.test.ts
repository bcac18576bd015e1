// Alerts in Chromium: the server posts to a push service on loopback, and DevTools carries each push on.
import { buffer } from 'node:stream/consumers';
import { type BrowserContext, chromium, type Page } from 'playwright-core';
import { afterAll, expect, onTestFinished, test } from 'vitest';
import {
  button,
  chromiumPath,
  launchWholeChromium,
  openPhone,
  PASSWORD,
  PHONE,
  playAndGiveUp,
  register,
  signIn,
  STILL,
  waitForWorker,
} from '../support/browser.ts';
import { deliverPush, notificationsOn } from '../support/chromium-push.ts';
import { pass } from '../support/proxy.ts';
import { type Mailbox, startPushService } from '../support/push-service.ts';
import { registerAt, signInAt } from '../support/remote-player.ts';
import { setStage, startProxiedServer } from '../support/stage.ts';
import { temporaryFolder } from '../support/temporary-folder.ts';
import { go, words } from '../support/venue.ts';
import { waitFor } from '../support/wait-for.ts';

const [browser, service] = await Promise.all([launchWholeChromium(), startPushService()]);
afterAll(service.close);
afterAll(() => browser.close());

const MAY_NOTIFY = { permissions: ['notifications'] };
/** A document of the same origin that runs none of the app. */
const OUTSIDE_THE_APP = '/healthz';

/** From the next load on, subscribing gives this mailbox, or fails without one. */
function subscribeTo(context: BrowserContext, mailbox?: Mailbox) {
  return context.addInitScript((fields) => {
    const subscription = fields && { ...fields, toJSON: () => fields, unsubscribe: async () => true };
    Object.assign(PushManager.prototype, {
      subscribe: async () => subscription ?? Promise.reject(new DOMException('', 'AbortError')),
      getSubscription: async () => subscription,
    });
  }, mailbox?.subscription);
}

const expectSwitch = (page: Page, text: string) => expect.poll(words(page, 'push-switch')).toContain(text);

test('the switch says "on" exactly while pushes can arrive', async () => {
  const { server, proxy } = await startProxiedServer(['--push-services', service.origin]);
  const calls: string[] = [];
  proxy.use(async (exchange) => {
    const reply = await exchange.forward();
    if (exchange.path.endsWith('/push-subscription'))
      calls.push(`${exchange.response.req.method} ${reply.statusCode}`);
    exchange.relay(reply);
  });
  const page = await openPhone(browser, proxy.url, { ...MAY_NOTIFY, ...STILL });
  onTestFinished(() => page.context().close());
  const mailbox = service.subscribe();
  await subscribeTo(page.context(), mailbox);
  await register(page, 'Ada');
  await go(page, '/settings');
  await button(page, 'Turn on alerts').click();
  await expectSwitch(page, 'Turn off alerts');

  // A new password on another device ends this login, and signing in again brings the alerts back.
  const ada = await signInAt(server.url, 'Ada');
  await ada.call('POST', '/auth/password', { password: PASSWORD, newPassword: PASSWORD });
  await expectSwitch(page, 'no longer signed in');
  await signIn(page, 'Ada');
  await expect.poll(() => calls).toEqual(['PUT 204', 'PUT 204']);

  await page.goto(OUTSIDE_THE_APP);
  const { id } = await (await registerAt(server.url, 'Bob')).challenge(ada);
  await deliverPush(page, (await waitFor('the push', () => mailbox.pushes[0])).payload);
  await expect
    .poll(() => notificationsOn(page))
    .toMatchObject([{ title: 'Bob challenges you', url: `/challenges/${id}`, renotify: true }]);

  await page.goto('/settings');
  await expect.poll(() => calls).toHaveLength(3);
  await button(page, 'Turn off alerts').click();
  await expect.poll(() => calls.slice(2)).toEqual(['PUT 204', 'DELETE 204']);
  await button(page, 'Turn on alerts').click();
  await expectSwitch(page, 'Turn off alerts');

  await subscribeTo(page.context());
  await page.reload();
  await expectSwitch(page, 'could not reach its push service');
});

test("by Safari's rule, every push shows something and no push fails", async () => {
  const { server, page, ada } = await setStage(browser, MAY_NOTIFY);
  await page.goto(OUTSIDE_THE_APP);
  await server.stop();
  const [worker] = page.context().serviceWorkers();
  await worker.evaluate(`
    self.log = [];
    const { showNotification } = registration;
    ServiceWorkerRegistration.prototype.showNotification = (title, options) =>
      showNotification.call(registration, title, options).then(() => log.push(options.body));
    const { waitUntil } = ExtendableEvent.prototype;
    PushEvent.prototype.waitUntil = function (work) {
      waitUntil.call(this, work.then(() => log.push('ended'), () => log.push('failed')));
    };`);
  async function expectShown(payload: unknown, body: string) {
    await deliverPush(page, payload);
    await expect.poll(() => worker.evaluate('log')).toEqual([expect.stringContaining(body), 'ended']);
    await worker.evaluate('log.length = 0');
  }

  const news = { userId: ada.id, title: 'News', body: 'For Ada', url: '/notifications', unread: 1 };
  await expectShown(news, 'For Ada');
  await expectShown({ ...news, userId: 'another' }, 'not signed in here');
  await expectShown(null, 'could not open');
  await worker.evaluate(
    `IDBDatabase.prototype.transaction = () => { throw new DOMException('', 'UnknownError') }; 0`,
  );
  await expectShown(news, 'could not open');
});

test('a proxy may add a script to the page; if it rewrites the scripts, the switch says so', async () => {
  const { server, proxy } = await startProxiedServer();
  const appendTo = (type: string, text: string) =>
    proxy.use(async (exchange) => {
      const { path, response } = exchange;
      if (path.startsWith('/api/')) return pass(exchange);
      const reply = await fetch(server.url + path);
      const contentType = reply.headers.get('content-type')!;
      const added = Buffer.from(contentType.includes(type) ? text : '');
      return response
        .setHeader('content-type', contentType)
        .end(Buffer.concat([await buffer(reply.body!), added]));
    });

  appendTo('javascript', '\n// Optimized');
  const page = await openPhone(browser, proxy.url, { ...MAY_NOTIFY, ...STILL });
  onTestFinished(() => page.context().close());
  await register(page, 'Ada');
  await go(page, '/settings');
  await button(page, 'Turn on alerts').click();
  await expectSwitch(page, 'could not be stored on this device');

  appendTo('html', '<script defer src="/cdn-cgi/beacon.js"></script>');
  await page.reload();
  await waitForWorker(page);
  proxy.close();
  await page.goto('/');
  await button(page, 'Play').waitFor();
});

test('a run outlasts a restart of the browser, and Background Sync delivers it with the app closed', async () => {
  const { server, proxy } = await startProxiedServer();
  const profile = temporaryFolder();
  async function startBrowser() {
    const options = { ...PHONE, baseURL: proxy.url, executablePath: chromiumPath() };
    const context = await chromium.launchPersistentContext(profile, options);
    onTestFinished(() => context.close());
    return context.pages()[0];
  }

  let page = await startBrowser();
  await register(page, 'Ada');
  await waitForWorker(page);
  // Offline mode ends a moment before the browser does, so the proxy lets nothing through either.
  proxy.use(() => {});
  await page.context().setOffline(true);
  const score = await playAndGiveUp(page);
  await page.context().close();
  const ada = await signInAt(server.url, 'Ada');
  expect((await ada.state()).runs).toEqual([]);

  proxy.use(pass);
  page = await startBrowser();
  await expect.poll(async () => (await ada.state()).runs).toMatchObject([{ score }]);
  proxy.close();
  await page.goto('/profile');
  await page.getByRole('heading', { name: 'Ada' }).waitFor();
});
