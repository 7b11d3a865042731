import { expect, test } from 'vitest';
import { useDatabase } from '../support/database';
import { addTodos } from '../support/todos';
import { useOpenMeteo } from '../weather/service';
import { changeSettings, dueToday, list, useChannels } from './channels';

useDatabase();
const meteo = useOpenMeteo();
const { runAt } = useChannels();

test('the digest has the weather and what is due today or overdue', async () => {
  await changeSettings({ digestTime: '08:30', homeCity: 'Hangzhou' });
  await addTodos(
    dueToday('Dentist', '15:00'),
    { title: 'Tax', dueDate: '2027-03-09' },
    { title: 'Later', dueDate: '2027-03-11' },
  );
  expect(await runAt('08:30')).toEqual(['2 to-dos for today']);
  expect((await list())[0].body.split('\n')).toEqual([
    expect.stringMatching(/^Hangzhou: .+, -?\d+ to -?\d+°C$/),
    '• Tax · Yesterday',
    expect.stringMatching(/^• Dentist · Today 3:00\sPM$/),
  ]);
});

test('a long day is cut short, and a failed forecast is left out', async () => {
  meteo.overrides['/v1/forecast'] = 400;
  await changeSettings({ digestTime: '08:30', homeCity: 'Hangzhou', language: 'zh' });
  await addTodos(...Array.from({ length: 8 }, () => dueToday('开会', '15:00')));
  expect(await runAt('08:30')).toEqual(['今天有 8 项待办']);
  expect((await list())[0].body).toBe(`${'• 开会 · 今天 15:00\n'.repeat(6)}还有 2 项`);
});

test('it keeps its hour across a clock change, comes once after downtime, and can be turned off', async () => {
  await changeSettings({ digestTime: '07:00' });
  await changeSettings({ timeZone: 'America/New_York' });
  expect(await runAt('2027-03-10T11:59Z')).toEqual([]);
  expect(await runAt('2027-03-13T15:00Z')).toEqual(['Nothing due today']);
  expect(await runAt('2027-03-14T10:59Z')).toEqual([]);
  expect(await runAt('2027-03-14T11:00Z')).toHaveLength(1);
  expect(await list('recent')).toMatchObject([{ late: false }, { late: true }]);
  expect(await list()).toHaveLength(1);
  await changeSettings({ digestTime: null });
  expect(await runAt('2027-03-16T11:00Z')).toEqual([]);
});
