import { button } from './chat-page';
import { expect, test } from './fixtures';

test.use({ withModel: false });

const box = (page) => page.getByLabel('Add a to-do');
const chips = (page) => page.getByRole('group', { name: 'Understood as' }).getByRole('button');
const saved = async (app) => (await app.api('GET', '/api/todos')).body.items;

test('what is typed shows as chips, and a dismissed one stays in the title', async ({ page, app }) => {
  await page.goto('/');
  await box(page).fill('pay rent every month on the 1st #home !high');
  await expect(chips(page)).toHaveText(['Monthly on the 1st', 'home', 'High priority']);
  await button(page, 'Dismiss home').click();
  await expect(chips(page)).toHaveCount(2);
  await page.keyboard.press('Enter');
  await expect(chips(page)).toHaveCount(0);
  await expect
    .poll(() => saved(app))
    .toMatchObject([
      { title: 'pay rent #home', tags: [], priority: 'high', repeat: 'FREQ=MONTHLY;BYMONTHDAY=1' },
    ]);
});

test('Enter before the chips are back saves the fields of the final text', async ({ page, app }) => {
  await page.goto('/');
  await box(page).fill('2099年3月1日开会');
  await expect(chips(page)).toHaveCount(1);
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/api/todos/parse', (route) => held.then(() => route.continue()));
  await box(page).fill('2099年3月2日下午三点半开会');
  await page.keyboard.press('Enter');
  await expect(box(page)).toHaveValue('');
  release();
  await expect
    .poll(() => saved(app))
    .toMatchObject([{ title: '开会', dueDate: '2099-03-02', dueTime: '15:30' }]);
});

test('a failed save keeps the text and what was dismissed', async ({ page, allowError }) => {
  allowError(/ERR_FAILED/);
  await page.goto('/');
  await box(page).fill('read tomorrow #books');
  await button(page, 'Dismiss Tomorrow').click();
  await page.route('**/api/todos', (route) => route.abort());
  await page.keyboard.press('Enter');
  await expect(page.getByText('cannot be reached')).toBeVisible();
  await expect(box(page)).toHaveValue('read tomorrow #books');
  await expect(chips(page)).toHaveText(['books']);
});

test('ticking a repeating to-do brings the next, and says when it is', async ({ page }) => {
  await page.goto('/');
  await box(page).fill('stretch every day');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Added “stretch”')).toBeVisible();
  await page.getByRole('checkbox', { name: 'stretch' }).click();
  await expect(page.getByText('Completed “stretch”. Next: Tomorrow')).toBeVisible();
  await expect(page.getByRole('region', { name: 'Upcoming' })).toContainText('stretch');
  await button(page, 'Recent changes').click();
  await expect(page.getByText('Completed a to-do')).toBeVisible();
  await expect(page.getByText('Next time · Tomorrow · Every day')).toBeVisible();
});
