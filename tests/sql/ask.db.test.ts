import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { expect, test } from 'vitest';
import { recordChange } from '@/lib/changes/record';
import { askInSql } from '@/lib/sql/ask';
import { runRead, runWrite } from '@/lib/sql/run';
import { todosTable } from '@/lib/todos/description';
import { localOwner, useDatabase } from '../support/database';
import { useModelServer } from '../support/model';
import { slowStatement } from '../support/statements';

useDatabase();
const model = useModelServer();

test('a statement that runs out of time goes back to the model with the limit', async () => {
  const owner = await localOwner();
  await recordChange(owner, 'todos', () =>
    runWrite("INSERT INTO todos (title) SELECT 'Row' FROM generate_series(1, 300)"),
  );
  model.script({ sql: slowStatement }, { sql: 'SELECT count(*) FROM todos' });
  const client = createOpenAICompatible({ name: 'scripted', baseURL: model.baseUrl })('scripted');
  const question = { client, table: todosTable, crud: 'r', request: 'how many', background: {} } as const;

  expect(await askInSql(question, (sql) => runRead(owner, sql))).toMatchObject({ rows: [{ count: 300 }] });
  expect(model.requests[1].body.messages.at(-1).content).toContain('the limit of 2 seconds');
});
