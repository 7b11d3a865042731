/** Documents in chat messages. A part only names a document: nothing is ever fetched from its address. */
import type { FileUIPart } from 'ai';
import { AppError, isAppError } from '../errors';
import { LIMITS } from '../limits';
import type { StoredMessage } from '../sessions/stored-message';
import { idInUrl, toAttachment } from './document';
import { documentsAmong, getFile } from './store';

/** A picture is sent again for two more turns, so that it can be asked about. */
const RECENT_MESSAGES = 5;

export const attachmentsOf = ({ parts }: StoredMessage): FileUIPart[] =>
  parts.filter((part) => part.type === 'file').filter(({ url }) => idInUrl(url));

export const isPicture = ({ mediaType }: FileUIPart) => mediaType.startsWith('image/');

/** The parts to store for these addresses. Names and types come from the owner's documents, never from the sender. */
export async function attach(owner: string, urls: string[]): Promise<FileUIPart[]> {
  const ids = [...new Set(urls)].map(idInUrl);
  if (ids.length > LIMITS.attachments)
    throw new AppError('too_many_attachments', { limit: LIMITS.attachments });
  const own = await documentsAmong(
    owner,
    ids.filter((id) => id !== undefined),
  );
  return ids.map((id) => {
    const document = own.find((each) => each.id === id);
    if (!document) throw new AppError('attachment_missing');
    return toAttachment(document);
  });
}

const noteOn = (file: FileUIPart) =>
  isPicture(file)
    ? `[Attached picture ${JSON.stringify(file.filename)}, at ${file.url}]`
    : `[Attached document ${JSON.stringify(file.filename)}. Read it with the documents tool.]`;

/** The message as a model reads it: one text, which names each attachment. */
export function withAttachmentsNamed(message: StoredMessage): StoredMessage {
  const files = attachmentsOf(message);
  if (files.length === 0) return message;
  const words = message.parts.flatMap((part) => (part.type === 'text' ? part.text : []));
  return { ...message, parts: [{ type: 'text', text: [...words, ...files.map(noteOn)].join('\n') }] };
}

async function withBytes(owner: string, { url, mediaType }: FileUIPart): Promise<FileUIPart[]> {
  try {
    const { bytes } = await getFile(owner, idInUrl(url) ?? '');
    return [{ type: 'file', mediaType, url: `data:${mediaType};base64,${bytes.toString('base64')}` }];
  } catch (error) {
    if (isAppError(error) && error.code === 'not_found') return [];
    throw error;
  }
}

/** Adds recent pictures' bytes. None from before a failed reply, since it may be what the model could not take. */
export function withPictures(owner: string, messages: StoredMessage[]): Promise<StoredMessage[]> {
  const first = Math.max(
    messages.findLastIndex(({ role }) => role === 'user') + 1 - RECENT_MESSAGES,
    messages.findLastIndex(({ metadata }) => metadata?.state === 'failed'),
  );
  return Promise.all(
    messages.map(async (message, index) => {
      const pictures = index < first ? [] : attachmentsOf(message).filter(isPicture);
      const shown = await Promise.all(pictures.map((picture) => withBytes(owner, picture)));
      const named = withAttachmentsNamed(message);
      return { ...named, parts: [...named.parts, ...shown.flat()] };
    }),
  );
}
