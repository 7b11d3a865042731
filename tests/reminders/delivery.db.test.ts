import { expect, onTestFinished, test, vi } from 'vitest';
import { config } from '@/lib/config';
import { reminderJob } from '@/lib/reminders/job';
import { listReminders, pruneReminders } from '@/lib/reminders/store';
import { addTodo } from '@/lib/todos/write';
import { api } from '../support/api';
import { addOwner, useDatabase } from '../support/database';
import { startPushServer } from '../support/push-server';
import { addTodos } from '../support/todos';
import { changeSettings, dueToday, goTo, list, useChannels } from './channels';

useDatabase();
const channels = useChannels();
const { runAt } = channels;

const statuses = async () =>
  (await list('recent'))[0].deliveries.map(({ channel, status }) => `${channel} ${status}`);

test('it reaches the browser, ntfy and the page, in the owner’s language', async () => {
  await changeSettings({ language: 'zh' });
  await addTodos(dueToday('开会 <b>{x}', '10:00'));
  await runAt('10:00');
  const [{ id }] = await list();
  const { publicKey } = (await api('GET', '/api/push')).body;
  const actions = [
    { action: 'done', title: '完成' },
    { action: 'snooze', title: '稍后提醒' },
  ];
  expect(channels.push.received).toEqual([
    { id, kind: 'todo', title: '开会 <b>{x}', body: '今天 10:00', actions, signedBy: publicKey },
  ]);
  expect(channels.ntfy.received).toEqual([
    { topic: 'my-topic', title: '开会 <b>{x}', message: '今天 10:00' },
  ]);
  await api('POST', `/api/reminders/${id}/seen`);
  await api('POST', `/api/reminders/${id}/dismiss`);
  expect(await list()).toEqual([]);
  expect(await statuses()).toEqual(['page sent', 'push sent', 'ntfy sent']);
});

test('the longest title still fits a push', async () => {
  await addTodos(dueToday('会\u0001'.repeat(500), '10:00'));
  await runAt('10:00');
  expect(await statuses()).toEqual(['push sent', 'ntfy sent']);
});

test('jobs that run at once send each reminder once, and the list pages through them', async () => {
  const titles = Array.from({ length: 30 }, (_, index) => `To-do ${index}`);
  await addTodos(...titles.map((title) => dueToday(title, '10:00')));
  await Promise.all([runAt('10:00'), runAt('10:00'), runAt('10:00')]);
  const sorted = (items) =>
    items.map(({ title }) => title).sort(new Intl.Collator('en', { numeric: true }).compare);
  expect(sorted(channels.push.received)).toEqual(titles);
  const first = (await api('GET', '/api/reminders?limit=20')).body;
  const rest = (await api('GET', `/api/reminders?cursor=${first.nextCursor}`)).body;
  expect(sorted([...first.items, ...rest.items])).toEqual(titles);
});

test('after downtime it goes out once, marked late', async () => {
  await addTodos(dueToday('A', '10:00', { repeat: 'FREQ=DAILY' }));
  expect(await runAt('2027-03-15T00:00Z')).toEqual(['A']);
  expect(await runAt('2027-03-15T05:00Z')).toEqual([]);
  expect(await list()).toMatchObject([{ late: true }]);
  expect(channels.push.received[0].body).toMatch(/^Late · /);
});

test('only the channel that failed is tried again, after a pause', async () => {
  await addTodos(dueToday('A', '10:00'));
  channels.ntfy.answer.status = 503;
  await runAt('10:00');
  expect((await list())[0].deliveries[1]).toMatchObject({
    status: 'retrying',
    error: expect.stringContaining('503'),
  });
  channels.ntfy.answer.status = 200;
  expect(await runAt('10:00:09')).toEqual([]);
  expect(await runAt('10:00:10')).toEqual(['A']);
  expect(channels.push.received).toHaveLength(1);
  expect(await statuses()).toEqual(['push sent', 'ntfy sent']);
});

test('a channel that stays down is given up on', async () => {
  await addTodos(dueToday('A', '10:00'));
  channels.ntfy.answer.status = 503;
  for (let hour = 10; hour <= 16; hour++) await runAt(`${hour}:00`);
  expect(await statuses()).toEqual(['push sent', 'ntfy failed']);
});

