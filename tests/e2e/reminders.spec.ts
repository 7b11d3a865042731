import AxeBuilder from '@axe-core/playwright';
import { startPushServer } from '../support/push-server';
import { button } from './chat-page';
import { expect, test } from './fixtures';

test.use({ withModel: false });

const banner = (page, name) => page.getByRole('article', { name, exact: true });
const list = async (app, view) => (await app.api('GET', `/api/reminders?view=${view}`)).body.items;
const isDone = async (app, { id }) =>
  (await app.api('GET', '/api/todos?view=done')).body.items.some((todo) => todo.id === id);

/** Due in five minutes, with a quarter of an hour's notice: its reminder goes out at once. */
async function addDueSoon(app, title) {
  const [dueDate, dueTime] = new Date(Date.now() + 300_000).toISOString().slice(0, 16).split('T');
  const fields = { title, dueDate, dueTime, timeZone: 'UTC', remindBefore: 15 };
  return (await app.api('POST', '/api/todos', fields)).body.todo;
}

async function openSettings(page) {
  await page.goto('/');
  await button(page, 'Settings').click();
  await button(page, 'Reminders').click();
  return page.getByRole('dialog');
}

/** Plays the push service and the system's tray. */
async function startTray(page, context, app) {
  await context.grantPermissions(['notifications']);
  const started = context.waitForEvent('serviceworker');
  await page.goto('/');
  const worker = await started;
  await page.evaluate(async () => (await navigator.serviceWorker.ready).scope);
  // Errand's page is closed from here on.
  await page.goto('about:blank');
  const devtools = await context.newCDPSession(page);
  const registered = new Promise((resolve) =>
    devtools.on(
      'ServiceWorker.workerRegistrationUpdated',
      ({ registrations: [first] }) => first && resolve(first),
    ),
  );
  await devtools.send('ServiceWorker.enable');
  const { registrationId } = await registered;
  const actions = ['done', 'snooze'].map((action) => ({ action, title: action }));
  return {
    push: ({ id, kind, title, body }) =>
      devtools.send('ServiceWorker.deliverPushMessage', {
        origin: app.url,
        registrationId,
        data: JSON.stringify({ id, kind, title, body, actions }),
      }),
    shown: () =>
      worker.evaluate(async () =>
        (await self.registration.getNotifications()).map(({ title, body, actions: { length } }) => ({
          title,
          body,
          buttons: length,
        })),
      ),
    press: (action) =>
      worker.evaluate(async (pressed) => {
        const [notification] = await self.registration.getNotifications();
        const event = new NotificationEvent('notificationclick', { notification, action: pressed });
        await new Promise((waitUntil) => self.dispatchEvent(Object.assign(event, { waitUntil })));
      }, action),
  };
}

test('reminders arrive in the open page, and are completed, snoozed and dismissed', async ({ page, app }) => {
  await page.goto('/');
  const todo = await addDueSoon(app, 'Call <b>Mum</b>');
  await expect(banner(page, todo.title)).toBeVisible();
  await expect
    .poll(() => list(app, 'recent'))
    .toMatchObject([{ deliveries: [{ channel: 'page', status: 'sent' }] }]);
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await button(banner(page, todo.title), 'Done').click();
  await expect(page.getByText(`Completed “${todo.title}”`)).toBeVisible();
  await expect(banner(page, todo.title)).toBeHidden();
  expect(await isDone(app, todo)).toBe(true);

  for (const title of ['Stretch', 'Water the fern', 'Lock up']) await addDueSoon(app, title);
  await button(page, '1 more reminder').click();
  await button(banner(page, 'Stretch'), 'Snooze for 1 hour').click();
  await expect(page.getByText('Snoozed for 1 hour')).toBeVisible();
  await button(banner(page, 'Lock up'), 'Dismiss').click();
  await expect.poll(() => list(app, 'active')).toMatchObject([{ title: 'Water the fern' }]);
  await page.reload();
  await expect(page.getByRole('article')).toHaveText([/Water the fern/]);
});

