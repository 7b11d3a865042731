/** Searching message text at a cost that hardly grows with the history. */
import { type SQL, sql } from 'drizzle-orm';
import { execute, transaction } from '@/db/client';
import { sessions } from '@/db/schema/sessions';
import { toQuery } from '../search/terms';

/** With more matching messages than this, reading sessions from the newest soon fills a page. */
const COMMON = 1000;

/** The sessions that hold the words, by the index. Undefined when there are too many to list. */
async function sessionsWith(owner: string, terms: string): Promise<string[] | undefined> {
  // Postgres cannot tell how rare a prefix is, and would read the whole table in the hope of stopping early.
  const [found] = await transaction(
    () =>
      execute<{ count: number; ids: string[] }>(sql`
        SELECT count(*), coalesce(json_agg(DISTINCT session_id), '[]') AS ids
        FROM (SELECT session_id FROM errand.messages WHERE terms @@ ${terms}::tsquery AND owner = ${owner} LIMIT ${COMMON}) matches`),
    { enable_seqscan: 'off' },
  );
  return found && found.count < COMMON ? found.ids : undefined;
}

/** For a query on sessions: the condition that one matches, and the text of its latest message that does. */
export async function searchFor(
  owner: string,
  query: string,
): Promise<{ matches: SQL; text: SQL<string | null> }> {
  const terms = toQuery(query);
  // A search with no words in it, such as "%", has to read the text. `coalesce` keeps the other off the big index.
  const inMessage = terms
    ? sql`coalesce(m.terms @@ ${terms}::tsquery, false)`
    : sql`strpos(m.text, ${query}) > 0`;
  const text = sql<
    string | null
  >`(SELECT m.text FROM errand.messages m WHERE m.session_id = sessions.id AND ${inMessage} ORDER BY m.seq DESC LIMIT 1)`;

  const ids = terms ? await sessionsWith(owner, terms) : undefined;
  const inText = ids ? sql`${sessions.id} = ANY (${sql.param(ids)}::uuid[])` : sql`${text} IS NOT NULL`;
  return { matches: sql`(${inText} OR strpos(lower(${sessions.title}), lower(${query})) > 0)`, text };
}
