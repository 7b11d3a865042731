import { expect, test } from 'vitest';
import type { Crud } from '@/lib/sql/description';
import { guard } from '@/lib/sql/guard';
import { todosTable } from '@/lib/todos/description';
import labelled from './statements.json';

test.each(labelled)('$expect: $why', async ({ sql, crud, expect: verdict }) => {
  expect(await guard(sql, crud as Crud, todosTable)).toMatchObject({ ok: verdict === 'accept' });
});
