import { readFileSync } from 'node:fs';
import AxeBuilder from '@axe-core/playwright';
import { Temporal } from 'temporal-polyfill';
import { button, composer, say } from './chat-page';
import { expect, test } from './fixtures';

const WISH = 'Plan 3 days in Hangzhou from Shanghai next Friday, two adults, we like gardens, ¥3000';
const TITLE = '3 days in Hangzhou';
const startDate = Temporal.Now.plainDateISO('Asia/Shanghai').add({ days: 5 }).toString();
const input = {
  destination: 'Hangzhou',
  origin: 'Shanghai',
  startDate,
  days: 3,
  adults: 2,
  budget: 3000,
  currency: 'CNY',
};

const card = (page, name = TITLE) => page.getByRole('log').getByRole('group', { name });
const link = (within, name) => within.getByRole('link', { name, exact: true });
const region = (page, name) => page.getByRole('main').getByRole('region', { name });
const heading = (page) => page.getByRole('heading', { level: 1, name: TITLE });
const sightsOf = (day) => day.stops.filter((stop) => stop.kind === 'sight').map((stop) => stop.spot.name);

async function savedTrip(app) {
  const { items } = (await app.api('GET', '/api/trips')).body;
  expect(items).toHaveLength(1);
  return (await app.api('GET', `/api/trips/${items[0].id}`)).body;
}

async function ask({ page, model }, question, input, answer) {
  model.script({ tool: 'travel', input }, { text: answer });
  await say(page, question);
  await expect(page.getByRole('log').getByText(answer)).toBeVisible();
  await expect(page.getByRole('log')).toHaveAttribute('aria-busy', 'false');
}

async function plan({ page, model }) {
  await page.goto('/');
  await ask({ page, model }, 'Where could the two of us go?', input, 'How about this?');
}

async function download(page, name) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return { name: file.suggestedFilename(), text: readFileSync(await file.path(), 'utf8') };
}

test.describe('with no model', () => {
  test.use({ withModel: false });

  test('one sentence plans a trip, which becomes to-dos, a PDF and a calendar', async ({ page, app }) => {
    await page.goto('/');
    await say(page, WISH);
    await expect(card(page)).toContainText('2 adults · from Shanghai');
    await expect(card(page)).toContainText('Budget CN¥3,000');
    await expect(card(page)).not.toContainText('nothing found');
    await expect(link(card(page), 'Wikivoyage')).toBeVisible();
    const trip = await savedTrip(app);
    await expect(card(page)).toContainText(trip.out.services[0]);
    await expect(card(page)).toContainText(trip.hotel.name);
    await button(page, 'Day 2').click();
    await expect(card(page).locator('ol')).toContainText(sightsOf(trip.days[1])[0]);

    const panel = page.getByRole('complementary', { name: 'To-dos' });
    await button(page, 'Add to-dos').click();
    await expect(panel.getByRole('checkbox', { name: 'Pack for Hangzhou' })).toBeVisible();
    await page.locator('[data-sonner-toast]').getByRole('button', { name: 'Undo' }).click();
    await expect(panel).toContainText('Nothing to do');

    expect(await download(page, 'PDF')).toEqual({
      name: `${TITLE}.pdf`,
      text: expect.stringMatching(/^%PDF/),
    });
    expect(await download(page, 'Calendar')).toEqual({
      name: `${TITLE}.ics`,
      text: expect.stringMatching(/^BEGIN:VCALENDAR/),
    });
  });
});

test('the card shows each source at work, and says so when the reply is stopped', async ({
  page,
  model,
  services,
}) => {
  services.transport.delayMs = 10_000;
  model.script({ tool: 'travel', input });
  await page.goto('/');
  await say(page, 'Where could the two of us go?');
  await expect(card(page, 'Planning the trip')).toContainText(/Weather done.*Trains working/);
  await composer(page).press('Escape');
  await expect(page.getByText('The reply ended before this step finished')).toBeVisible();
});

