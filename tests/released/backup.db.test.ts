import { writeFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { restore } from '@/db/backup/restore';
import { currentVersion, latestVersion } from '@/db/migrate';
import { config } from '@/lib/config';
import { currentConnection } from '@/lib/models/store';
import { callerWith, newcomer, signInAs } from '../support/accounts';
import { api, request } from '../support/api';
import { readChunks, todoCall, userMessage } from '../support/chat';
import { useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { setTime } from '../weather/service';
import { RELEASES, timeless } from './releases';
import { renew, storedRows, tablesIn } from './rows';

useDatabase();
const model = useModelServer();
afterEach(() => void vi.restoreAllMocks());

const useSavedModel = () => Object.assign(config(), { baseUrl: undefined, model: undefined });
const inOrder = (rows) => rows.map((row) => JSON.stringify(row)).sort((a, b) => (a < b ? -1 : 1));

describe.each(RELEASES)('a backup of $name', ({ file, text, json, now, madeUp, seeded }) => {
  const answers = json('answers.json.gz');
  const ada = callerWith({ authorization: `Bearer ${madeUp.token}` });
  const todos = async () => (await ada.api('GET', '/api/todos?view=all')).body.items;

  async function chat(body) {
    const chunks = await readChunks(await ada.request('POST', '/api/chat', body));
    expect(chunks.at(-1)).toMatchObject({ type: 'finish', messageMetadata: { state: 'finished' } });
  }

  beforeEach(async () => {
    setTime(now);
    writeFileSync(path.join(config().dataDir, 'secret.key'), madeUp.sealingKey);
    await restore(file('backup.jsonl.gz'));
  });

  test('restores with every value of every row', async () => {
    const tables = tablesIn(text('backup.jsonl.gz'));
    expect(tables.map(({ table }) => table)).toContain('errand.todos');
    for (const table of tables) {
      expect(table.rows, table.table).not.toEqual([]);
      expect(inOrder(await storedRows(table)), table.table).toEqual(inOrder(table.rows));
    }
    expect(await currentVersion()).toBe(latestVersion());
  });

  test.each(Object.keys(answers))('lets %s sign in, and read what the release showed', async (name) => {
    useSavedModel();
    const user = await signInAs(name, madeUp.password);
    for (const [url, answer] of Object.entries(answers[name]))
      expect(await user.api('GET', url), url).toMatchObject({ status: 200, body: timeless(answer) });
  });

  test('keeps its token, cookie, invitation, calendar feed and model key working', async () => {
    await renew();
    useSavedModel();
    for (const caller of [ada, callerWith({ cookie: madeUp.cookie })])
      expect((await caller.api('GET', '/api/account')).body).toMatchObject(answers.ada['/api/account']);
    const joined = await api('POST', '/api/auth/join', { ...newcomer('cy'), invitation: madeUp.invitation });
    expect(joined.body).toMatchObject({ name: 'cy', admin: false });
    expect(await (await request('GET', madeUp.feed)).text()).toContain('SUMMARY:Flight to London');
    expect((await currentConnection())?.apiKey).toBe(madeUp.apiKey);
  });

  test('has a change that can be undone, and a pending one that can be approved', async () => {
    await renew();
    const changes = answers.ada['/api/changes?limit=100'].items;
    const rowsOf = (id) => changes.find((change) => change.id === id).rows;
    const wanted = [rowsOf(seeded.deletion)[0].before, ...rowsOf(seeded.pending).map(({ after }) => after)];
    const whole = wanted.map((todo) => expect.objectContaining(todo));
    for (const todo of whole) expect(await todos()).not.toContainEqual(todo);

    const undone = await ada.api('POST', `/api/changes/${seeded.deletion}/undo`);
    const approved = await ada.api('POST', `/api/changes/${seeded.pending}/approve`);
    expect([undone.body, approved.body]).toMatchObject([
      { status: 'undone', skipped: 0 },
      { status: 'applied', skipped: 0 },
    ]);
    expect(await todos()).toEqual(expect.arrayContaining(whole));
  });

  test('has a trip whose revision can be taken back', async () => {
    const { trip, sessionId, message } = seeded.revision;
    const planned = answers.ada[`/api/sessions/${sessionId}/messages?limit=100`].items
      .flatMap(({ parts }) => parts)
      .find(({ output }) => output?.status === 'planned').output.trip;
    expect(answers.ada[`/api/trips/${trip}`].days).not.toEqual(planned.days);

    model.script({ text: 'As it was.' });
    await chat({ sessionId, message: userMessage('Leave it as it was', message.id), trigger: 'edit' });
    expect((await ada.api('GET', `/api/trips/${trip}`)).body.days).toMatchObject(planned.days);
  });

  test('has sessions that go on, with their cards and summary, and new rows that follow the old', async () => {
    // Large, so that no session is summarised afresh.
    config().contextTokens = 100_000;
    for (const { id: sessionId } of answers.ada['/api/sessions'].items) {
      model.script({ text: 'Still here.' });
      await chat({ sessionId, message: userMessage('Hello again') });
      const { items } = (await ada.api('GET', `/api/sessions/${sessionId}/messages?limit=100`)).body;
      expect(items.at(-1).parts.at(-1).text).toBe('Still here.');
    }

    const highest = Math.max(...(await todos()).map(({ id }) => id));
    model.script(...todoCall('c', "INSERT INTO todos (title) VALUES ('New')"), { text: 'Added.' });
    await chat({ sessionId: seeded.summarisedSession, message: userMessage('One more thing') });
    expect(JSON.stringify(model.requests.at(-1).body)).toContain('They spoke of otters.');
    const [latest] = (await ada.api('GET', '/api/changes')).body.items;
    expect(latest.rows).toMatchObject([{ after: { id: highest + 1, title: 'New' } }]);
  });

  test('keeps its documents’ bytes, and knows what was imported before', async () => {
    for (const { id, base64 } of json('export.json.gz').documents) {
      const response = await ada.request('GET', `/api/documents/${id}/file`);
      expect(Buffer.from(await response.arrayBuffer()).toString('base64')).toBe(base64);
    }
    // Once it has another title, only the stored fingerprint can tell.
    const { id } = (await todos()).find(({ title }) => seeded.importedFile.includes(title));
    expect((await ada.api('PATCH', `/api/todos/${id}`, { title: 'Renamed' })).status).toBe(200);
    const { body } = await ada.api('POST', '/api/import?name=tasks.ics', seeded.importedFile);
    expect(body).toMatchObject({ imported: 0, duplicates: 1 });
  });
});
