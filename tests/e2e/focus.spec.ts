import { button, composer, replies, say, storeTurn } from './chat-page';
import { expect, test } from './fixtures';

test('the focus returns to the chat after an edit and after Regenerate', async ({ page, model, request }) => {
  await page.goto(`/s/${await storeTurn({ request, model }, 'Hello', 'Hi')}`);
  await button(page, 'Edit message').press('Enter');
  await page.getByRole('textbox', { name: 'Edit message' }).press('Escape');
  await expect(button(page, 'Edit message')).toBeFocused();

  model.script({ text: 'Hey' }, { text: 'Howdy' });
  await page.keyboard.press('Enter');
  await page.getByRole('textbox', { name: 'Edit message' }).press('Enter');
  await expect(replies(page)).toHaveText(['Hey']);
  await expect(composer(page)).toBeFocused();

  await button(page, 'Regenerate').press('Enter');
  await expect(replies(page)).toHaveText(['Howdy']);
  await expect(composer(page)).toBeFocused();
});

test('a receipt keeps the focus after Undo', async ({ page, model }) => {
  model.script(
    { tool: 'todo', input: { crud: 'c', request: 'Add milk' } },
    { sql: "INSERT INTO todos (title) VALUES ('Milk')" },
    { text: 'Added.' },
  );
  await page.goto('/');
  await say(page, 'Put milk on my list, please');
  await button(replies(page), 'Undo').press('Enter');
  await expect(replies(page)).toContainText('Undone');
  await expect(replies(page).getByRole('group', { name: 'Added a to-do' })).toBeFocused();
});

test('a field that closes gives the focus to the button that opened it', async ({ page, app }) => {
  await app.api('POST', '/api/facts', { text: 'I cycle' });
  await page.goto('/');
  await button(page, 'Search to-dos').press('Enter');
  await page.getByRole('searchbox', { name: 'Search to-dos' }).press('Escape');
  await expect(button(page, 'Search to-dos')).toBeFocused();

  await button(page, 'Settings').click();
  await button(page, 'Memory').click();
  await button(page, 'Edit “I cycle”').press('Enter');
  await page.locator('input[value="I cycle"]').fill('I walk');
  await page.keyboard.press('Enter');
  await expect(button(page, 'Edit “I walk”')).toBeFocused();
});

test('search takes the first key, and gives the caret back where it was', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByText('Nothing to do')).toBeVisible();
  await composer(page).pressSequentially('hello');
  await page.keyboard.press('ArrowLeft');
  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('tea');
  await expect(page.getByRole('dialog').getByRole('textbox')).toHaveValue('tea');
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await page.keyboard.press('Backspace');
  await page.keyboard.type('p');
  await expect(composer(page)).toHaveValue('helpo');
});