test('a revision in the chat changes the saved trip and opens on its day', async ({ page, model, app }) => {
  await plan({ page, model });
  await ask(
    { page, model },
    'That second day looks tiring',
    { revise: true, day: 2, pace: 'slow' },
    'Eased it.',
  );
  const revised = card(page).last();
  await expect(revised).toContainText('Revised');
  await expect(revised.getByRole('button', { pressed: true })).toHaveText('Day 2');
  expect((await savedTrip(app)).days.map((day) => day.pace)).toEqual(['normal', 'slow', 'normal']);
});

test('the page revises a trip, keeps it through a restart, and deletes it', async ({ page, model, app }) => {
  await plan({ page, model });
  await link(card(page), 'Open').click();
  await expect(heading(page)).toBeVisible();
  await expect(composer(page)).toBeHidden();
  const day = region(page, 'Day 2');
  await expect(day.getByRole('img', { name: 'Sketch of the route' })).toBeVisible();
  await expect(page.locator('header img').first()).not.toHaveJSProperty('naturalWidth', 0);
  await expect(region(page, 'Checks')).toContainText('No stops overlapPassed');
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);

  const [dropped] = sightsOf((await savedTrip(app)).days[1]);
  await button(page, `Drop ${dropped}`).click();
  await expect(button(page, `Drop ${dropped}`)).toBeHidden();
  await day.getByRole('button', { name: 'Slow' }).click();
  await expect(day.getByRole('button', { pressed: true })).toHaveText('Slow');

  await page.goto('about:blank');
  await app.restart();
  await page.goto('/');
  await link(page, 'Trips').click();
  await page.getByRole('main').getByRole('link', { name: TITLE }).click();
  await expect(day.getByRole('button', { pressed: true })).toHaveText('Slow');
  await expect(button(page, `Drop ${dropped}`)).toBeHidden();

  const address = page.url();
  await button(page, 'Delete trip').click();
  await button(page, 'Delete').click();
  await expect(page.getByRole('heading', { name: 'No trips yet' })).toBeVisible();
  expect((await app.api('GET', `/api${new URL(address).pathname}`)).status).toBe(404);
});

test('the sidebar leads from a trip to a chat, and Back returns', async ({ page, model, app }) => {
  await plan({ page, model });
  await page.goto(`/trips/${(await savedTrip(app)).id}`);
  await page.getByRole('navigation', { name: 'Chats' }).getByRole('link').click();
  await expect(card(page)).toBeVisible();
  await expect(heading(page)).toBeHidden();
  await page.goBack();
  await expect(heading(page)).toBeVisible();
  await page.goForward();
  await link(card(page), 'Open').click();
  await expect(heading(page)).toBeVisible();
});

test('a failed source costs its own section, and a failed picture leaves no trace', async ({
  page,
  model,
  services,
  allowError,
}) => {
  allowError(/\/picture\?/);
  services.sights.overrides.pictures = 404;
  services.transport.overrides.trivago = 503;
  await plan({ page, model });
  await expect(card(page)).toContainText(/Hotels: .*trivago/);
  await link(card(page), 'Open').click();
  await expect(region(page, 'Where to stay')).toContainText(/Hotels: .*trivago/);
  await expect(region(page, 'Day 1')).toBeVisible();
  await expect(page.getByRole('main').locator('header img')).toHaveCount(0);
});

test('with every source down there is a clear message, and links to search by hand', async ({
  page,
  model,
  services,
  app,
}) => {
  for (const name of ['photon', 'wikivoyage', 'wikipedia', 'overpass']) services.sights.overrides[name] = 503;
  for (const name of ['transitous', 'kiwi', 'trivago']) services.transport.overrides[name] = 503;
  for (const name of ['search', 'forecast', 'archive']) services.openMeteo.overrides[`/v1/${name}`] = 503;
  await plan({ page, model });
  const failed = card(page, 'Could not plan the trip');
  await expect(failed.getByRole('link', { name: /^Hotels on/ }).first()).toHaveAttribute('href', /Hangzhou/);
  await expect(failed.getByRole('link', { name: /^Flights on/ }).first()).toBeVisible();
  expect((await app.api('GET', '/api/trips')).body.items).toEqual([]);
});
