import { and, eq } from 'drizzle-orm';
import { db } from '@/db/client';
import { messages } from '@/db/schema/sessions';
import { AppError } from '../errors';
import { fetchPicture } from '../http/public';
import { LIMITS } from '../limits';
import { markdownToPdf } from '../pdf/markdown';
import type { LoadPicture } from '../pdf/pictures';
import { picturesIn } from '../research/findings';
import { liveReplies } from '../sessions/live-reply';
import { listMessages } from '../sessions/messages';
import { tripPicture } from '../travel/export/pictures';
import { latestTrip } from '../travel/store';
import { idInUrl } from './document';
import { stemOf } from './name';
import { textIn } from './read';
import { getFile, type StoredFile } from './store';

/** The session in which the writer wrote the document, while that session exists. */
async function birthplace({ owner, turn }: StoredFile): Promise<string | undefined> {
  if (!turn) return undefined;
  const [reply] = await db
    .select({ sessionId: messages.sessionId })
    .from(messages)
    .where(and(eq(messages.owner, owner), eq(messages.id, turn)));
  return reply?.sessionId;
}

async function picturesFromTools(owner: string, sessionId: string): Promise<string[]> {
  const { items } = await listMessages(owner, sessionId, { limit: LIMITS.pageSize });
  const running = await liveReplies.get(sessionId)?.snapshot();
  return [...items, ...(running ? [running] : [])].flatMap(({ parts }) => picturesIn(parts));
}

/** An address that a model made up could carry the user's text away, so only those that tools gave are fetched. */
async function pictureLoader(owner: string, sessions: string[]): Promise<LoadPicture> {
  const given = (await Promise.all(sessions.map((id) => picturesFromTools(owner, id)))).flat();
  const trip = sessions[0] && (await latestTrip(owner, sessions[0]));
  return async (url, signal) => {
    const id = idInUrl(url);
    if (id) return (await getFile(owner, id)).bytes;
    if (given.includes(url)) return (await fetchPicture(url, signal)).bytes;
    if (!trip) throw new AppError('not_found');
    return (await tripPicture(trip, url, signal)).bytes;
  };
}

/** Markdown that shows as this very text, line for line. */
const literally = (text: string) =>
  text
    .replace(/[!-/:-@[-`{-~]/g, '\\$&')
    .replace(/^[ \t]+(?=\S)/gm, (indent) => '\u00A0'.repeat(indent.length))
    .replace(/(?<=.)\n(?=.*\S)/g, '  \n');

/** Markdown or text as a PDF. `sessionId` is the session that asks for it, if one does. */
export async function documentPdf(file: StoredFile, sessionId?: string): Promise<Buffer> {
  const { owner, name, kind, bytes } = file;
  if (kind === 'pdf') return bytes;
  if (kind === 'picture') throw new AppError('document_not_text', { name });
  const text = textIn(bytes);
  if (text.length > LIMITS.pdfCharacters)
    throw new AppError('document_too_long', { name, limit: LIMITS.pdfCharacters });
  const sessions = [...new Set([sessionId, await birthplace(file)])].filter((id) => id !== undefined);
  return markdownToPdf(kind === 'markdown' ? text : literally(text), {
    title: stemOf(name),
    loadPicture: await pictureLoader(owner, sessions),
  });
}