test('a channel that is turned off is not tried again', async () => {
  await addTodos(dueToday('A', '10:00'));
  config().origins.NTFY = 'off';
  await runAt('10:00');
  expect(await statuses()).toEqual(['push sent', 'ntfy failed']);
});

test('retries end when the to-do is done', async () => {
  await addTodos(dueToday('A', '10:00'));
  channels.ntfy.answer.status = 503;
  await runAt('10:00');
  await api('PATCH', '/api/todos/1', { done: true });
  channels.ntfy.answer.status = 200;
  expect(await runAt('10:05')).toEqual([]);
  expect(await statuses()).toEqual(['push sent', 'ntfy failed']);
});

test('a stuck channel holds up nothing, and a stuck try is taken over when its lease ends', async () => {
  await addTodos(dueToday('A', '10:00'));
  let letGo;
  channels.ntfy.answer.after = new Promise((resolve) => (letGo = resolve));
  goTo('10:00');
  const stuck = reminderJob();
  await stuck.tick();
  await vi.waitFor(async () => expect(await statuses()).toEqual(['push sent']), 5000);
  await addTodos(dueToday('B', '10:05', { remindBefore: 10 }));
  await stuck.tick();
  await vi.waitFor(() => expect(channels.push.received).toHaveLength(2), 5000);
  await vi.waitFor(() => expect(channels.ntfy.answer.waiting).toBe(2), 5000);
  await api('DELETE', '/api/todos/2');

  channels.ntfy.answer.after = Promise.resolve();
  expect(await runAt('10:00:59')).toEqual([]);
  expect(await runAt('10:01')).toEqual(['A']);
  expect(channels.push.received).toHaveLength(2);
  letGo();
  await stuck.finish();
});

test.each([404, 410])('a browser that is gone (%i) is dropped, and the others are kept', async (status) => {
  const other = await startPushServer();
  onTestFinished(() => other.close());
  await api('PUT', '/api/push', other.subscription);
  channels.push.answer.status = status;
  await api('POST', '/api/reminders/test');
  channels.push.answer.status = 201;
  await api('POST', '/api/reminders/test');
  expect([channels.push.received.length, other.received.length]).toEqual([0, 2]);
});

test('a test reports each channel, and is forgotten after a month', async () => {
  channels.ntfy.answer.status = 503;
  expect((await api('POST', '/api/reminders/test')).body).toMatchObject({
    kind: 'test',
    deliveries: [
      { channel: 'push', status: 'sent' },
      { channel: 'ntfy', status: 'failed' },
    ],
  });
  await api('DELETE', '/api/push', { endpoint: channels.push.subscription.endpoint });
  await changeSettings({ ntfyTopic: '' });
  expect((await api('POST', '/api/reminders/test')).body.deliveries).toEqual([]);
  goTo('2027-04-10T00:00Z');
  await pruneReminders();
  expect(await list('recent')).toEqual([]);
});

test('another user’s reminder goes to them alone', async () => {
  const other = await addOwner({ ntfyTopic: 'theirs' });
  await addTodo(other, dueToday('Theirs', '10:00'));
  await runAt('10:00');
  expect(channels.ntfy.received).toMatchObject([{ topic: 'theirs' }]);
  expect([channels.push.received, await list('recent')]).toEqual([[], []]);
  const [{ id }] = (await listReminders(other.id, { view: 'active', limit: 1 })).items;
  for (const action of ['done', 'snooze', 'dismiss', 'seen'])
    expect((await api('POST', `/api/reminders/${id}/${action}`, {})).status).toBe(404);
});

test('a subscription needs real keys, and a public https address unless Errand is offline', async () => {
  const { endpoint, keys } = channels.push.subscription;
  const refusal = async (body) =>
    (await api('PUT', '/api/push', { endpoint, keys, ...body })).body.error?.code;
  expect(await refusal({ keys: { ...keys, p256dh: 'B'.repeat(87) } })).toBe('invalid_input');
  expect(await refusal({ keys: { ...keys, auth: 'short' } })).toBe('invalid_input');
  config().offline = false;
  onTestFinished(() => void (config().offline = true));
  const { port } = new URL(endpoint);
  for (const start of ['http://127.0.0.1', 'https://127.0.0.1', 'https://localhost', 'https://2130706433'])
    expect(await refusal({ endpoint: `${start}:${port}/` })).toBe('push_address_refused');
});
