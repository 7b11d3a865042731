import { button, composer, questions, replies, say, storeTurn } from './chat-page';
import { expect, test as base } from './fixtures';

const test = base.extend({
  /** Another device: it shares no storage, lock or channel with `page`. */
  async other({ browser, baseURL }, provide) {
    const context = await browser.newContext({ baseURL });
    await provide(await context.newPage());
    await context.close();
  },
});

/** Opens `path`, and waits until the page hears the server's news. */
async function open(page, path) {
  const listening = page.waitForResponse('**/api/events');
  await page.goto(path);
  await listening;
}

/** A reply that stays unfinished until the returned function is called. */
function holdReply(model, text) {
  let finish;
  model.script({ text, wait: new Promise((resolve) => (finish = resolve)) });
  return finish;
}

test('a to-do, a rename and a setting from elsewhere appear without a reload', async ({
  page,
  app,
  model,
  request,
}) => {
  const id = await storeTurn({ request, model }, 'Hello', 'Hi');
  await open(page, `/s/${id}`);
  await expect(replies(page)).toHaveText(['Hi']);

  await app.api('POST', '/api/todos', { title: 'Water the plants' });
  await expect(page.getByRole('complementary', { name: 'To-dos' })).toContainText('Water the plants');
  await app.api('PATCH', `/api/sessions/${id}`, { title: 'Greetings' });
  await expect(page.getByRole('link', { name: 'Greetings' })).toBeVisible();
  await app.api('PATCH', '/api/settings', { theme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('a setting that changed while the page heard no news is caught up', async ({ page, app }) => {
  let connect;
  const connected = new Promise((resolve) => (connect = resolve));
  await page.route('**/api/events', (route) => connected.then(() => route.continue()));
  await app.api('PATCH', '/api/settings', { timeZone: 'UTC', language: 'en', locale: 'en-US' });
  await page.goto('/');
  await app.api('PATCH', '/api/settings', { theme: 'dark' });
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'system');

  connect();
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
});

test('open Settings follow a home city from elsewhere', async ({ page, app }) => {
  await open(page, '/');
  await button(page, 'Settings').click();
  await expect(page.getByLabel('Home city')).toHaveValue('');
  await app.api('PATCH', '/api/settings', { homeCity: 'Leeds' });
  await expect(page.getByLabel('Home city')).toHaveValue('Leeds');
});

test('a turn from another device streams into the open session', async ({ page, other, model, request }) => {
  const id = await storeTurn({ request, model }, 'First', 'One');
  await open(page, `/s/${id}`);
  await open(other, `/s/${id}`);
  await expect(replies(other)).toHaveText(['One']);

  await replies(page).getByText('One').click();
  const finish = holdReply(model, 'Two');
  await say(other, 'Second');
  await expect(page.getByRole('article')).toHaveText(['First', 'One', 'Second', 'Two']);
  await expect(button(page, 'Stop')).toBeVisible();
  await expect(composer(page)).not.toBeFocused();
  finish();
  await expect(button(page, 'Regenerate')).toBeVisible();

  model.script({ text: 'Deux', hang: true });
  await button(other, 'Regenerate').click();
  await expect(replies(page)).toHaveText(['One', 'Deux']);
  await button(page, 'Stop').click();
  for (const each of [page, other]) {
    await expect(each.getByRole('article')).toHaveText(['First', 'One', 'Second', /^Deux\s*Stopped$/]);
  }
});

test('closing the tab does not stop a turn', async ({ page, other, model }) => {
  const finish = holdReply(model, 'Still writing');
  await other.goto('/');
  await say(other, 'Take your time');
  await expect(replies(other)).toHaveText('Still writing');
  await expect(other).toHaveURL(/\/s\//);
  const address = other.url();
  await other.close();

  await page.goto(address);
  await expect(button(page, 'Stop')).toBeVisible();
  finish();
  await expect(button(page, 'Regenerate')).toBeVisible();
  await expect(replies(page)).toHaveText(['Still writing']);
  expect(model.requests[0].left).toBe(false);
});

test('a turn goes on while the page is offline', async ({ page, context, app, model, allowError }) => {
  allowError(/net::ERR_|Failed to fetch/);
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  model.script(() => answered);
  await open(page, '/');
  await say(page, 'Through the tunnel');
  await expect(page).toHaveURL(/\/s\//);
  await context.setOffline(true);

  answer({ text: 'Out the other side' });
  const stored = () => app.api('GET', `/api/sessions/${page.url().split('/').at(-1)}/messages`);
  await expect.poll(async () => JSON.stringify(await stored())).toContain('Out the other side');
  await context.setOffline(false);
  await expect(replies(page)).toHaveText(['Out the other side']);
  await expect(button(page, 'Regenerate')).toBeVisible();
});

test('what was opened offline appears when the connection is back', async ({ page, context, allowError }) => {
  allowError(/net::ERR_/);
  await open(page, '/');
  await expect(page.getByRole('region', { name: /Notifications/ })).toBeAttached();
  await page.locator('main textarea').fill('Half a thought');
  await context.setOffline(true);
  await button(page, 'Settings').click();
  await expect(page.getByText('Still loading')).toBeVisible();
  await expect(page.locator('main textarea')).toHaveValue('Half a thought');

  await context.setOffline(false);
  await expect(page.getByRole('dialog', { name: 'Settings' })).toBeVisible();
  await expect(page.getByText('Still loading')).toBeHidden();
});

test('a reply is readable before its renderer arrives', async ({ page, model, allowError }) => {
  allowError(/net::ERR_/);
  model.script({ text: 'It is **here**' });
  await open(page, '/');
  const cut = /\/_next\/static\/|\/api\/health/;
  await page.route(cut, (route) => route.abort());
  const asked = page.waitForRequest('**/api/health');
  await say(page, 'Where is it?');
  await asked;
  await expect(replies(page)).toHaveText(['It is **here**']);

  await page.unroute(cut);
  await expect(replies(page)).toHaveText(['It is here']);
});

test('a crash leaves the partial text, the receipt and Retry', async ({ page, app, model, allowError }) => {
  allowError(/net::ERR_/);
  model.script(
    { tool: 'todo', input: { crud: 'c', request: 'Add milk' } },
    { sql: "INSERT INTO todos (title) VALUES ('Milk')" },
    { text: 'Half of it', hang: true },
  );
  await open(page, '/');
  await say(page, 'Put milk on my list, please');
  await expect(replies(page)).toContainText('Half of it');
  const stored = () => app.api('GET', `/api/sessions/${page.url().split('/').at(-1)}/messages`);
  await expect.poll(async () => JSON.stringify(await stored())).toContain('Half of it');
  await app.restart({ signal: 'SIGKILL' });

  // No reload and no click: the page finds out by itself.
  await expect(page.getByRole('main').getByRole('alert')).toContainText(/stopped while writing|cut off/, {
    timeout: 60_000,
  });
  await expect(replies(page)).toContainText('Half of it');
  await expect(replies(page).getByRole('group', { name: 'Added a to-do' })).toContainText('Milk');

  model.script({ text: 'All of it' });
  await button(page, 'Retry').click();
  await expect(replies(page)).toContainText('All of it');
  await expect(questions(page)).toHaveCount(1);
  expect((await app.api('GET', '/api/todos?view=all')).body.items).toMatchObject([{ title: 'Milk' }]);
});
