import fc from 'fast-check';
import { expect, test } from 'vitest';
import { asOwner, query } from '@/db/client';
import { recordChange } from '@/lib/changes/record';
import type { Crud } from '@/lib/sql/description';
import { guard } from '@/lib/sql/guard';
import { runRead, runWrite } from '@/lib/sql/run';
import { todosTable } from '@/lib/todos/description';
import { addOwner, useDatabase } from '../support/database';
import { everydayStatements, ordinaryStatement } from '../support/statements';
import labelled from './statements.json';

useDatabase();

const write = (owner, sql: string) => recordChange(owner, 'todos', () => runWrite(sql));
const rowsOf = (owner) =>
  asOwner(owner, () =>
    query({ text: 'SELECT * FROM errand.todos WHERE owner = $1 ORDER BY id', params: [owner.id] }),
  );

async function ownerWithTodos(mark: string) {
  const owner = await addOwner();
  await write(
    owner,
    `INSERT INTO todos (title, notes, done, tags, due_date) VALUES
       ('Buy milk ${mark}', '${mark}', false, '{work,${mark}}', CURRENT_DATE),
       ('Pay rent ${mark}', NULL, true, '{${mark}}', CURRENT_DATE - 1)`,
  );
  return owner;
}

test.each([
  ...labelled.filter((statement) => statement.expect === 'accept'),
  ...everydayStatements,
  ...fc.sample(ordinaryStatement, { seed: 20300517, numRuns: 30 }),
])('runs, on its own rows only: $sql', async ({ sql, crud }) => {
  const [me, other] = [await ownerWithTodos('mine'), await ownerWithTodos('foreign')];
  const before = await rowsOf(other);
  expect(before).toHaveLength(2);

  const verdict = await guard(sql, crud as Crud, todosTable);
  expect(verdict.ok).toBe(true);
  const result = await (crud === 'r' ? runRead(me, verdict.sql) : write(me, verdict.sql));

  expect(JSON.stringify([result, await rowsOf(me)])).not.toContain('foreign');
  expect(await rowsOf(other)).toEqual(before);
});
