import { beforeEach, expect, onTestFinished, test, vi } from 'vitest';
import { config } from '@/lib/config';
import { nowIn } from '@/lib/dates/now';
import { PATIENCE } from '@/lib/travel/plan';
import { api } from '../support/api';
import { openSession, readChunks, userMessage } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { startOpenMeteo } from '../support/open-meteo';
import { startServer } from '../support/server';
import { startSightsServices } from '../support/sights-services';
import { allTodos } from '../support/todos';
import { startTransportServices } from '../support/transport-services';

useDatabase();
const model = useModelServer();

// New servers for each test, so that none is answered from another's cache.
beforeEach(async () => {
  const services = [await startOpenMeteo(), await startSightsServices(), await startTransportServices()];
  Object.assign(config().origins, ...services.map(({ origins }) => origins));
  config().contact = 'errand@example.com';
  return () => Promise.all(services.map((service) => service.close()));
});

const day = (days) => nowIn('Asia/Shanghai').add({ days }).toPlainDate().toString();
const WISH = { destination: 'Hangzhou', origin: 'Shanghai', startDate: day(5), days: 3, adults: 2 };
const withNoModel = () => Object.assign(config(), { baseUrl: undefined, model: undefined });
const sights = (trip, index) =>
  trip.days[index].stops.filter(({ kind }) => kind === 'sight').map(({ spot }) => spot.name);

async function plan(input, session = openSession()) {
  model.script({ tool: 'travel', input }, { text: 'There.' });
  return (await session.say('plan it')).outputs[0];
}

test('a plan streams its progress, is saved, and reaches the model as a few lines', async () => {
  model.script(
    { tool: 'travel', input: { ...WISH, budget: null, interests: ['gardens'] } },
    { text: 'There.' },
  );
  const outputs = (await readChunks(await openSession().post(userMessage('plan it')))).flatMap(
    ({ output }) => output ?? [],
  );
  expect(outputs[0]).toEqual({ status: 'planning', progress: { places: 'running' } });
  const { trip } = outputs.at(-1);
  expect(trip).toMatchObject({
    title: '3 days in Hangzhou',
    out: { mode: 'train' },
    hotel: { source: 'trivago' },
  });
  expect(trip.checks.filter(({ state }) => state === 'failed')).toEqual([]);
  expect((await api('GET', `/api/trips/${trip.id}`)).body).toEqual(trip);

  const shown = model.requests.at(-1).body.messages.at(-1).content;
  expect(shown).toContain(sights(trip, 1)[0]);
  expect(shown.length).toBeLessThan(1500);
  expect(shown).not.toContain('http');
});

test('with no model, a trip is planned and revised by quick commands', async () => {
  withNoModel();
  const session = openSession();
  const planned = await session.say(
    'Plan 3 days in Hangzhou from Shanghai next Friday, two adults, we like gardens, ¥3000',
  );
  const { trip } = planned.outputs[0];
  expect([planned.metadata.quick, trip.wish.budget]).toEqual([true, { amount: 3000, currency: 'CNY' }]);

  const slower = (await session.say('Make day 2 slower')).outputs[0].trip;
  expect(sights(slower, 1).length).toBeLessThan(sights(trip, 1).length);
  expect([slower.id, slower.days[0]]).toEqual([trip.id, trip.days[0]]);

  const [first, ...rest] = sights(slower, 1);
  expect(sights((await session.say(`drop ${first}`)).outputs[0].trip, 1).sort()).toEqual(rest.sort());
  await session.say('add milk');
  expect((await session.say('remove milk')).outputs).toMatchObject([{ status: 'applied' }]);
});

test('with no model, a question about the trip can be answered in a word', async () => {
  withNoModel();
  const session = openSession();
  expect((await session.say('规划一次旅行')).outputs[0].error.code).toBe('trip_destination_missing');
  expect((await session.say('杭州')).outputs[0].error.code).toBe('trip_date_missing');
  expect((await session.say('明天')).outputs[0].trip).toMatchObject({
    title: '杭州3日游',
    wish: { startDate: day(1) },
  });
});

