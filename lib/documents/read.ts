/** From a file's bytes to what is stored about it. The bytes say what it is; its name only tells Markdown from text. */
import { stripVTControlCharacters } from 'node:util';
import { AppError } from '../errors';
import { pictureType } from '../http/public';
import { decodeText } from '../text/decode';
import { storable } from '../text/storable';
import type { Document, Passage } from './document';
import { toPassages } from './passages';
import { pdfPages } from './pdf-text';

export interface Content extends Pick<Document, 'kind' | 'mediaType'> {
  bytes: Uint8Array;
  passages: Passage[];
}

// Tabs, line and page breaks, DOS's end mark and stray escapes do occur in text.
// oxlint-disable-next-line no-control-regex
const CONTROL = /[^\P{Cc}\t\n\v\f\r\u001A\u001B\u0080-\u009F]/u;

export const textIn = (bytes: Uint8Array) =>
  stripVTControlCharacters(decodeText(bytes)).replace(/\r\n?/g, '\n').toWellFormed();

export async function pdfContent(bytes: Uint8Array, name: string): Promise<Content> {
  const pages = (await pdfPages(bytes, name)).map(storable);
  return {
    kind: 'pdf',
    mediaType: 'application/pdf',
    bytes,
    passages: toPassages(pages, { numbered: true }),
  };
}

export async function readContent(bytes: Buffer, name: string): Promise<Content> {
  if (bytes.length === 0) throw new AppError('document_empty', { name });

  const mediaType = pictureType(bytes);
  // Few models take AVIF.
  if (mediaType && mediaType !== 'image/avif') return { kind: 'picture', mediaType, bytes, passages: [] };

  // A PDF may have something before its header, and a text may speak of one.
  const header = bytes.subarray(0, 1024).indexOf('%PDF-');
  if (header === 0 || (header > 0 && /\.pdf$/i.test(name))) {
    const content = await pdfContent(bytes, name);
    if (content.passages.length === 0) throw new AppError('document_scanned', { name });
    return content;
  }
  if (/\.(pdf|png|jpe?g|gif|webp)$/i.test(name)) throw new AppError('document_broken', { name });

  const text = textIn(bytes);
  if (CONTROL.test(text) || text.startsWith('{\\rtf')) throw new AppError('document_unsupported', { name });
  const passages = toPassages([text], { numbered: false });
  if (passages.length === 0) throw new AppError('document_empty', { name });
  return /\.(md|markdown)$/i.test(name)
    ? { kind: 'markdown', mediaType: 'text/markdown', bytes, passages }
    : { kind: 'text', mediaType: 'text/plain', bytes, passages };
}
