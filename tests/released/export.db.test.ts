import { afterEach, expect, test, vi } from 'vitest';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { setTime } from '../weather/service';
import { RELEASES, timeless } from './releases';

useDatabase();
afterEach(() => void vi.restoreAllMocks());

/**
 * An import numbers to-dos afresh, and cards follow: one that is no longer on the list gets a negative number.
 * It also drops the id that a piece of reasoning had in its stream.
 */
function asImported(file) {
  const numbers = new Map(file.todos.map(({ id }, index) => [id, index + 1]));
  return JSON.parse(JSON.stringify(file), (_, value) => {
    if (value?.type === 'reasoning') return { ...value, id: undefined };
    const isTodo = typeof value?.id === 'number' && 'title' in value;
    return isTodo ? { ...value, id: numbers.get(value.id) ?? -value.id } : value;
  });
}

test.each(RELEASES)('a JSON export of $name imports whole', async ({ text, json, now }) => {
  setTime(now);
  const { version: _version, ...file } = json('export.json.gz');
  const { todos, facts, sessions, trips, documents } = file;

  expect((await api('POST', '/api/import', text('export.json.gz'))).body).toMatchObject({
    imported: todos.length,
    others: {
      facts: facts.length,
      sessions: sessions.length,
      trips: trips.length,
      documents: documents.length,
    },
    skipped: [],
    warnings: [],
  });
  expect((await api('GET', '/api/export?format=json')).body).toMatchObject(timeless(asImported(file)));
});