test.each([
  ['Plan 3 days in Hangzhou from Zzyzzx next Friday', 'trip_origin_not_found', 'from Shanghai', 'Shanghai'],
  ['规划明天从子虚乌有去杭州玩三天', 'trip_origin_not_found', '从上海出发', '上海'],
  [
    'Plan 3 days in Hangzhou from Cambridge next Friday',
    'trip_which_origin',
    'Cambridge, England',
    'Cambridge',
  ],
  ['Plan 3 days in Zzyzzx from Shanghai next Friday', 'trip_place_not_found', 'Hangzhou', 'Shanghai'],
])('after "%s", the answer goes to the place that was unclear', async (wish, code, answer, origin) => {
  withNoModel();
  const session = openSession();
  expect((await session.say(wish)).outputs[0].error.code).toBe(code);
  const { trip } = (await session.say(answer)).outputs[0];
  expect(trip.wish.origin.name).toBe(origin);
  expect(trip.wish.destination.name).toMatch(/Hangzhou|杭州/);
});

test.each([
  ['dollars', 'USD'],
  ['€', 'EUR'],
  [' gbp', 'GBP'],
  ['日元', 'JPY'],
])('a budget in "%s" is in %s', async (currency, code) => {
  const { trip } = await plan({ ...WISH, budget: 900, currency });
  expect(trip.wish.budget).toEqual({ amount: 900, currency: code });
});

test('an outing is one day around a landmark', async () => {
  withNoModel();
  const { trip } = (
    await openSession().say('a date within 5 km of Canton Tower on Saturday, with pictures, as a PDF')
  ).outputs[0];
  expect(trip).toMatchObject({ title: 'An outing near Canton Tower', hotel: null, out: null });
  expect(sights(trip, 0).length).toBeGreaterThan(0);
});

test.each([
  [{ destination: '' }, 'trip_destination_missing'],
  [{ startDate: 'Friday' }, 'trip_date_missing'],
  [{ startDate: day(-1) }, 'trip_in_past'],
  [{ days: 31 }, 'trip_too_long'],
  [{ adults: 12 }, 'trip_party_too_large'],
  [{ budget: 900, currency: 'pesos' }, 'trip_which_currency'],
  [{ budget: 900, currency: 'Australian dollars' }, 'trip_which_currency'],
  [{ revise: true, pace: 'slow' }, 'trip_missing'],
])('%j gets a question, and saves nothing', async (change, code) => {
  expect(await plan({ ...WISH, ...change })).toMatchObject({ status: 'unanswerable', error: { code } });
  expect((await api('GET', '/api/trips')).body.items).toEqual([]);
});

test('a radius below zero makes no outing', async () => {
  expect((await plan({ ...WISH, radiusKm: -1 })).trip.title).toBe('3 days in Hangzhou');
});

test('a source that never answers costs its own section', async () => {
  const silent = await startServer(() => {});
  const patience = vi.spyOn(PATIENCE, 'sourcesMs', 'get').mockReturnValue(4000);
  onTestFinished(() => silent.close().then(() => patience.mockRestore()));
  config().origins.RAIL_CHINA = silent.origin;
  const { trip } = await plan(WISH);
  expect(trip.gathered.trains.notes).toHaveLength(1);
  expect(sights(trip, 1).length).toBeGreaterThan(0);
});

test('with every source down there are still search links and a clear message', async () => {
  const down = await startServer(({ response }) => void response.writeHead(503).end());
  onTestFinished(() => down.close());
  for (const service of Object.keys(config().origins)) config().origins[service] = down.origin;
  const { status, error, links } = await plan(WISH);
  expect([status, error.code]).toEqual(['failed', 'service_down']);
  expect(new Set(links.map((link) => link.for))).toEqual(new Set(['trains', 'flights', 'hotels']));
});

test('a regenerated turn replaces its trip', async () => {
  const session = openSession();
  await plan(WISH, session);
  model.script({ tool: 'travel', input: WISH }, { text: 'Again.' });
  await session.again('regenerate');
  expect((await api('GET', '/api/trips')).body.items).toMatchObject([
    { title: '3 days in Hangzhou', days: 3 },
  ]);
  expect((await plan({ revise: true, pace: 'slow' }, session)).status).toBe('revised');
});

