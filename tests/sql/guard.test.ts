import { expect, test } from 'vitest';
import type { Crud } from '@/lib/sql/description';
import { guard } from '@/lib/sql/guard';
import { todosTable } from '@/lib/todos/description';
import { everydayStatements } from '../support/statements';
import labelled from './statements.json';

test.each(labelled)('$expect: $why', async ({ sql, crud, expect: verdict }) => {
  expect(await guard(sql, crud as Crud, todosTable)).toMatchObject({ ok: verdict === 'accept' });
});

test.each(everydayStatements)('accepts $sql', async ({ sql, crud }) => {
  expect(await guard(sql, crud, todosTable)).toEqual({ ok: true, sql });
});

test.each([
  "Here's the query:\n```sql\nSELECT '明天';\n```\nIt's short.",
  "```SELECT '明天'```",
  "`SELECT '明天'`",
  "<think>Maybe ```DELETE```?</think>\nSELECT '明天'",
  "-- 查询\n/* 一 */ SELECT '明天' /* 二 */ ;; -- 三",
])('finds the bare statement in %j', async (reply) => {
  expect(await guard(reply, 'r', todosTable)).toEqual({ ok: true, sql: "SELECT '明天'" });
});

test.each<[Crud, string, string]>([
  ['r', 'SELECT CURDATE()', 'CURRENT_DATE'],
  ['u', 'UPDATE todos SET due_date = DATE_ADD(due_date, INTERVAL 1 DAY)', "interval '2 hours'"],
  ['r', 'SELECT `title` FROM `todos`', 'no backticks'],
  ['d', 'DELETE FROM todos LIMIT 1', 'WHERE id IN (SELECT'],
  ['r', 'WITH a AS (SELECT 1) SELECT * FROM a', 'WITH is not allowed'],
  ['r', "SELECT * FROM todos WHERE title ~ 'a'", 'ILIKE'],
  ['r', "SELECT * FROM todos WHERE title SIMILAR TO 'a'", 'ILIKE'],
  ['r', 'SELECT status FROM todos', 'id, title, notes'],
  ['r', 'SELECT * FROM todos a WHERE EXISTS (SELECT 1 FROM todos b WHERE b.id = a.id)', 'outer row'],
  ['r', 'SELECT (SELECT title) FROM todos', 'outer row'],
  ['r', 'SELECT * FROM todos WHERE title LIKE notes', 'short literal'],
  ['c', "INSERT INTO todos VALUES (1, 'a')", 'Name the columns'],
  ['c', "INSERT INTO todos (title) VALUES ('a') ON CONFLICT DO NOTHING", 'plain INSERT'],
  ['u', 'UPDATE todos SET created_at = now()', 'cannot be written'],
  ['d', '```sql\nDELETE FROM todos\n```\n```sql\nDELETE FROM todos\n```', 'exactly one'],
  ['d', '```sql\nDELETE FROM todos', 'exactly one'],
  ['r', "SELECT '\0'", 'NUL'],
  ['r', `SELECT '${'a'.repeat(8000)}'`, 'longer than'],
  ['r', `SELECT ${'('.repeat(20)}true${' BETWEEN true AND true)'.repeat(20)}`, 'too much work'],
])('says what to write instead (%#)', async (crud, reply, advice) => {
  expect(await guard(reply, crud, todosTable)).toMatchObject({
    ok: false,
    reason: expect.stringContaining(advice),
  });
});

test.each(['1+', '- ', '(', 'NOT ', 'abs('])('still works after %j is nested to the limit', async (piece) => {
  const deep = `SELECT ${piece.repeat(7900 / piece.length)}id FROM todos`;
  expect(await guard(deep, 'r', todosTable)).toMatchObject({ ok: false });
  expect(await guard('SELECT 1', 'r', todosTable)).toMatchObject({ ok: true });
});
