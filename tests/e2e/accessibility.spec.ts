import AxeBuilder from '@axe-core/playwright';
import { button, replies, say } from './chat-page';
import { expect, test } from './fixtures';

// Colours that are still fading would be judged half way.
test.use({ contextOptions: { reducedMotion: 'reduce' } });
test.slow();

const dialog = (page) => page.getByRole('dialog');
const link = (page, name) => page.getByRole('link', { name, exact: true });
const startDate = new Date(Date.now() + 7 * 86_400_000).toISOString().slice(0, 10);
const file = (name, text) => ({ name, mimeType: 'text/plain', buffer: Buffer.from(text) });

/** Waits for `sign`, then judges the page. The theme changes only colours, so dark needs only their rules. */
async function check(sign) {
  await expect(sign).toBeVisible();
  const page = sign.page();
  for (const colorScheme of ['light', 'dark']) {
    await page.emulateMedia({ colorScheme });
    // There are no frames, and this mode opens no second page.
    const axe = new AxeBuilder({ page }).setLegacyMode();
    if (colorScheme === 'dark') axe.withRules(['color-contrast', 'link-in-text-block']);
    const { violations } = await axe.analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${sign}, ${colorScheme}`).toEqual([]);
  }
}

async function checkDialog(opener) {
  const page = opener.page();
  await opener.press('Enter');
  await check(dialog(page));
  await page.keyboard.press('Escape');
  await expect(dialog(page)).toBeHidden();
}

async function checkSettings(page, sections) {
  await button(page, 'Settings').click();
  for (const name of sections) {
    await button(dialog(page), name).click();
    await check(dialog(page).getByRole('region', { name, exact: true }));
  }
}

test('axe finds nothing on any page or dialog, light or dark', async ({ page, model, allowError }) => {
  await page.goto('/');
  await check(page.getByText('Nothing to do'));
  await checkDialog(button(page, 'Keyboard shortcuts'));

  model.script(
    { tool: 'todo', input: { crud: 'c', request: 'add the rent' } },
    { sql: `INSERT INTO todos (title, due_date) VALUES ('Pay rent', current_date - 1)` },
    { tool: 'travel', input: { destination: 'Hangzhou', origin: 'Shanghai', startDate, days: 2 } },
    { text: 'All **done**.' },
  );
  await say(page, 'Sort out my week');
  await expect(replies(page)).toContainText('All done.');
  await check(link(page, 'Open'));
  await checkDialog(button(page, 'Details'));
  await checkDialog(page.locator('#right-column').getByRole('button', { name: /^Pay rent/ }));
  await button(page, 'Recent changes').click();
  await check(page.locator('#right-column').getByRole('group', { name: 'Added a to-do' }));
  await checkDialog(button(page, 'Rename chat'));
  await checkDialog(button(page, 'Delete chat'));

  await page.keyboard.press('Control+k');
  await dialog(page).locator('input').fill('week');
  await check(dialog(page).locator('mark').first());
  await button(dialog(page), 'Close').click();

  await link(page, 'Trips').click();
  const trip = page.getByRole('main').getByRole('link', { name: '2 days in Hangzhou' });
  await check(trip);
  await trip.click();
  await check(page.getByRole('region', { name: 'Checks' }));
  await checkDialog(button(page, 'Delete trip'));

  await link(page, 'Documents').click();
  await check(page.getByText('No documents yet'));
  await page.locator('main input[type=file]').setInputFiles(file('lease.md', '# Lease\n\n## Pets\n\nOne.'));
  await check(page.getByRole('link', { name: /lease\.md/ }));
  await page.getByRole('link', { name: /lease\.md/ }).click();
  await check(page.getByRole('heading', { name: 'Pets' }));
  await checkDialog(button(page.getByRole('main'), 'Delete'));

  await checkSettings(page, ['General', 'Model', 'Reminders', 'Memory', 'Import and export']);
  await dialog(page)
    .locator('input[type=file]')
    .setInputFiles(file('list.csv', 'Title,Due\nRun,03/04/2099\n'));
  await check(page.getByRole('dialog', { name: 'Import a file' }).getByRole('combobox'));

  await page.setViewportSize({ width: 390, height: 800 });
  await page.goto('/');
  model.script({ tool: 'weather', input: { place: 'Hangzhou' } }, { text: 'Mild.' });
  await say(page, 'And the weather?');
  await check(page.getByText('Weather data by'));
  for (const name of ['Chats', 'To-dos']) {
    await button(page, name).click();
    await check(page.getByRole('complementary', { name }));
    await page.keyboard.press('Escape');
  }

  allowError(/status of 404/);
  await page.goto('/nowhere');
  await check(page.getByRole('heading'));
});

test.describe('with accounts', () => {
  test.use({ settings: { ERRAND_ACCOUNTS: 'on' }, withModel: false });

  test('axe finds nothing on the ways in, or in an account’s settings', async ({ page, app }) => {
    await page.goto('/setup');
    await check(page.getByLabel('Email'));
    const code = /Set-up code: (\S+)/.exec(app.output())[1];
    const data = { name: 'Ada', email: 'ada@example.com', password: 'correct horse battery', code };
    await expect(await page.request.post('/api/auth/setup', { data })).toBeOK();

    await page.goto('/');
    await checkSettings(page, ['API tokens', 'Invitations', 'Account']);
    await button(page, 'Delete account…').click();
    await check(dialog(page).nth(1));

    await page.context().clearCookies();
    for (const path of ['/sign-in', '/join']) {
      await page.goto(path);
      await check(page.getByRole('heading', { level: 1 }));
    }
  });
});