const saved = async ({ id }) => (await api('GET', `/api/trips/${id}`)).body;
const revising = (...inputs) =>
  model.script(...inputs.map((input) => ({ tool: 'travel', input: { revise: true, ...input } })), {
    text: 'Done.',
  });

test('a turn that is run again starts from the trip as it was before that turn', async () => {
  const session = openSession();
  const { trip } = await plan(WISH, session);
  const [first, second, third] = sights(trip, 1);
  revising({ drop: first });
  const earlier = (await session.say('drop one')).outputs[0].trip;
  revising({ drop: second }, { day: 2, pace: 'slow' });
  await session.say('drop another, and slow down');

  revising({ drop: second });
  expect((await session.again('regenerate')).outputs).toMatchObject([{ status: 'revised' }]);
  expect(sights(await saved(trip), 1)).toEqual(sights(earlier, 1).filter((name) => name !== second));
  expect(sights(await saved(trip), 1)).toContain(third);

  model.script({ text: 'Hello.' });
  await session.again('edit', 'hello');
  expect(await saved(trip)).toEqual({ ...earlier, updatedAt: expect.any(String) });
});

test('a turn is not run again over a revision that was made after it', async () => {
  const session = openSession();
  const { trip } = await plan(WISH, session);
  revising({ drop: sights(trip, 1)[0] });
  const message = userMessage('drop one');
  await session.finish(session.post(message));
  const { body: latest } = await api('PATCH', `/api/trips/${trip.id}`, { drop: sights(trip, 1)[1] });
  expect((await (await session.post(message, 'regenerate')).json()).error.code).toBe('turn_not_undone');
  expect(await saved(trip)).toEqual(latest);
});

test('a trip that was edited out of the chat is kept, but is no longer the one to revise', async () => {
  const session = openSession();
  const { trip } = await plan(WISH, session);
  const { trip: shorter } = await plan({ ...WISH, days: 2 }, session);
  revising({ pace: 'slow' });
  expect((await session.again('edit', 'slower')).outputs[0].trip.id).toBe(trip.id);
  expect(await saved(shorter)).toEqual(shorter);
});

test('revisions that are asked for at once are all kept', async () => {
  const { trip } = await plan(WISH);
  const [first, second, ...rest] = sights(trip, 1);
  await Promise.all([first, second].map((drop) => api('PATCH', `/api/trips/${trip.id}`, { drop })));
  expect(sights(await saved(trip), 1)).toEqual(rest);
});

test('a change that no revision can make is not said to be there already', async () => {
  const session = openSession();
  await plan(WISH, session);
  expect((await plan({ revise: true, days: 5 }, session)).error.code).toBe('trip_cannot_revise');
});

test('its to-dos are one change, added once, that Undo reverses', async () => {
  const { trip } = await plan(WISH);
  const [first, second] = await Promise.all([1, 2].map(() => api('POST', `/api/trips/${trip.id}/todos`)));
  expect(second.body.change.id).toBe(first.body.change.id);
  expect((await allTodos()).map(({ title, dueDate }) => [title.split(' ')[0], dueDate])).toEqual([
    ['Book', day(0)],
    ['Book', day(0)],
    ['Book', day(0)],
    ['Pack', day(4)],
  ]);
  expect((await allTodos())[2].title).toMatch(/: \w{3}, \w{3} \d+(, \d{4})?, \d nights?$/);
  await api('POST', `/api/changes/${first.body.change.id}/undo`);
  expect(await allTodos()).toEqual([]);
});

test('the to-do for the train home links to that way and day, and is due once it is on sale', async () => {
  const { trip } = await plan({ destination: '杭州', origin: '上海', startDate: day(20), days: 3 });
  await api('POST', `/api/trips/${trip.id}/todos`);
  const [out, back] = (await allTodos()).slice(0, 2).map(({ dueDate, notes }) => ({
    dueDate,
    ...Object.fromEntries(new URL(notes.split('\n')[0]).searchParams),
  }));
  expect(out).toMatchObject({ dueDate: day(6), dStation: '上海', aStation: '杭州', dDate: day(20) });
  expect(back).toMatchObject({ dueDate: day(8), dStation: '杭州', aStation: '上海', dDate: day(22) });
});
