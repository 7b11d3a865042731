import { button, say } from './chat-page';
import { expect, test } from './fixtures';

const panel = (page) => page.getByRole('complementary', { name: 'To-dos' });
const box = (scope, name) => scope.getByRole('checkbox', { name, exact: true });
const group = (page, name) => panel(page).getByRole('region', { name, exact: true });

async function seed(app, ...todos) {
  for (const todo of todos) expect((await app.api('POST', '/api/todos', todo)).body.todo).toBeTruthy();
}

test.describe('with no model', () => {
  test.use({ withModel: false });

  test('a to-do is added, edited, ticked, deleted and brought back', async ({ page, app }) => {
    await page.goto('/');
    await page.getByLabel('Add a to-do').fill('Fly home');
    await page.keyboard.press('Enter');
    await expect(page.getByText('Added “Fly home”')).toBeVisible();
    await group(page, 'No date').getByRole('button', { name: 'Fly home', exact: true }).click();
    const form = page.getByRole('dialog');
    await expect(form.getByRole('combobox', { name: 'Remind me' }).locator(':checked')).toHaveText(
      'When it is due',
    );
    const typed = { Notes: 'Seat 4A', Tags: 'trip, family', Date: '2099-03-01', Time: '18:30' };
    for (const [label, value] of Object.entries(typed))
      await form.getByLabel(label, { exact: true }).fill(value);
    const chosen = {
      Priority: 'High',
      Repeat: 'Every year',
      'Remind me': '2 hours before',
      'Time zone': 'Asia/Tokyo',
    };
    for (const [name, label] of Object.entries(chosen))
      await form.getByRole('combobox', { name }).selectOption({ label });
    await button(page, 'Save').click();
    await expect(form).toBeHidden();
    await expect(group(page, 'Upcoming')).toContainText(/Mar 1, 2099 6:30\sPM Japan Time/);
    expect((await app.api('GET', '/api/todos')).body.items).toMatchObject([
      {
        notes: 'Seat 4A',
        tags: ['trip', 'family'],
        priority: 'high',
        repeat: 'FREQ=YEARLY',
        remindBefore: 120,
      },
    ]);

    await box(page, 'Fly home').check();
    // It repeats, so next year's takes its place.
    await expect(page.getByRole('checkbox', { name: 'Fly home', checked: true })).toBeHidden();
    await button(page, 'Done').click();
    await group(page, 'Done').getByRole('button', { name: 'Delete “Fly home”' }).click();
    await expect(box(group(page, 'Done'), 'Fly home')).toBeHidden();
    await page.getByRole('listitem').filter({ hasText: 'Deleted “Fly home”' }).getByRole('button').click();
    await expect(box(group(page, 'Done'), 'Fly home')).toBeChecked();

    await button(page, 'Recent changes').click();
    await expect(page.getByRole('group', { name: 'Deleted a to-do' })).toContainText('Undone');
    await page
      .getByRole('group', { name: 'Completed a to-do' })
      .getByRole('button', { name: 'Undo' })
      .click();
    await button(page, 'Recent changes').click();
    await expect(box(group(page, 'Upcoming'), 'Fly home')).not.toBeChecked();
  });

  test('a failed write rolls back and keeps what was typed', async ({ page, app, allowError }) => {
    allowError(/ERR_CONNECTION/);
    await seed(app, { title: 'Read' });
    await page.goto('/');
    await expect(box(page, 'Read')).toBeVisible();
    await app.stop();
    await box(page, 'Read').click();
    await expect(page.getByRole('listitem').filter({ hasText: 'cannot be reached' })).toBeVisible();
    await expect(box(page, 'Read')).not.toBeChecked();
    await page.getByLabel('Add a to-do').fill('Write');
    await page.keyboard.press('Enter');
    await expect(page.getByLabel('Add a to-do')).toHaveValue('Write');
    await expect(box(page, 'Write')).toBeHidden();
  });

  test('the list pages, filters, searches and turns at midnight', async ({ page, app }) => {
    await seed(app, ...Array.from({ length: 100 }, (_, n) => ({ title: `Chore ${n}` })));
    await seed(app, { title: '读书', tags: ['home'], dueDate: '2030-01-02' });
    await app.api('PATCH', '/api/settings', { timeZone: 'Asia/Shanghai' });
    await page.clock.setFixedTime('2030-01-01T23:59+08:00');
    await page.goto('/');
    await expect(group(page, 'Upcoming')).toContainText('Tomorrow');
    await page.clock.setFixedTime('2030-01-02T00:00+08:00');
    await expect(group(page, 'Today')).toContainText('读书');

    const rows = panel(page).getByRole('checkbox');
    await button(panel(page), 'Show more').click();
    await expect(rows).toHaveCount(101);
    await button(page, '#home').click();
    await expect(rows).toHaveCount(1);
    await button(page, 'Search to-dos').click();
    await page.keyboard.type('chore 9');
    await expect(panel(page)).toContainText('No open to-do matches');
    await button(page, '#home').click();
    await expect(rows).toHaveCount(11);
  });
});

/** One more than may be deleted without approval. */
async function askToDeleteSix({ page, app, model }) {
  await seed(app, ...Array.from({ length: 6 }, (_, n) => ({ title: `Chore ${n}` })));
  model.script(
    { tool: 'todo', input: { crud: 'd', request: 'Delete the chores' } },
    { sql: "DELETE FROM todos WHERE title LIKE 'Chore%'" },
    { text: 'Please confirm.' },
  );
  await page.goto('/');
  await say(page, 'Delete the chores');
}

test('a large change waits for approval, and its receipt follows an undo elsewhere', async ({
  page,
  app,
  model,
}) => {
  await askToDeleteSix({ page, app, model });
  const rows = panel(page).getByRole('checkbox');
  await expect(page.getByRole('group', { name: 'Delete 6 to-dos?' })).toContainText('Chore 5');
  await expect(page.getByRole('main')).toContainText('Please confirm.');
  await expect(rows).toHaveCount(6);
  await button(page, 'Approve').click();
  await expect(rows).toHaveCount(0);

  const receipt = (scope) => scope.getByRole('group', { name: 'Deleted 6 to-dos' });
  await button(page, 'Recent changes').click();
  await button(receipt(panel(page)), 'Undo').click();
  await expect(receipt(page.getByRole('main'))).toContainText('Undone');
  await page.reload();
  await expect(receipt(page.getByRole('main'))).toContainText('Undone');
  await expect(rows).toHaveCount(6);
});

test('a change to review comes first, whatever has happened since', async ({ page, app, model }) => {
  await askToDeleteSix({ page, app, model });
  await expect(page.getByRole('main')).toContainText('Please confirm.');
  await seed(app, { title: 'Later' });

  await button(page, '1 change to review').press('Enter');
  await expect(panel(page).getByRole('group').filter({ hasText: 'Later' })).toBeVisible();
  await expect(panel(page).getByRole('group').first()).toContainText('Delete 6 to-dos?');
  await expect(button(page, 'Recent changes')).toBeFocused();
});
