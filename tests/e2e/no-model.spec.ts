import { button, replies, say } from './chat-page';
import { expect, test } from './fixtures';

test.use({ withModel: false });

test('a newcomer with no model adds, lists, picks, undoes and gets the weather', async ({ page }) => {
  const last = replies(page).last();
  await page.goto('/');
  await button(page, 'Remind me to read tomorrow at 9').click();
  await expect(last).toContainText('Added to your list.');
  await expect(last).toContainText('Quick command');
  await expect(last.getByText('SQL')).toHaveCount(0);

  await say(page, 'add read the lease');
  await expect(last).toContainText('read the lease');
  await say(page, 'delete the lease agreement');
  await last.getByRole('button', { name: 'read the lease' }).click();
  await expect(last).toContainText('Deleted.');
  await say(page, 'undo');
  await expect(last).toContainText('That change is undone.');
  await say(page, "What's on my list?");
  await expect(last).toContainText('Here is what is still to do.');
  await expect(last).toContainText('read the lease');

  await say(page, 'Will I need an umbrella in Hangzhou this weekend?');
  await expect(last).toContainText('Here is the forecast.');

  await say(page, 'Write me a poem');
  await last.getByRole('button', { name: 'Connect a model' }).click();
  await expect(page.getByRole('dialog')).toBeVisible();
});
