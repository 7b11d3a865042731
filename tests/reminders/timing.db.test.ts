import { expect, onTestFinished, test, vi } from 'vitest';
import { db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { recordChange } from '@/lib/changes/record';
import { subscribe } from '@/lib/events';
import { pruneReminders } from '@/lib/reminders/store';
import { api } from '../support/api';
import { localOwner, useDatabase } from '../support/database';
import { addTodos } from '../support/todos';
import { changeSettings, dueToday, goTo, list, useChannels } from './channels';

useDatabase();
const { runAt } = useChannels();

const edit = async (patch) => (await api('PATCH', '/api/todos/1', patch)).body;
const undo = ({ change }) => api('POST', `/api/changes/${change.id}/undo`);

test.each([
  ['at its time', 'Asia/Shanghai', dueToday('A', '10:00'), '2027-03-10T02:00Z'],
  ['a while before', 'Asia/Shanghai', dueToday('A', '10:00', { remindBefore: 15 }), '2027-03-10T01:45Z'],
  ['at 09:00 when all day', 'Asia/Kathmandu', dueToday('A', null), '2027-03-10T03:15Z'],
  [
    'in its own zone',
    'Asia/Shanghai',
    dueToday('A', '10:00', { timeZone: 'Europe/Paris' }),
    '2027-03-10T09:00Z',
  ],
  [
    'in an hour that is skipped',
    'America/New_York',
    { dueDate: '2027-03-14', dueTime: '02:30' },
    '2027-03-14T07:30Z',
  ],
  [
    'in an hour that happens twice',
    'America/New_York',
    { dueDate: '2027-11-07', dueTime: '01:30' },
    '2027-11-07T06:30Z',
  ],
  [
    'at 09:00 the day before a clock change',
    'America/New_York',
    { dueDate: '2027-03-14', remindBefore: 1440 },
    '2027-03-13T14:00Z',
  ],
])('a to-do reminds once %s', async (_name, timeZone, todo, instant) => {
  await changeSettings({ timeZone });
  await addTodos({ title: 'A', ...todo });
  const shifted = (ms) => new Date(Date.parse(instant) + ms).toISOString();
  expect(await runAt(shifted(-1000))).toEqual([]);
  expect(await runAt(instant)).toEqual(['A']);
  expect(await runAt(shifted(3_600_000))).toEqual([]);
  expect(await list()).toMatchObject([{ kind: 'todo', todoId: 1, at: shifted(0), late: false }]);
});

test('what is already overdue sets off nothing, but a warning that is too late for its time comes now', async () => {
  goTo('09:30');
  await addTodos(
    'Undated',
    dueToday('Past', '09:29'),
    dueToday('All day', null),
    dueToday('Done', '09:31', { done: true }),
  );
  await addTodos(dueToday('Soon', '09:35', { remindBefore: 15 }));
  expect(await runAt('09:30')).toEqual(['Soon']);
  expect(await runAt('23:59')).toEqual([]);
  expect(await list()).toMatchObject([{ late: false }]);
});

test('it follows edits and Undo', async () => {
  await addTodos(dueToday('Old', '10:00'));
  await edit({ title: 'New', dueTime: '11:00' });
  await undo(await edit({ dueTime: '12:00' }));
  await undo((await api('DELETE', '/api/todos/1')).body);
  expect(await runAt('10:59')).toEqual([]);
  expect(await runAt('11:00')).toEqual(['New']);
  expect(await runAt('12:00')).toEqual([]);
});

test('one that has gone out does not go again after an edit is undone, however much later', async () => {
  await addTodos({ title: 'A', dueDate: '2027-06-01', remindBefore: 525_600 });
  expect(await runAt('08:00')).toEqual(['A']);
  await undo(await edit({ dueDate: '2029-01-01' }));
  expect(await runAt('08:05')).toEqual([]);
  goTo('2027-05-01T00:00Z');
  await pruneReminders();
  await edit({ title: 'B' });
  expect(await runAt('2027-05-01T00:00Z')).toEqual([]);
});

test('Undo that brings back something overdue sets off nothing', async () => {
  await addTodos(dueToday('A', '10:00'));
  const done = await edit({ done: true });
  expect(await runAt('10:30')).toEqual([]);
  await undo(done);
  expect(await runAt('10:31')).toEqual([]);
});

test('a change that waits for approval touches no reminder until it is approved', async () => {
  await addTodos(dueToday('First', '09:00'), ...Array.from({ length: 12 }, () => dueToday('Later', '10:00')));
  await runAt('09:00');
  const proposal = { turn: 'turn', call: { sql: 'DELETE FROM todos' } };
  const change = await recordChange(await localOwner(), 'todos', () => db.delete(todos), proposal);
  expect(change.status).toBe('pending');
  expect(await list()).toMatchObject([{ title: 'First' }]);
  await api('POST', `/api/changes/${change.id}/approve`);
  expect(await list()).toEqual([]);
  expect(await runAt('10:00')).toEqual([]);
});

test('it follows a new zone and a new all-day time', async () => {
  await addTodos(dueToday('Timed', '10:00'), dueToday('All day', null));
  await changeSettings({ timeZone: 'Europe/London' });
  await changeSettings({ allDayReminderTime: '07:30' });
  expect(await runAt('2027-03-10T07:29Z')).toEqual([]);
  expect(await runAt('2027-03-10T07:30Z')).toEqual(['All day']);
  expect(await runAt('2027-03-10T10:00Z')).toEqual(['Timed']);
});

test('Done completes the to-do as a change, and the next occurrence reminds in turn', async () => {
  await addTodos(dueToday('Pills', '10:00', { repeat: 'FREQ=DAILY' }));
  await runAt('10:00');
  const { body } = await api('POST', `/api/reminders/${(await list())[0].id}/done`);
  expect(body.change).toMatchObject({ status: 'applied', rowCount: 2 });
  expect(await list()).toEqual([]);
  expect(await runAt('2027-03-11T02:00Z')).toEqual(['Pills']);
});

test('Snooze brings it back once, unless the to-do is done by then', async () => {
  const snooze = ({ id }, body = {}) => api('POST', `/api/reminders/${id}/snooze`, body);
  await addTodos(dueToday('A', '10:00'));
  await runAt('10:00');
  const [first] = await list();
  await Promise.all([snooze(first), snooze(first)]);
  await edit({ title: 'B' });
  expect(await list()).toEqual([]);
  expect(await runAt('10:09:59')).toEqual([]);
  expect(await runAt('10:10')).toEqual(['B']);
  await snooze((await list())[0], { minutes: 60 });
  await edit({ done: true });
  expect(await runAt('11:10')).toEqual([]);
});

test('open pages hear when a reminder goes out, and when its to-do is ticked elsewhere', async () => {
  await changeSettings({ ntfyTopic: null });
  await addTodos(dueToday('A', '10:00'));
  const heard = [];
  onTestFinished(await subscribe('local', ({ topic }) => topic === 'reminders' && heard.push(topic)));
  await runAt('10:00');
  await vi.waitFor(() => expect(heard).toHaveLength(2));
  await edit({ done: true });
  await vi.waitFor(() => expect(heard).toHaveLength(3));
  expect(await list()).toEqual([]);
});
