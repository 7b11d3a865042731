import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { api } from '../support/api';
import { useDatabase } from '../support/database';
import { allTodos } from '../support/todos';

useDatabase();

const folder = `${process.env.ERRAND_CORPUS_DIR}/data`;
const expected = JSON.parse(readFileSync(`${folder}/imports.expected.json`, 'utf8'));

test.each(Object.keys(expected))('%s comes in whole, and only once', async (name) => {
  const { format, tasks, first } = expected[name];
  const send = () => api('POST', `/api/import?name=${name}`, readFileSync(`${folder}/imports/${name}`));
  expect((await send()).body).toMatchObject({ format, imported: tasks, skipped: [] });

  const [todo] = await allTodos();
  // A date in words has no fixed day to compare with.
  const inWords = first?.dueRaw && !first.due;
  expect(todo && [todo.title, inWords ? !todo.dueDate : todo.dueDate, todo.dueTime, todo.timeZone]).toEqual(
    first
      ? [first.title, inWords ? false : first.due, first.dueTime ?? null, first.timeZone ?? null]
      : undefined,
  );
  expect((await send()).body).toMatchObject({ imported: 0, duplicates: tasks, change: null });
});
