import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { readPdf } from '../support/pdf';
import { startSearchServices } from '../support/search-services';
import { button, replies, say } from './chat-page';
import { expect, test } from './fixtures';

const card = (page, name) => page.getByRole('log').getByRole('group', { name, exact: true });
const stepsOf = (page) => page.getByRole('group', { name: /^Plan/ }).locator('> ol > li');
const titles = async (app) =>
  (await app.api('GET', '/api/todos?view=all')).body.items.map(({ title }) => title);
const settled = (page) => expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'false');
const accessible = async (page) => expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

const todo = (crud, request, sql) => [{ tool: 'todo', input: { crud, request } }, { sql }];
const add = (title) => todo('c', `add ${title}`, `INSERT INTO todos (title) VALUES ('${title}')`);
const plan = (...steps) => ({ tool: 'plan', input: { steps } });
const routeTo = (specialist) => ({ sql: JSON.stringify({ specialist }) });
const delegate = (specialist, task) => ({ tool: 'delegate', input: { specialist, task } });

test('a plan ticks along, stops, and resumes after a restart with no write doubled', async ({
  page,
  model,
  app,
}) => {
  model.script(
    plan(
      { key: 'milk', task: 'Add milk' },
      { key: 'eggs', task: 'Add eggs', needs: ['milk'] },
      { key: 'sum', task: 'Sum up {eggs}' },
    ),
    routeTo('keeper'),
    ...add('Milk'),
    { text: 'Milk is in.' },
    routeTo('keeper'),
    ...add('Eggs'),
    { text: 'Eggs', hang: true },
  );
  await page.goto('/');
  await say(page, 'Do the shopping list');
  await expect(stepsOf(page)).toHaveText([
    /To-do keeper · Done/,
    /To-do keeper · Working/,
    /the result of step 2Waiting/,
  ]);
  await expect(card(page, 'Added a to-do')).toHaveCount(2);
  await expect.poll(() => model.requests.length).toBe(9);

  await button(page, 'Stop').click();
  await expect(card(page, 'Plan stopped')).toContainText('1 of 3 done');
  await app.restart();
  await page.reload();

  model.script(
    ...add('Eggs'),
    { text: 'Eggs are in.' },
    routeTo('assistant'),
    { text: 'Two.' },
    { text: 'Both added.' },
  );
  await button(page, 'Resume').click();
  await expect(replies(page)).toContainText('Both added.');
  await expect(card(page, 'Plan')).toContainText('3 of 3 done');
  expect((await titles(app)).sort()).toEqual(['Eggs', 'Milk']);
  await expect(card(page, 'Added a to-do')).toHaveCount(2);

  await expect(page.getByText('Milk is in.')).toBeHidden();
  await stepsOf(page).getByText('Add milk').first().click();
  await expect(page.getByText('Milk is in.')).toBeVisible();
  await accessible(page);
});

test('a plan folds its look-ups, and shows a failed step and an approval', async ({ page, model, app }) => {
  for (const title of 'abcdef') await app.api('POST', '/api/todos', { title });
  model.script(
    plan(
      { key: 'clear', task: 'Clear the list' },
      { key: 'city', task: 'Pick a city', needs: ['clear'] },
      { key: 'trip', task: 'Plan the trip', needs: ['city'] },
    ),
    routeTo('keeper'),
    ...todo('d', 'delete all', 'DELETE FROM todos'),
    { text: 'It awaits approval.' },
    routeTo('assistant'),
    { tool: 'weather', input: { place: 'Hangzhou' } },
    { tool: 'give_up', input: { reason: 'It rains everywhere.' } },
    { text: 'Only partly done.' },
  );
  await page.goto('/');
  await say(page, 'Clear the list and get me away');
  await expect(replies(page)).toContainText('Only partly done.');
  await expect(stepsOf(page)).toHaveText([/Done/, /Failed/, /Skipped/]);
  await expect(page.getByText('It rains everywhere.')).toBeVisible();
  await expect(replies(page).getByRole('button', { name: /^(Approve|Delete)/ })).toBeVisible();

  await expect(card(page, 'Hangzhou, Zhejiang')).toBeHidden();
  await page.getByText('Pick a city').click();
  await expect(page.getByRole('group', { name: 'Hangzhou, Zhejiang' })).toBeVisible();
});

