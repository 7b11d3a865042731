import { button, composer, questions, replies, say, storeTurn } from './chat-page';
import { expect, test } from './fixtures';

const list = (page) => page.getByRole('navigation', { name: 'Chats' });

test('a chat is listed under its day, and can be renamed and deleted', async ({ page, model, app }) => {
  model.script({ text: 'Gladly' });
  await page.goto('/');
  await say(page, 'Plan my week');
  await expect(replies(page)).toHaveText('Gladly');
  await expect(list(page).getByRole('heading')).toHaveText(['Today']);

  await list(page).getByRole('link', { name: 'Plan my week' }).hover();
  await button(page, 'Rename chat').click();
  await page.getByRole('textbox', { name: 'Name' }).fill('<b>Week</b> 52');
  await page.keyboard.press('Enter');
  await expect(list(page).getByRole('link')).toHaveText(['<b>Week</b> 52']);
  await expect(page).toHaveTitle('<b>Week</b> 52 · Errand');

  await list(page).getByRole('link').hover();
  await button(page, 'Delete chat').click();
  await expect(page.getByRole('dialog')).toContainText('deleted for good');
  expect((await app.api('GET', '/api/sessions')).body.items).toHaveLength(1);
  await button(page, 'Delete').click();
  await expect(page).toHaveURL('/');
  await expect(list(page).getByRole('link')).toHaveCount(0);
  await expect(questions(page)).toHaveCount(0);
});

test('search finds a two-character Chinese word inside a reply', async ({ page, model, request }) => {
  const id = await storeTurn({ request, model }, '周末做什么', '可以去杭州看看西湖。');
  await storeTurn({ request, model }, '晚饭吃什么', '试试西红柿炒蛋。');
  await page.goto('/');
  await expect(composer(page)).toBeFocused();
  await page.keyboard.press('ControlOrMeta+k');
  const dialog = page.getByRole('dialog');

  await dialog.getByRole('textbox').fill('(东湖');
  await expect(dialog).toContainText('No chat mentions “(东湖”');
  await dialog.getByRole('textbox').fill('西湖');
  await expect(dialog.getByRole('link')).toHaveText([/周末做什么.*看看西湖/]);
  await expect(dialog.locator('mark')).toHaveText('西湖');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/s/${id}`);
  await expect(replies(page)).toHaveText('可以去杭州看看西湖。');
});

test('older chats are a page away', async ({ page, model, request }) => {
  for (let chat = 1; chat <= 52; chat++) await storeTurn({ request, model }, `Chat ${chat}`, 'Yes');
  await page.goto('/');
  await expect(list(page).getByRole('link')).toHaveCount(50);
  await list(page).getByRole('button', { name: 'Show more' }).click();
  await expect(list(page).getByRole('link')).toHaveCount(52);
  await expect(list(page).getByRole('heading')).toHaveText(['Today']);
});

test('? lists the keys, but not from inside a text field', async ({ page }) => {
  await page.goto('/');
  await expect(composer(page)).toBeFocused();
  await page.keyboard.press('?');
  await expect(composer(page)).toHaveValue('?');
  await composer(page).blur();
  await page.keyboard.press('?');
  await expect(page.getByRole('dialog', { name: 'Keyboard shortcuts' })).toBeVisible();
});

test('an address that leads nowhere offers the way back', async ({ page, allowError }) => {
  allowError(/status of 404/);
  await page.goto(`/s/${crypto.randomUUID()}`);
  await expect(page.getByRole('heading', { name: 'This chat is not here' })).toBeVisible();
  await page.goto('/s/nonsense');
  await page.getByRole('link', { name: 'Back to the chat' }).click();
  await expect(composer(page)).toBeVisible();
});

test.describe('on a phone', () => {
  test.use({ viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

  test('chats and to-dos are each a tap away', async ({ page, model, request, app }) => {
    await storeTurn({ request, model }, 'Hello', 'Hi');
    await app.api('POST', '/api/todos', { title: 'Water the plants' });
    await page.goto('/', { waitUntil: 'networkidle' });
    await expect(list(page)).toBeHidden();
    await expect(page.getByText('Water the plants')).toBeHidden();

    await button(page, 'Chats').tap();
    await list(page).getByRole('link', { name: 'Hello' }).tap();
    await expect(list(page)).toBeHidden();
    await expect(replies(page)).toHaveText('Hi');

    await button(page, 'To-dos').tap();
    await expect(page.getByText('Water the plants')).toBeInViewport();
    await page.touchscreen.tap(10, 400);
    await expect(page.getByText('Water the plants')).toBeHidden();
    await expect(button(page, 'To-dos')).toBeFocused();
  });
});

test('changing a setting leaves the open chat and its running reply alone', async ({ page, model }) => {
  model.script({ text: 'Still writing', hang: true });
  await page.goto('/');
  await say(page, 'Take your time');
  await expect(replies(page)).toHaveText('Still writing');
  const address = page.url();

  await button(page, 'Settings').click();
  await page.getByRole('combobox', { name: 'Language' }).selectOption('zh');
  await button(page, '关闭').click();
  await expect(page).toHaveURL(address);
  await button(page, '停止').click();
  await expect(replies(page)).toHaveText(/^Still writing\s*已停止$/);
  await page.getByRole('link', { name: '新对话' }).click();
  await expect(replies(page)).toHaveCount(0);
});
