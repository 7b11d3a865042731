import { Temporal } from 'temporal-polyfill';
import { expect, test } from './fixtures';

// The browser lives where it is now about noon, so that no test runs across midnight.
const hoursPastNoon = new Date().getUTCHours() - 12;
const timeZone = `Etc/GMT${hoursPastNoon < 0 ? '' : '+'}${hoursPastNoon}`;
test.use({ timezoneId: timeZone });

const today = Temporal.Now.plainDateISO(timeZone);
const firstAfter = (date, weekday) => date.add({ days: ((weekday - date.dayOfWeek + 6) % 7) + 1 });
const tomorrow = today.add({ days: 1 }).toString();
const friday = firstAfter(today.add({ days: 1 }), 5).toString();
const saturday = firstAfter(today, 6);

const card = (page, name) => page.getByRole('log').getByRole('group', { name });
const panel = (page, name = 'To-dos') => page.getByRole('complementary', { name });
const saved = async (app) => (await app.api('GET', '/api/todos?view=all')).body.items;
const insert = (title) =>
  `INSERT INTO todos (title, due_date, due_time) VALUES ('${title}', '${tomorrow}', '09:00')`;

/** Sends `text`, has the model take `steps` and then answer, and waits for the turn to end. */
async function ask({ page, model }, text, steps, answer) {
  model.script(...steps, { text: answer });
  const composer = page.getByRole('textbox', { name: /^(Message|消息)$/ });
  await composer.fill(text);
  await composer.press('Enter');
  await expect(page.getByRole('log').getByText(answer)).toBeVisible();
  await expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'false');
}

const askTodo = (chat, text, crud, sql, answer) =>
  ask(chat, text, [{ tool: 'todo', input: { crud, request: text } }, { sql }], answer);

const addReading = (chat) =>
  askTodo(chat, 'Remind me to read tomorrow at 9', 'c', insert('Read'), 'Saved it.');

const askWeather = (chat) =>
  ask(
    chat,
    'Will I need an umbrella in Hangzhou this weekend?',
    [{ tool: 'weather', input: { place: 'Hangzhou', date: saturday.toString(), days: 2 } }],
    'Take one along.',
  );

async function undo(receipt) {
  await receipt.getByRole('button', { name: 'Undo' }).click();
  await expect(receipt).toContainText('Undone');
}

test('a reminder streams in with its receipt, and reaches the panel', async ({ page, model, app }) => {
  let finish;
  const request = 'Remind me to read tomorrow at 9';
  model.script(
    { tool: 'todo', input: { crud: 'c', request } },
    { sql: insert('Read') },
    { text: 'I will remind you.', wait: new Promise((resolve) => (finish = resolve)) },
  );
  await page.goto('/');
  await page.getByRole('button', { name: request }).click();

  // All of this shows while the model is still writing.
  await expect(page.getByRole('log')).toContainText('I will remind you.');
  await expect(card(page, 'Added a to-do')).toContainText(/Read.*Tomorrow 9:00/);
  await expect(panel(page).getByRole('region', { name: 'Upcoming' })).toContainText(/Read.*Tomorrow 9:00/);
  await expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'true');
  finish();
  await expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'false');

  expect(await saved(app)).toMatchObject([{ title: 'Read', dueDate: tomorrow, dueTime: '09:00' }]);
  expect(JSON.stringify(model.requests[1].body), 'the nested model’s calendar').toContain(tomorrow);
  expect(app.output(), 'the log').not.toContain(request);
});

