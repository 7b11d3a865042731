import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './fixtures';

const KEY = 'very-private-key';
const TOOL_CALL = { tool: 'add_todo', input: { title: 'Buy milk' } };

test.use({ withModel: false });

const button = (page, name) => page.getByRole('button', { name, exact: true });

async function openSettings(page, section) {
  await page.goto('/');
  await button(page, 'Settings').click();
  const dialog = page.getByRole('dialog');
  await button(dialog, section).click();
  return dialog;
}

test('a newcomer connects a model from the first screen', async ({ page, app, model, allowError }) => {
  allowError(/status of 502/);
  await page.goto('/');
  await button(page, 'Connect a model').click();
  const dialog = page.getByRole('dialog');
  await dialog.getByLabel('Custom').check();
  await dialog.getByLabel('Base URL').fill(model.baseUrl);
  await dialog.getByLabel('API key').fill(KEY);
  await dialog.getByLabel('API key').blur();
  await dialog.getByLabel('Choose from the server’s models').selectOption('scripted-small');

  model.script({ status: 401 }, { text: 'Sure!' }, TOOL_CALL);
  for (const result of ['needs a valid API key', 'scripted-small did not call a tool', 'It works']) {
    await button(dialog, 'Test').click();
    await expect(dialog).toContainText(result);
  }
  expect(model.requests.at(-1).headers.authorization).toBe(`Bearer ${KEY}`);
  expect((await new AxeBuilder({ page }).include('dialog').analyze()).violations).toEqual([]);

  await button(dialog, 'Save').click();
  await expect(dialog.getByLabel('API key')).toHaveValue('');
  await button(dialog, 'Start chatting').click();
  await expect(button(page, 'Connect a model')).toBeHidden();

  await app.restart();
  await openSettings(page, 'Model');
  await expect(dialog.getByLabel('Model name')).toHaveValue('scripted-small');
  model.script(TOOL_CALL);
  await button(dialog, 'Test').click();
  await expect(dialog).toContainText('It works');
  expect(model.requests.at(-1).headers.authorization).toBe(`Bearer ${KEY}`);
  expect((await page.content()) + app.output()).not.toContain(KEY);

  await button(dialog, 'Disconnect').click();
  await button(dialog, 'Yes, disconnect').click();
  await button(dialog, 'Close').click();
  await expect(button(page, 'Connect a model')).toBeVisible();
});

test('a connection from the environment can be tested but not edited', async ({ page, app, model }) => {
  await app.restart({ settings: { OPENAI_BASE_URL: model.baseUrl } });
  const dialog = await openSettings(page, 'Model');
  await expect(dialog).toContainText('This connection comes from OPENAI_API_KEY or OPENAI_BASE_URL');
  await expect(button(dialog, 'Save')).toBeHidden();
  model.script(TOOL_CALL);
  await button(dialog, 'Test').click();
  await expect(dialog).toContainText('It works: scripted called a tool');
});

test('general settings apply at once and are kept', async ({ page, app }) => {
  const dialog = await openSettings(page, 'General');
  await dialog.getByLabel('Appearance').selectOption('dark');
  await expect(page.locator('html')).toHaveAttribute('data-theme', 'dark');
  await dialog.getByLabel('Time zone').selectOption('Europe/London');
  await dialog.getByLabel('Units').selectOption('imperial');
  await dialog.getByLabel('Language').selectOption('zh');
  await dialog.getByLabel('常住城市').fill('杭州');
  await page.keyboard.press('Escape');
  await expect
    .poll(async () => (await app.api('GET', '/api/settings')).body)
    .toMatchObject({
      theme: 'dark',
      timeZone: 'Europe/London',
      units: 'imperial',
      language: 'zh',
      homeCity: '杭州',
    });
});

test('on a phone, the tabs stay where they are from section to section', async ({ page }) => {
  const dialog = await openSettings(page, 'General');
  await page.setViewportSize({ width: 390, height: 844 });
  const place = await button(dialog, 'General').boundingBox();
  for (const section of ['Model', 'Reminders', 'Memory', 'Import and export']) {
    await button(dialog, section).click();
    expect((await button(dialog, 'General').boundingBox()).y).toBe(place.y);
  }
});

test('on a phone, the outcome of a test comes into view', async ({ page, model }) => {
  const dialog = await openSettings(page, 'Model');
  await page.setViewportSize({ width: 390, height: 600 });
  await dialog.getByRole('radio', { name: 'Custom' }).check();
  await dialog.getByLabel('Base URL').fill(model.baseUrl);
  await dialog.getByLabel('Model name').fill('scripted');
  model.script(TOOL_CALL);
  await button(dialog, 'Test').click();
  await expect(dialog.getByText('It works')).toBeInViewport({ ratio: 1 });
  await expect(button(dialog, 'Save')).toBeInViewport({ ratio: 1 });
});