test('Errand can be installed', async ({ page, context }) => {
  await page.goto('/');
  const devtools = await context.newCDPSession(page);
  const { errors, data } = await devtools.send('Page.getAppManifest');
  expect(errors).toEqual([]);
  for (const { src } of JSON.parse(data).icons) await expect(await page.request.get(src)).toBeOK();
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  // Every test runs in a private window.
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
});

test('a push is shown, and its buttons work with the page closed or say why not', async ({
  page,
  context,
  app,
  allowError,
}) => {
  allowError(/ERR_CONNECTION_REFUSED/);
  const tray = await startTray(page, context, app);
  async function remindOf(title) {
    const todo = await addDueSoon(app, title);
    await expect.poll(() => list(app, 'active')).toMatchObject([{ title }]);
    await tray.push((await list(app, 'active'))[0]);
    await expect.poll(tray.shown).toMatchObject([{ title, buttons: 2 }]);
    return todo;
  }

  const todo = await remindOf('Feed the cat');
  await tray.press('done');
  expect(await isDone(app, todo)).toBe(true);

  await remindOf('Stretch');
  await tray.press('snooze');
  expect(await list(app, 'active')).toEqual([]);

  await remindOf('Lock up');
  await app.stop();
  await tray.press('done');
  await expect
    .poll(tray.shown)
    .toEqual([{ title: 'Lock up', body: expect.stringContaining('cannot be reached'), buttons: 2 }]);
});

test('the times and the topic are saved', async ({ page, app }) => {
  const dialog = await openSettings(page);
  await dialog.getByRole('switch', { name: 'Morning digest' }).click();
  await dialog.getByLabel('Time of the digest').fill('07:15');
  await button(dialog, 'Make one up').click();
  await button(dialog, 'Save').click();
  await expect(button(dialog, 'Save')).toBeHidden();
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  await dialog.getByLabel('All-day to-dos').fill('10:30');
  await page.keyboard.press('Escape');
  await expect
    .poll(async () => (await app.api('GET', '/api/settings')).body)
    .toMatchObject({
      allDayReminderTime: '10:30',
      digestTime: '07:15',
      ntfyTopic: expect.stringMatching(/^errand-\w{16}$/),
    });
});

test('a test reminder shows where it was delivered', async ({ page }) => {
  const dialog = await openSettings(page);
  await button(dialog, 'Send a test').click();
  await expect(dialog.getByRole('list', { name: 'Recent reminders' })).toContainText('In Errand: delivered');
});

test('push that cannot be turned on says why', async ({ page, context }) => {
  // No test may reach the browser's real push service.
  await page.addInitScript(() => {
    PushManager.prototype.subscribe = () => Promise.reject(new DOMException('', 'AbortError'));
  });
  await context.grantPermissions([]);
  const dialog = await openSettings(page);
  const push = dialog.getByRole('switch', { name: 'Notify this device' });
  await push.click();
  await expect(dialog.getByRole('alert')).toContainText('blocks Errand’s notifications');
  await context.clearPermissions();
  await context.grantPermissions(['notifications']);
  await push.click();
  await expect(dialog.getByRole('alert')).toContainText('could not reach its push service');
  await expect(push).not.toBeChecked();
});

test('push is turned on and off for this device', async ({ page, context, app }) => {
  const service = await startPushServer();
  // The browser's subscription, pointed at the push service on loopback.
  await page.addInitScript((subscription) => {
    let current = null;
    PushManager.prototype.getSubscription = async () => current;
    PushManager.prototype.subscribe = async () =>
      (current = { ...subscription, unsubscribe: async () => (current = null) });
  }, service.subscription);
  await context.grantPermissions(['notifications']);
  const dialog = await openSettings(page);
  const push = dialog.getByRole('switch', { name: 'Notify this device' });
  await push.click();
  await expect(push).toBeChecked();
  await button(dialog, 'Send a test').click();
  await expect(dialog).toContainText('Push: delivered');
  await push.click();
  await expect(push).not.toBeChecked();
  await app.api('POST', '/api/reminders/test', {});
  expect(service.received).toMatchObject([{ kind: 'test' }]);
  await service.close();
});
