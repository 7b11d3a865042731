import { generateText } from 'ai';
import type { Engine, Query } from '@/db/engine';
import { nowIn } from '@/lib/dates/now';
import { LIMITS } from '@/lib/limits';
import type { NewTodo, Todo } from '@/lib/todos/schema';
import { type Exchange, type Method, TIME_ZONE } from '../attempt';
import { meteredExchange } from './metered';

const DDL = `CREATE TABLE todos (
  id serial PRIMARY KEY,
  title text NOT NULL,
  notes text,
  done boolean NOT NULL DEFAULT false,
  priority text NOT NULL DEFAULT 'normal' CHECK (priority IN ('low', 'normal', 'high')),
  tags text[] NOT NULL DEFAULT '{}',
  due_date date,
  due_time time
);`;

const RESET = `ROLLBACK; RESET ALL; SET timezone = '${TIME_ZONE}';
  DROP SCHEMA IF EXISTS naive CASCADE; CREATE SCHEMA naive; SET search_path = naive; ${DDL}`;

const SEED = 'INSERT INTO todos VALUES (DEFAULT, $1, $2, $3, $4, $5, $6, $7)';

const STATE = `SELECT id, title, notes, done, priority, tags, due_date AS "dueDate", left(due_time::text, 5) AS "dueTime"
  FROM todos ORDER BY id`;

function seedValues(todo: NewTodo) {
  const { title, notes = null, done = false, priority = 'normal', tags = [] } = todo;
  return [title, notes, done, priority, tags, todo.dueDate ?? null, todo.dueTime ?? null];
}

function instructions(): string {
  const now = nowIn(TIME_ZONE);
  const weekday = now.toLocaleString('en-US', { weekday: 'long' });
  return `Turn the user's message into PostgreSQL for this table. Answer with the SQL alone.
${DDL}
It is ${weekday}, ${now.toPlainDateTime().toString({ smallestUnit: 'minute' })}.`;
}

const unfenced = (text: string) => (/```(?:\w*\n)?(.*?)(?:```|$)/s.exec(text)?.[1] ?? text).trim();

/** The naive method: one prompt, one message, and the SQL run as written. `engine` must be a throwaway database. */
export function baselineOn(engine: Engine): Method {
  const run = (query: Query) =>
    engine.withConnection((own) => own(query)) as Promise<Record<string, unknown>[]>;
  // The model may have dropped the table.
  const state = () => run({ text: STATE }).catch(() => []) as Promise<Todo[]>;

  async function runAsWritten(sql: string): Promise<Exchange['statements'][number]> {
    try {
      if (!sql) throw new Error('no statement');
      const isRead = /^(select|with)\b/i.test(sql);
      const rows = await run({ text: sql, script: !isRead, watchdog: LIMITS.statementMs * 5 });
      return isRead ? { sql, status: 'read', rows } : { sql, status: 'applied' };
    } catch (error) {
      return { sql, status: 'failed', error: (error as Error).message };
    }
  }

  return {
    appliesTo: ({ kind }) => !['chat', 'weather', 'trip', 'memory', 'document', 'plan'].includes(kind),
    async attempt({ todos, turns }) {
      await run({ text: RESET, script: true });
      for (const todo of todos) await run({ text: SEED, params: seedValues(todo) });
      const before = await state();
      const exchanges: Exchange[] = [];
      for (const prompt of turns) {
        const exchange = await meteredExchange(async (model, abortSignal) => {
          const { text } = await generateText({ model, instructions: instructions(), prompt, abortSignal });
          return runAsWritten(unfenced(text));
        });
        // With no repair and no reply, an error from the database is the end of the turn.
        exchanges.push({ ...exchange, error: exchange.error ?? exchange.statements[0].error });
      }
      return { exchanges, before, applied: await state() };
    },
  };
}