test('the planner holds a chat across a restart, until either side hands it back', async ({
  page,
  model,
  app,
}) => {
  const listening = page.getByText('Trip planner is listening');
  model.script(delegate('planner', 'a long trip'), { text: 'Where to?' }, { text: 'When?' });
  await page.goto('/');
  await say(page, 'Help me think about a trip');
  await expect(replies(page)).toHaveText(/Trip planner takes over.*Where to\?/);
  await expect(listening).toBeVisible();
  await settled(page);

  await app.restart();
  await page.reload();
  await expect(listening).toBeVisible();
  await say(page, 'Japan');
  await expect(replies(page).last()).toHaveText(/^Trip planner.*When\?/);
  await accessible(page);

  model.script({ tool: 'hand_back' }, { text: 'Hello.' }, delegate('planner', 'the trip'), {
    text: 'Japan, then.',
  });
  await say(page, 'Something else');
  await expect(replies(page).last()).toHaveText(/Back with the assistant.*Hello\./);
  await expect(listening).toBeHidden();

  await say(page, 'The trip again');
  await button(page, 'Back to the assistant').click();
  await expect(listening).toBeHidden();
  const [{ id }] = (await app.api('GET', '/api/sessions')).body.items;
  expect((await app.api('GET', `/api/sessions/${id}`)).body.speaker).toBeNull();
});

test("the researcher's steps are folded, and its sources are not", async ({ page, model, app }) => {
  const search = await startSearchServices();
  await app.restart({ settings: { ERRAND_URL_WIKIPEDIA: search.origins.WIKIPEDIA } });
  const lookUp = { tool: 'wikipedia', input: { query: 'West Lake' } };
  let finish;
  model.script(
    delegate('researcher', 'Find out what West Lake is'),
    lookUp,
    lookUp,
    { text: 'A lake with causeways.', wait: new Promise((resolve) => (finish = resolve)) },
    { text: 'It is a lake.' },
  );
  await page.goto('/');
  await say(page, 'What is West Lake?');
  const researcher = card(page, 'Researcher');
  await expect(researcher).toContainText(/Working….*Find out what West Lake is/);
  finish();
  await expect(replies(page)).toContainText('It is a lake.');
  await expect(
    replies(page)
      .getByRole('link', { name: /West Lake/ })
      .first(),
  ).toBeVisible();

  const folded = [
    researcher.getByText('A lake with causeways.'),
    researcher.getByText('it was not run again'),
  ];
  for (const line of folded) await expect(line).toBeHidden();
  await researcher.getByText('2 steps and the answer').click();
  for (const line of folded) await expect(line).toBeVisible();
  await accessible(page);
  await search.close();
});

test('the writer makes a Chinese PDF, which can be attached and read', async ({ page, model }) => {
  model.script(
    delegate('writer', 'Make a packing list as a PDF'),
    { tool: 'write_document', input: { name: '行李清单', markdown: '# 行李清单\n\n带上雨伞和充电器。' } },
    { tool: 'make_pdf', input: { name: '行李清单' } },
    { text: 'Made.' },
    { text: 'Here it is.' },
  );
  await page.goto('/');
  await say(page, 'A packing list as a PDF, please');
  await expect(replies(page)).toContainText('Here it is.');
  const saved = card(page, 'Saved to Documents').filter({ hasText: '行李清单.pdf' });
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    saved.getByRole('button', { name: 'Download', exact: true }).click(),
  ]);
  const buffer = readFileSync(await download.path());
  expect((await readPdf(buffer)).text).toContain('带上雨伞和充电器');

  model.script({ tool: 'documents', input: { query: '雨伞', name: 'copy.pdf' } }, { text: 'An umbrella.' });
  await page
    .locator('main input[type=file]')
    .setInputFiles({ name: 'copy.pdf', mimeType: 'application/pdf', buffer });
  await say(page, 'What do I take?');
  await expect(page.getByRole('group', { name: /from your documents/ })).toContainText(
    /copy\.pdf.*带上雨伞和充电器/s,
  );
  await expect(replies(page).last()).toContainText('An umbrella.');
});

test('Details lists the model calls of a stored reply', async ({ page, model }) => {
  model.script(...add('Milk'), { text: 'Added.' });
  await page.goto('/');
  await say(page, 'We are out of milk');
  await expect(replies(page)).toContainText('Added.');
  await settled(page);
  await page.reload();

  await button(page, 'Details').click();
  const details = page.getByRole('dialog', { name: 'Details' });
  await expect(details.getByRole('listitem')).toHaveText(['Assistant · Done']);
  await expect(details.getByRole('row')).toHaveText([
    /^3 model calls/,
    /^Assistant → To-dos/,
    /^SQL writer/,
    /^Assistant\d/,
  ]);
  await expect(details.getByRole('definition')).toHaveText([/\d m?s/, /\d m?s/, /\d/, /\d/]);
  await accessible(page);
  await page.keyboard.press('Escape');
  await expect(button(page, 'Details')).toBeFocused();
});
