import { and, desc, eq, sql } from 'drizzle-orm';
import { z } from 'zod';
import { db } from '@/db/client';
import { sessions } from '@/db/schema/sessions';
import { AppError } from '../errors';
import { type Page, pageQuery, toPage } from '../http/page';
import { snippet } from '../search/snippet';
import { searchFor } from './search';

export interface Session {
  id: string;
  title: string;
  updatedAt: string;
  /** The specialist to whom it is handed over. */
  speaker: string | null;
  /** In a search: the words around the match. */
  snippet?: string;
}

export const sessionsQuerySchema = pageQuery(z.tuple([z.iso.datetime(), z.guid()]), 50).extend({
  q: z.string().trim().max(200).optional(),
});

const TITLE_CHARACTERS = 60;
const graphemes = new Intl.Segmenter();

export function titleFrom(text: string): string {
  const line = text.trim().replace(/\s+/g, ' ');
  if (line.length <= TITLE_CHARACTERS) return line;
  const cut = graphemes.segment(line).containing(TITLE_CHARACTERS - 1)?.index;
  return `${line.slice(0, cut).trimEnd()}…`;
}

const FIELDS = {
  id: sessions.id,
  title: sessions.title,
  updatedAt: sessions.updatedAt,
  speaker: sessions.speaker,
};

// To the microsecond, which a `Date` would lose.
const exactly = sql<string>`to_char(${sessions.updatedAt} AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.US"Z"')`;

export async function listSessions(
  owner: string,
  { q, cursor, limit }: z.infer<typeof sessionsQuerySchema>,
): Promise<Page<Session>> {
  const search = q ? await searchFor(owner, q) : undefined;
  const found = await db
    .select({ session: FIELDS, exactly, text: search?.text ?? sql<null>`NULL` })
    .from(sessions)
    .where(
      and(
        eq(sessions.owner, owner),
        search?.matches,
        cursor &&
          sql`(${sessions.updatedAt}, ${sessions.id}) < (${cursor[0]}::timestamptz, ${cursor[1]}::uuid)`,
      ),
    )
    .orderBy(desc(sessions.updatedAt), desc(sessions.id))
    .limit(limit + 1);

  const page = toPage(found, limit, (last) => [last.exactly, last.session.id]);
  const items = page.items.map(({ session, text }) => ({
    ...only([session]),
    ...(q && text && { snippet: snippet(text, q) }),
  }));
  return { ...page, items };
}

const isOwn = (owner: string, id: string) => and(eq(sessions.owner, owner), eq(sessions.id, id));

function only([session]: (Omit<Session, 'updatedAt'> & { updatedAt: Date })[]): Session {
  if (!session) throw new AppError('not_found');
  return { ...session, updatedAt: session.updatedAt.toISOString() };
}

export const getSession = async (owner: string, id: string) =>
  only(await db.select(FIELDS).from(sessions).where(isOwn(owner, id)));

export const updateSession = async (
  owner: string,
  id: string,
  fields: Partial<Pick<Session, 'title' | 'speaker'>>,
) =>
  only(
    await db
      .update(sessions)
      .set({ ...fields, id })
      .where(isOwn(owner, id))
      .returning(FIELDS),
  );

export const deleteSession = async (owner: string, id: string) =>
  only(await db.delete(sessions).where(isOwn(owner, id)).returning(FIELDS));
