import { button, storeTurn } from './chat-page';
import { expect, test } from './fixtures';

const dialog = (page) => page.getByRole('dialog');
const unreachable = (page) => page.getByText('Errand cannot be reached');

/** Keeps the matching requests waiting. The returned function ends them, by `'continue'` or `'abort'`. */
async function hold(page, method, url) {
  let release;
  const released = new Promise((resolve) => (release = resolve));
  await page.route(url, async (route) =>
    route.request().method() === method ? route[await released]() : route.fallback(),
  );
  return release;
}

async function open(page, app) {
  await app.api('PATCH', '/api/settings', { timeZone: 'UTC', language: 'en', locale: 'en-US' });
  for (const title of ['Milk', 'Eggs']) await app.api('POST', '/api/todos', { title });
  const listening = page.waitForResponse('**/api/events');
  await page.goto('/');
  await listening;
  await expect(button(page, 'Milk')).toBeVisible();
}

test.beforeEach(({ allowError }) => allowError(/net::ERR_/));

test('every page says that it is loading', async ({ page, model, request }) => {
  const id = await storeTurn({ request, model }, 'Hello', 'Hi');
  await hold(page, 'GET', /\/api\/(trips|documents|sessions\/)/);
  for (const path of [`/s/${id}`, '/trips', `/trips/${id}`, '/documents', `/documents/${id}`]) {
    await page.goto(path);
    await expect(page.getByRole('main').getByText('Loading…'), path).toBeVisible();
  }
});

test('Esc gives up on a dialog that has not arrived', async ({ page, app, context }) => {
  await open(page, app);
  // In a drawer, which Esc would otherwise close instead.
  await page.setViewportSize({ width: 390, height: 844 });
  await page.locator('[aria-controls=right-column]').click();
  await context.setOffline(true);
  await button(page, 'Milk').click();
  await expect(page.getByText('Still loading')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(page.getByText('Still loading')).toBeHidden();
  await expect(button(page, 'Milk')).toBeVisible();
});

test.describe('a save that ends after its dialog was closed', () => {
  async function saveAndClose(page) {
    const release = await hold(page, 'PATCH', '**/api/todos/*');
    await button(page, 'Milk').click();
    await dialog(page).getByLabel('Title').fill('Oat milk');
    await page.keyboard.press('Enter');
    await page.keyboard.press('Escape');
    await expect(dialog(page)).toBeHidden();
    return release;
  }

  test('leaves the next dialog open', async ({ page, app }) => {
    await open(page, app);
    const release = await saveAndClose(page);
    await button(page, 'Eggs').click();
    await expect(dialog(page)).toBeVisible();
    release('continue');
    await expect(page.getByText(/“Oat milk”/)).toBeVisible();
    await expect(dialog(page).getByLabel('Title')).toHaveValue('Eggs');
  });

  test('still reports a failed edit', async ({ page, app }) => {
    await open(page, app);
    (await saveAndClose(page))('abort');
    await expect(unreachable(page)).toBeVisible();
    await expect(button(page, 'Milk')).toBeVisible();
  });

  const SAVES = {
    General: (page) => page.getByLabel('Units').selectOption('imperial'),
    Reminders: (page) => page.getByRole('switch', { name: 'Morning digest' }).click(),
  };
  for (const [section, save] of Object.entries(SAVES)) {
    test(`still reports a failed setting in ${section}`, async ({ page, app }) => {
      await open(page, app);
      const release = await hold(page, 'PATCH', '**/api/settings');
      await button(page, 'Settings').click();
      await button(dialog(page), section).click();
      await save(page);
      await button(dialog(page), 'Close').click();
      await expect(dialog(page)).toBeHidden();
      release('abort');
      await expect(unreachable(page)).toBeVisible();
    });
  }
});

test('a preview that did not arrive can be asked for again', async ({ page, app }) => {
  await open(page, app);
  await page.route('**/api/import?*', (route) => route.abort(), { times: 1 });
  await button(page, 'Settings').click();
  await page
    .getByRole('region', { name: 'Import and export', includeHidden: true })
    .locator('input[type=file]')
    .setInputFiles({ name: 'list.md', mimeType: 'text/markdown', buffer: Buffer.from('- [ ] Bread') });
  await expect(unreachable(page)).toBeVisible();
  await button(dialog(page), 'Retry').click();
  await expect(dialog(page)).toContainText('1 to-do to add');
  await expect(unreachable(page)).toBeHidden();
});

test('an export that fails says why', async ({ page, app }) => {
  await open(page, app);
  await page.route('**/api/export?*', (route) => route.abort());
  await button(page, 'Settings').click();
  await button(page, 'Import and export').click();
  await button(page, 'CSV').click();
  await expect(unreachable(dialog(page))).toBeVisible();
});

test('a home city that could not be saved stays in its field', async ({ page, app }) => {
  await open(page, app);
  await page.route('**/api/settings', (route) =>
    route.request().method() === 'PATCH' ? route.abort() : route.fallback(),
  );
  await button(page, 'Settings').click();
  await page.getByLabel('Home city').fill('Leeds');
  await page.keyboard.press('Enter');
  await expect(unreachable(dialog(page))).toBeVisible();
  await page.unroute('**/api/settings');
  await page.keyboard.press('Enter');
  await expect.poll(async () => (await app.api('GET', '/api/settings')).body.homeCity).toBe('Leeds');
  await expect(unreachable(page)).toBeHidden();
});
