import { and, desc, eq, gte, inArray, type SQL, sql } from 'drizzle-orm';
import { z } from 'zod';
import { db, transaction } from '@/db/client';
import { documents, passages } from '@/db/schema/documents';
import { AppError } from '../errors';
import { CURSOR_NOW, type Page, pageQuery, toPage } from '../http/page';
import { toVector } from '../search/terms';
import type { Document, OpenDocument, Passage } from './document';
import { type Content, textIn } from './read';

const PASSAGES_AT_ONCE = 200;

const FIELDS = {
  id: documents.id,
  name: documents.name,
  kind: documents.kind,
  mediaType: documents.mediaType,
  size: documents.size,
  createdAt: documents.createdAt,
};

function toDocument(row: (Omit<Document, 'createdAt'> & { createdAt: Date }) | undefined): Document {
  if (!row) throw new AppError('not_found');
  return { ...row, createdAt: row.createdAt.toISOString() };
}

const isOwn = (owner: string, id: string) => and(eq(documents.owner, owner), eq(documents.id, id));

/** Newest first. */
async function select(owner: string, where: SQL | undefined, limit: number): Promise<Document[]> {
  const rows = await db
    .select(FIELDS)
    .from(documents)
    .where(and(eq(documents.owner, owner), where))
    .orderBy(desc(documents.createdAt), desc(documents.id))
    .limit(limit);
  return rows.map(toDocument);
}

/** Always a new document, unless the same `turn` has written this name before. */
export function saveDocument(
  owner: string,
  name: string,
  content: Content,
  turn?: string,
  id?: string,
): Promise<Document> {
  const { passages: all, ...file } = content;
  const set = { ...file, size: file.bytes.length, createdAt: CURSOR_NOW };
  return transaction(async () => {
    const [row] = await db
      .insert(documents)
      .values({ id, owner, name, turn, ...set })
      .onConflictDoUpdate({
        target: [documents.owner, documents.turn, documents.name],
        set: { ...set, bytes: sql`excluded.bytes` },
      })
      .returning(FIELDS);
    const document = toDocument(row);
    await db.delete(passages).where(eq(passages.documentId, document.id));
    for (let at = 0; at < all.length; at += PASSAGES_AT_ONCE) {
      const rows = all.slice(at, at + PASSAGES_AT_ONCE).map((passage) => ({
        ...passage,
        documentId: document.id,
        // A PDF breaks a Chinese line anywhere, even inside a word.
        terms: toVector(passage.text.replace(/(?<=\p{sc=Han})\s(?=\p{sc=Han})/gu, '')),
      }));
      await db.insert(passages).values(rows);
    }
    return document;
  });
}

export const documentsQuerySchema = pageQuery(z.tuple([z.iso.datetime(), z.guid()]), 50);

export async function listDocuments(
  owner: string,
  { cursor, limit }: z.infer<typeof documentsQuerySchema>,
): Promise<Page<Document>> {
  const { createdAt, id } = documents;
  const earlier = cursor && sql`(${createdAt}, ${id}) < (${cursor[0]}::timestamptz, ${cursor[1]}::uuid)`;
  return toPage(await select(owner, earlier, limit + 1), limit, (last) => [last.createdAt, last.id]);
}

/** Those of `ids` that exist and are the owner's. */
export const documentsAmong = async (owner: string, ids: string[]) =>
  ids.length > 0 ? select(owner, inArray(documents.id, ids), ids.length) : [];

/** The documents of this name, with or without its extension, or else those whose names hold it. */
export async function documentsNamed(owner: string, name: string): Promise<Document[]> {
  const stored = sql`lower(${documents.name})`;
  const wanted = sql`lower(${name.trim().normalize()}::text)`;
  const exact = await select(
    owner,
    sql`${wanted} IN (${stored}, regexp_replace(${stored}, '[.][a-z]+$', ''))`,
    20,
  );
  return exact.length > 0 ? exact : select(owner, sql`strpos(${stored}, ${wanted}) > 0`, 20);
}

/** A document with its bytes, and the turn that wrote it. */
export async function getFile(owner: string, id: string) {
  const [row] = await db.select().from(documents).where(isOwn(owner, id));
  if (!row) throw new AppError('not_found');
  return { ...row, bytes: Buffer.from(row.bytes) };
}

export type StoredFile = Awaited<ReturnType<typeof getFile>>;

export function passagesOf({ id }: Document, from = 1, limit?: number): Promise<Passage[]> {
  const { index, page, text, documentId } = passages;
  const all = db
    .select({ index, page, text })
    .from(passages)
    .where(and(eq(documentId, id), gte(index, from)))
    .orderBy(index);
  return limit ? all.limit(limit) : all;
}

export async function openDocument(owner: string, id: string): Promise<OpenDocument> {
  const [document] = await documentsAmong(owner, [id]);
  if (!document) throw new AppError('not_found');
  const text = document.kind === 'markdown' ? textIn((await getFile(owner, id)).bytes) : undefined;
  return { ...document, passages: await passagesOf(document), text };
}

export const deleteDocument = async (owner: string, id: string) =>
  toDocument((await db.delete(documents).where(isOwn(owner, id)).returning(FIELDS))[0]);
