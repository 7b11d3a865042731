import { randomUUID } from 'node:crypto';
import { sql } from 'drizzle-orm';
import { db, execute, transaction } from '@/db/client';
import { pushSubscriptions, reminders } from '@/db/schema/reminders';
import { saveTrip } from '@/lib/travel/store';
import { tokenOf } from '../support/accounts';
import { userMessage } from '../support/chat';
import { sampleTrip } from '../support/trip';

/** Gives `user` one of everything, with `word` in its text, and returns the ids. */
export async function furnish(user, model, word) {
  const post = async (url, body) => (await user.api('POST', url, body)).body;
  const session = randomUUID();
  model.script({ text: `About ${word}.` });
  await (await user.request('POST', '/api/chat', { sessionId: session, message: userMessage(word) })).text();
  const { todo, change } = await post('/api/todos', { title: word, tags: [word], dueDate: '2099-01-01' });
  const [reminder] = await db
    .update(reminders)
    .set({ status: 'active' })
    .where(sql`owner = ${user.id}`)
    .returning();
  const { fact } = await post('/api/facts', { text: word });
  const document = await post(`/api/documents?name=${word}.txt`, word);
  const trip = await saveTrip(
    user.id,
    { ...sampleTrip(), title: word },
    { sessionId: session, turn: 'earlier' },
  );
  const endpoint = `http://127.0.0.1/${word}`;
  await db.insert(pushSubscriptions).values({ owner: user.id, endpoint, keys: { p256dh: '', auth: '' } });
  await user.api('PATCH', '/api/settings', { homeCity: word });
  const token = await tokenOf(user);
  const rows = { todo, change, reminder, fact, document, trip, token };
  return {
    session,
    endpoint,
    ...Object.fromEntries(Object.entries(rows).map(([name, row]) => [name, row.id])),
  };
}

/** Every row of every table in the catalogue, as text, that `owner`'s row-level security lets through. */
export function everyRow(owner) {
  return transaction(
    async () => {
      const tables = await execute<{ name: string }>(
        sql`SELECT tablename AS name FROM pg_tables WHERE schemaname = 'errand' ORDER BY 1`,
      );
      const rows: string[] = [];
      for (const { name } of tables) {
        const found = await execute<{ row: string }>(
          sql`SELECT to_jsonb(t)::text AS row FROM errand.${sql.identifier(name)} t ORDER BY 1`,
        );
        rows.push(...found.map(({ row }) => `${name} ${row}`));
      }
      return rows;
    },
    { 'errand.owner': owner },
  );
}
