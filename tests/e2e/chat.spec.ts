import { button, composer, questions, replies, say, storeTurn } from './chat-page';
import { expect, test } from './fixtures';

const failure = (page) => page.getByRole('main').getByRole('alert');

test('Stop cancels the model and keeps the partial reply', async ({ page, model }) => {
  model.script({ text: 'Once upon a time', hang: true });
  await page.goto('/');
  await say(page, 'Tell me a story');
  await expect(replies(page)).toContainText('Once upon a time');
  await expect(page).toHaveURL(/\/s\/[\da-f-]{36}$/);
  await expect(composer(page)).toBeFocused();

  await page.keyboard.press('Escape');
  await expect(replies(page)).toContainText('Stopped');
  await expect.poll(() => model.requests[0].left).toBe(true);
  await page.reload();
  await expect(replies(page)).toHaveText(/^Once upon a time\s*Stopped$/);
});

test('a reload rejoins the running reply, and shows it once', async ({ page, model }) => {
  let finish;
  model.script({ text: 'Still writing', wait: new Promise((resolve) => (finish = resolve)) });
  await page.goto('/');
  await say(page, 'Take your time');
  await expect(replies(page)).toHaveText('Still writing');
  await page.reload();
  await expect(replies(page)).toHaveText('Still writing');
  await expect(button(page, 'Stop')).toBeVisible();

  finish();
  await expect(button(page, 'Regenerate')).toBeVisible();
  await expect(replies(page)).toHaveText(['Still writing']);
});

test('a model failure is shown once, outlasts a reload, and Retry answers', async ({ page, model }) => {
  model.script({ status: 401 }, { text: 'Hello again' });
  await page.goto('/');
  await say(page, 'Hello');
  await expect(failure(page)).toContainText(['needs a valid API key']);
  await expect(failure(page)).toHaveCount(1);
  await page.reload();

  await button(page, 'Model settings').click();
  await page.getByRole('dialog').getByRole('button', { name: 'Close' }).click();
  await button(page, 'Retry').click();
  await expect(replies(page)).toHaveText(['Hello again']);
  await expect(questions(page)).toHaveText(['Hello']);
  await expect(failure(page)).toHaveCount(0);
});

test('a message that never arrives goes back to the composer', async ({ page, model, allowError }) => {
  allowError(/ERR_FAILED/);
  await page.route('**/api/chat', (route) => route.abort(), { times: 1 });
  await page.goto('/');
  await say(page, 'Do not lose this');
  await expect(failure(page)).toContainText('cannot be reached');
  await expect(composer(page)).toHaveValue('Do not lose this');

  model.script({ text: 'Got it' });
  await button(page, 'Retry').click();
  await expect(replies(page)).toHaveText(['Got it']);
  await expect(questions(page)).toHaveText(['Do not lose this']);
  await expect(composer(page)).toHaveValue('');
});

test('editing and regenerating replace the latest turn only', async ({ page, model, request }) => {
  const id = await storeTurn({ request, model }, 'First', 'One');
  await storeTurn({ request, model }, 'Secnod', 'Pardon?', id);
  model.script({ text: 'Two' }, { text: 'Deux' });
  await page.goto(`/s/${id}`);

  await button(page, 'Edit message').click();
  await page.getByRole('textbox', { name: 'Edit message' }).fill('Second');
  await page.keyboard.press('Enter');
  await expect(replies(page)).toHaveText(['One', 'Two']);
  await button(page, 'Regenerate').click();
  await expect(replies(page)).toHaveText(['One', 'Deux']);
  await page.reload();
  await expect(page.getByRole('article')).toHaveText(['First', 'One', 'Second', 'Deux']);
});

test('each chat keeps its own draft through a reload', async ({ page, model, request }) => {
  const id = await storeTurn({ request, model }, 'Hello', 'Hi');
  await page.goto(`/s/${id}`);
  await expect(replies(page)).toHaveText('Hi');
  await composer(page).fill('Half a thought');
  await page.getByRole('link', { name: 'New chat' }).click();
  await expect(composer(page)).toHaveValue('');
  await page.goBack();
  await page.reload();
  await expect(composer(page)).toHaveValue('Half a thought');
});

test('Enter sends, except with Shift or while an input method composes', async ({ page, model }) => {
  await page.goto('/');
  await expect(composer(page)).toBeFocused();
  await composer(page).fill('你好');
  await composer(page).dispatchEvent('keydown', { key: 'Enter', isComposing: true });
  await composer(page).dispatchEvent('keydown', { key: 'Enter', keyCode: 229 });
  await page.keyboard.press('Shift+Enter');
  await page.keyboard.insertText('世界');
  await expect(composer(page)).toHaveValue('你好\n世界');

  model.script({ text: '你好！' });
  await page.keyboard.press('Enter');
  await expect(replies(page)).toHaveText(['你好！']);
  await expect(questions(page)).toHaveText(['你好\n世界']);
});

