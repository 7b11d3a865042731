import { readFileSync } from 'node:fs';
import { button, composer, storeTurn } from './chat-page';
import { expect, test } from './fixtures';

const panel = (page) => page.getByRole('complementary', { name: 'To-dos' });
const preview = (page) => page.getByRole('dialog', { name: 'Import a file' });

async function drop(page, target, name, text) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const held = new DataTransfer();
      held.items.add(new File([content], fileName));
      return held;
    },
    [name, text],
  );
  await target.dispatchEvent('drop', { dataTransfer });
}

async function open(page) {
  await page.goto('/');
  // The panel loads after the page has come to life.
  await expect(panel(page).getByText('Nothing to do')).toBeVisible();
}

async function openSection(page) {
  await button(page, 'Settings').click();
  await button(page, 'Import and export').click();
  return page.getByRole('region', { name: 'Import and export' });
}

async function downloaded(page, link) {
  const [download] = await Promise.all([page.waitForEvent('download'), link.click()]);
  return readFileSync(await download.path(), 'utf8');
}

test('a dropped file is previewed, imported in the chosen date order, and undone', async ({ page, app }) => {
  await open(page);
  await drop(
    page,
    panel(page),
    'tasks.csv',
    'Title,Due date,Notes\nPay rent,03/04/2099,\n,,No title\n买牛奶,,\n',
  );
  await expect(preview(page)).toContainText('2 to-dos to add');
  await expect(preview(page)).toContainText('Line 3:');
  await expect(button(page, 'Import')).toBeDisabled();
  await preview(page).getByRole('combobox').selectOption('dmy');
  await button(page, 'Import').click();

  await expect(panel(page).getByRole('checkbox', { name: '买牛奶', exact: true })).toBeVisible();
  expect((await app.api('GET', '/api/todos')).body.items[0].dueDate).toBe('2099-04-03');
  await page
    .getByRole('listitem')
    .filter({ hasText: 'Imported 2 to-dos' })
    .getByRole('button', { name: 'Undo' })
    .click();
  await expect(panel(page).getByText('Nothing to do')).toBeVisible();
});

test('a file dropped on the composer is attached, not imported', async ({ page }) => {
  await open(page);
  await drop(page, composer(page), 'list.md', '- [ ] Milk');
  await expect(page.getByRole('list', { name: 'Attachments' })).toContainText('list.md');
  await expect(preview(page)).toHaveCount(0);
});

test('Settings exports everything, and knows the file again', async ({ page, app }) => {
  await open(page);
  await app.api('POST', '/api/todos', { title: 'Call Mum' });
  const section = await openSection(page);
  const json = await downloaded(page, section.getByRole('button', { name: 'JSON' }));
  expect(JSON.parse(json).todos).toMatchObject([{ title: 'Call Mum' }]);

  await section
    .locator('input[type=file]')
    .setInputFiles({ name: 'errand.json', mimeType: 'application/json', buffer: Buffer.from(json) });
  await expect(preview(page)).toContainText('No new to-dos');
  await expect(preview(page)).toContainText('1 already here');
});

test('the feed’s address works until it is revoked', async ({ page, request }) => {
  await open(page);
  const section = await openSection(page);
  await button(page, 'Create address').click();
  const address = await section.getByRole('textbox', { name: 'Feed address' }).inputValue();
  expect(await (await request.get(address)).text()).toContain('BEGIN:VCALENDAR');
  await button(page, 'Revoke address').click();
  await expect(button(page, 'Create address')).toBeVisible();
  expect((await request.get(address)).status()).toBe(404);
});

test('Copy works without the Clipboard API, as on plain HTTP', async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, 'isSecureContext', { value: false });
    Object.defineProperty(navigator, 'clipboard', { value: undefined });
  });
  await open(page);
  const section = await openSection(page);
  await button(page, 'Create address').click();
  const address = await section.getByRole('textbox', { name: 'Feed address' }).inputValue();
  await button(page, 'Copy').click();
  await button(page, 'Close').click();
  await composer(page).press('ControlOrMeta+v');
  await expect(composer(page)).toHaveValue(address);
});

test('a chat downloads as Markdown', async ({ page, request, model }) => {
  await storeTurn({ request, model }, 'Hello there', 'Good **morning**.');
  await open(page);
  await page.getByRole('link', { name: 'Hello there' }).hover();
  expect(await downloaded(page, page.getByTitle('Export chat as Markdown'))).toContain(
    '## Errand\n\nGood **morning**.',
  );
});

test('Import stays in sight below a preview that is longer than the screen', async ({ page }) => {
  await open(page);
  await drop(page, panel(page), 'tasks.csv', `Title,Notes\n${'Task,\n,No title\n'.repeat(10)}`);
  await page.setViewportSize({ width: 390, height: 500 });
  await expect(preview(page)).toContainText('10 entries cannot be imported');
  await expect(button(page, 'Import')).toBeInViewport({ ratio: 1 });
});
