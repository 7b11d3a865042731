import { AppError, isAppError } from '../errors';
import { readBytes } from '../http/body';
import { LIMITS } from '../limits';
import type { Document } from './document';
import { toName } from './name';
import { readContent } from './read';
import { saveDocument } from './store';

/** The request's body is the file. */
export async function upload(owner: string, given: string, request: Request): Promise<Document> {
  const name = toName(given);
  const bytes = await readBytes(request, LIMITS.documentBytes).catch((error: unknown) => {
    if (!isAppError(error)) throw error;
    throw new AppError('document_too_large', { ...error.values, name });
  });
  return saveDocument(owner, name, await readContent(bytes, name));
}