test('Markdown renders no HTML and loads no image, and reasoning is folded', async ({ page, model }) => {
  const text = '**Bold** <b>raw</b> ![chart](/chart.png) [run](javascript:alert(1)) 18~24, 20~26';
  model.script({ reasoning: 'Weighing it up', text });
  await page.goto('/');
  await say(page, 'Show me');
  await expect(replies(page).locator('strong')).toHaveText('Bold');
  await expect(replies(page)).toContainText('<b>raw</b> chart run 18~24, 20~26');
  await expect(replies(page).locator('img, b, del')).toHaveCount(0);
  await expect(replies(page).getByRole('link')).toHaveText(['chart']);

  await expect(page.getByText('Weighing it up')).toBeHidden();
  await page.getByText('Reasoning').click();
  await expect(page.getByText('Weighing it up')).toBeVisible();
});

test('words meant for the model stay folded, also when it repeats them', async ({ page, model }) => {
  const cutOff = { sql: 'INSERT INTO todos (ti', finish: 'length' };
  model.script({ tool: 'todo', input: { crud: 'c', request: 'Add milk' } }, cutOff, cutOff, {
    text: '<tool_response>\nFailed, it says.\n</tool_response>\nSorry about that.',
  });
  await page.goto('/');
  await say(page, 'Add milk');
  await expect(page.getByText('Sorry about that.', { exact: true })).toBeVisible();
  for (const [fold, words] of [
    ['SQL', 'Write a shorter statement'],
    ['Reasoning', 'Failed, it says'],
  ]) {
    await expect(page.getByText(fold, { exact: true })).toBeVisible();
    await expect(page.getByText(words)).toBeHidden();
    await page.getByText(fold, { exact: true }).click();
    await expect(page.getByText(words)).toBeVisible();
  }
});

test('the end of a chat stays in sight when it gets less room', async ({ page, model, request }) => {
  const id = await storeTurn({ request, model }, 'Go on', `${'A line.\n\n'.repeat(40)}The end.`);
  await page.goto(`/s/${id}`);
  const end = page.getByText('The end.', { exact: true });
  await expect(end).toBeInViewport();
  await page.setViewportSize({ width: 1440, height: 600 });
  await expect(end).toBeInViewport();
});

test('a long wait for the model is explained, until the reply begins', async ({ page, model }) => {
  let answer;
  const answered = new Promise((resolve) => (answer = resolve));
  model.script(() => answered);
  await page.goto('/');
  await say(page, 'Hello');
  await expect(page.getByText('Still working.')).toBeVisible();
  answer({ text: 'Hi' });
  await expect(replies(page)).toHaveText('Hi');
  await expect(page.getByText('Still working.')).toHaveCount(0);
});

test('a long chat opens at its end, and earlier messages keep the reader’s place', async ({
  page,
  model,
  request,
}) => {
  const id = crypto.randomUUID();
  for (let turn = 1; turn <= 30; turn++)
    await storeTurn({ request, model }, `Question ${turn}`, `Answer ${turn}`, id);
  await page.goto(`/s/${id}`);
  await expect(replies(page).last()).toBeInViewport();
  await expect(questions(page)).toHaveCount(25);

  await replies(page).last().hover();
  await page.mouse.wheel(0, -10_000);
  await expect(button(page, 'Load earlier messages')).toBeInViewport();
  await button(page, 'Load earlier messages').click();
  await expect(questions(page)).toHaveCount(30);
  await expect(page.getByText('Question 6', { exact: true })).toBeInViewport();
  await expect(questions(page).first()).not.toBeInViewport();

  const height = () => page.getByRole('log').evaluate((log) => log.offsetHeight);
  const whole = await height();
  await button(page, 'Jump to the latest').click();
  await expect(replies(page).last()).toBeInViewport();

  // What is far out of sight is skipped by the browser, and keeps its height.
  const isDrawn = (message) => message.checkVisibility({ contentVisibilityAuto: true });
  await expect.poll(() => questions(page).first().evaluate(isDrawn)).toBe(false);
  expect(await height()).toBe(whole);
});

test('a crash in the middle of a reply ends in Retry', async ({ page, model, app, allowError }) => {
  allowError(/net::ERR_/);
  model.script({ text: 'Half of it', hang: true }, { text: 'All of it' });
  await page.goto('/');
  await say(page, 'Go on');
  await expect(replies(page)).toHaveText('Half of it');
  await app.restart({ signal: 'SIGKILL' });

  await expect(async () => {
    // The first Retry may be of the lost connection, and the second of the reply.
    if (await button(page, 'Retry').isVisible()) await button(page, 'Retry').click({ timeout: 1000 });
    await expect(replies(page)).toContainText('All of it', { timeout: 2000 });
  }).toPass();
  await expect(questions(page)).toHaveText(['Go on']);
  await expect(replies(page)).toHaveCount(1);
});

test('what is typed before the scripts arrive is kept', async ({ page }) => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  await page.route('**/_next/static/**/*.js', (route) => held.then(() => route.continue()));
  await page.goto('/', { waitUntil: 'commit' });
  await composer(page).fill('Early');
  release();
  await expect(button(page, 'Send')).toBeEnabled();
  await expect(composer(page)).toHaveValue('Early');
});
