/** Which documents a request means, and which of their passages answer it. */
import { listMessages } from '../sessions/messages';
import { attachmentsOf, isPicture } from './attachments';
import { type Document, idInUrl, type PassagesOutput } from './document';
import { searchPassages } from './search';
import { documentsAmong, documentsNamed, listDocuments, passagesOf } from './store';

const PASSAGES_FOUND = 5;
const PASSAGES_READ = 12;
const MESSAGES_BACK = 20;

export interface Asker {
  owner: string;
  sessionId: string;
}

const idsOf = (documents: Document[]) => documents.map(({ id }) => id);

/** What "it" means: the documents that were attached last, and whether that was in this very turn. */
async function lastAttached({ owner, sessionId }: Asker) {
  const { items } = await listMessages(owner, sessionId, { limit: MESSAGES_BACK });
  const byMessage = items
    .filter(({ role }) => role === 'user')
    .map((message) =>
      attachmentsOf(message).flatMap((file) => (isPicture(file) ? [] : (idInUrl(file.url) ?? []))),
    );
  const attached = await documentsAmong(owner, byMessage.findLast((ids) => ids.length > 0) ?? []);
  return { attached, justNow: Boolean(byMessage.at(-1)?.length) };
}

/** Of several that fit a name: the one attached just now, or else the newest, and a source before its PDF. */
export async function documentNamed(asker: Asker, name: string): Promise<Document | undefined> {
  const [named, { attached, justNow }] = await Promise.all([
    documentsNamed(asker.owner, name),
    lastAttached(asker),
  ]);
  const readable = named.filter(({ kind }) => kind !== 'picture');
  return (
    readable.find(({ id }) => justNow && idsOf(attached).includes(id)) ??
    readable.find(({ kind }) => kind !== 'pdf') ??
    readable[0]
  );
}

async function nothing(owner: string): Promise<PassagesOutput> {
  const { items } = await listDocuments(owner, { limit: 20 });
  return { status: 'none', passages: [], names: [...new Set(items.map(({ name }) => name))] };
}

const cite = async (document: Document, from: number, limit: number) =>
  (await passagesOf(document, from, limit)).map((passage) => ({
    documentId: document.id,
    name: document.name,
    ...passage,
  }));

export async function findPassages(asker: Asker, query: string, name?: string): Promise<PassagesOutput> {
  const { attached, justNow } = await lastAttached(asker);
  const named = name ? await documentNamed(asker, name) : undefined;
  // Models guess at names, so one that fits nothing narrows nothing.
  const meant = named ? [named] : attached;
  const passages = await searchPassages(asker.owner, query, {
    among: named || (justNow && !name) ? idsOf(meant) : undefined,
    favoured: idsOf(meant),
    limit: PASSAGES_FOUND,
  });
  if (passages.length > 0) return { status: 'found', outside: true, passages };

  const share = Math.ceil(PASSAGES_FOUND / meant.length);
  const opening = (await Promise.all(meant.map((document) => cite(document, 1, share)))).flat();
  if (opening.length === 0) return nothing(asker.owner);
  return { status: 'found', outside: true, opening: true, passages: opening };
}

export async function readPassages(asker: Asker, name: string, from = 1): Promise<PassagesOutput> {
  const document = await documentNamed(asker, name);
  const passages = document ? await cite(document, from, PASSAGES_READ + 1) : [];
  if (passages.length === 0) return nothing(asker.owner);
  const next = passages[PASSAGES_READ]?.index;
  return { status: 'found', outside: true, passages: passages.slice(0, PASSAGES_READ), next };
}
