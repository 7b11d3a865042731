import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { execute, transaction } from '@/db/client';
import { closeDatabase, type DatabaseLocation, openDatabase } from '@/db/open';
import { toVector } from '@/lib/search/terms';

export const LONG_SESSION = randomUUID();
export const SHORT_SESSION = randomUUID();

/** A word in every tenth message, and one in just five, in each language. */
export const SEARCHES = { common: ['dentist', '会议'], rare: ['zeppelin', '琵琶'] };

const ENGLISH =
  'buy milk call the bank about rent move my run to Friday what is on tomorrow pack for the trip'.split(' ');
const CHINESE = '明天 提醒 我 买菜 周五 去 医院 天气 怎么样 出差 订票 整理 房间 还书'.split(' ');

function textAt(index: number): string {
  const language = Math.floor(index / 2) % 2;
  const words = language ? CHINESE : ENGLISH;
  const picked = Array.from(
    { length: 12 },
    (_, place) => words[(index * 7 + place * place + Math.floor(index / 13)) % words.length],
  );
  if (index % 20 === language * 2) picked.push(SEARCHES.common[language]);
  if (index % 2000 === 1000 + language * 2 && index < 10_000) picked.push(SEARCHES.rare[language]);
  return picked.join(language ? '' : ' ');
}

async function addMessages(count: number, sessionAt: (index: number) => string) {
  for (let from = 0; from < count; from += 5000) {
    const rows = Array.from({ length: Math.min(5000, count - from) }, (_, offset) => {
      const [index, text] = [from + offset, textAt(from + offset)];
      return {
        session_id: sessionAt(index),
        index,
        role: index % 2 ? 'assistant' : 'user',
        parts: [{ type: 'text', text }],
        text,
        terms: toVector(text),
      };
    });
    await execute(sql`
      WITH m AS (SELECT * FROM json_to_recordset(${JSON.stringify(rows)}::json) AS m (session_id uuid, index int, role text, parts json, text text, terms tsvector)),
      s AS (INSERT INTO errand.sessions (id, owner, title) SELECT DISTINCT session_id, 'local', 'A chat' FROM m ON CONFLICT DO NOTHING)
      INSERT INTO errand.messages (session_id, id, owner, role, parts, metadata, text, terms)
      SELECT session_id, index, 'local', role, parts, '{}', text, terms FROM m ORDER BY index`);
  }
}

/** 1,000 of the to-dos are open. Messages come in sessions of 20, beside one of 50 and one of 5,000. */
export async function seed(
  location: DatabaseLocation,
  { todos, messages }: { todos: number; messages: number },
) {
  await openDatabase(location);
  await transaction(
    () =>
      execute(sql`
        WITH counted AS (INSERT INTO errand.counters VALUES ('local', 'todos', ${todos}))
        INSERT INTO errand.todos (id, title, done, completed_at, due_date)
        SELECT n, 'Task ' || n, n > 1000, CASE WHEN n > 1000 THEN now() - n * interval '1 minute' END, current_date + n % 50 - 1
        FROM generate_series(1, ${todos}::int) n`),
    { 'errand.owner': 'local', 'errand.change': 'replay' },
  );
  const ids: string[] = [];
  await addMessages(messages, (index) =>
    index < 50
      ? SHORT_SESSION
      : index < 5050
        ? LONG_SESSION
        : (ids[Math.floor((index - 5050) / 20)] ??= randomUUID()),
  );
  await closeDatabase();
}