test('a to-do is listed, moved, finished and deleted, and each change is undone', async ({
  page,
  model,
  app,
}) => {
  const chat = { page, model };
  const row = panel(page).getByRole('checkbox', { name: 'Read' });
  await page.goto('/');
  await addReading(chat);
  const added = await saved(app);
  const { id } = added[0];

  await askTodo(
    chat,
    "What's on tomorrow?",
    'r',
    `SELECT * FROM todos WHERE due_date = '${tomorrow}'`,
    'Just one.',
  );
  await expect(card(page, '1 to-do').getByRole('checkbox', { name: 'Read' })).toBeVisible();

  await askTodo(
    chat,
    'move it to Friday',
    'u',
    `UPDATE todos SET due_date = '${friday}' WHERE id = ${id}`,
    'Moved.',
  );
  expect(JSON.stringify(model.requests.at(-2).body), 'what "it" might be').toMatch(
    new RegExp(`#${id}\\b[^#]*Read`),
  );
  await expect(card(page, 'Changed a to-do').locator('del')).toContainText('Tomorrow');
  await expect(panel(page)).not.toContainText('Tomorrow');
  const moved = await saved(app);
  expect(moved).toMatchObject([{ dueDate: friday, dueTime: '09:00', done: false }]);

  await askTodo(chat, 'I did it', 'u', `UPDATE todos SET done = true WHERE id = ${id}`, 'Well done.');
  await expect(row).toBeHidden();
  const finished = await saved(app);
  expect(finished).toMatchObject([{ done: true }]);

  await askTodo(chat, 'delete it', 'd', `DELETE FROM todos WHERE id = ${id}`, 'It is gone.');
  expect(await saved(app)).toEqual([]);

  await undo(card(page, 'Deleted a to-do'));
  expect(await saved(app)).toEqual(finished);
  await undo(card(page, 'Completed a to-do'));
  expect(await saved(app)).toEqual(moved);
  await expect(row).not.toBeChecked();
  await undo(card(page, 'Changed a to-do'));
  expect(await saved(app)).toEqual(added);
  await expect(panel(page)).toContainText('Tomorrow');
  await undo(card(page, 'Added a to-do'));
  expect(await saved(app)).toEqual([]);
  await expect(panel(page)).toContainText('Nothing to do');
});

test('a question about rain shows the weather card for the right Hangzhou', async ({ page, model }) => {
  await page.goto('/');
  await askWeather({ page, model });
  const weather = card(page, 'Hangzhou, Zhejiang');
  await expect(weather.getByRole('button', { pressed: true })).toContainText(`Sat ${saturday.day}`);
  await expect(weather.getByRole('link', { name: 'Open-Meteo' })).toBeVisible();
});

test('after a restart each chat has its cards, and a new chat sees the same to-dos', async ({
  page,
  model,
  app,
}) => {
  const chat = { page, model };
  const open = (name) => page.getByRole('navigation', { name: 'Chats' }).getByRole('link', { name }).click();
  await page.goto('/');
  await addReading(chat);
  await page.goto('/');
  await askWeather(chat);

  await page.goto('about:blank');
  await app.restart();
  await page.goto('/');
  await expect(panel(page).getByRole('checkbox', { name: 'Read' })).toBeVisible();
  await askTodo(chat, "What's on my list?", 'r', 'SELECT * FROM todos WHERE NOT done', 'Just one.');
  await expect(card(page, '1 to-do')).toContainText('Read');

  await open('Will I need an umbrella');
  await expect(card(page, 'Hangzhou, Zhejiang')).toBeVisible();
  await open('Remind me to read');
  await expect(page.getByRole('log')).toContainText('Saved it.');
  await undo(card(page, 'Added a to-do'));
  expect(await saved(app)).toEqual([]);
});

test.describe('in a Chinese browser', () => {
  test.use({ locale: 'zh-CN' });

  test('a reminder is saved, and its receipt and the panel are in Chinese', async ({ page, model, app }) => {
    await page.goto('/');
    await expect(page.getByRole('heading', { name: '有什么要办的？' })).toBeVisible();
    await askTodo(
      { page, model },
      '帮我创建一个待办：明天9点提醒我读书',
      'c',
      insert('读书'),
      '好的，记下了。',
    );
    await expect(card(page, '添加了 1 条待办')).toContainText(/读书.*明天 09:00/);
    await expect(panel(page, '待办')).toContainText(/读书.*明天 09:00/);
    expect(await saved(app)).toMatchObject([{ title: '读书', dueDate: tomorrow, dueTime: '09:00' }]);
  });
});
