/** What a document looks like from outside. Pages import this, so it stays light. */
import type { FileUIPart } from 'ai';

export interface Document {
  id: string;
  /** A label, which need not be unique. */
  name: string;
  kind: 'markdown' | 'text' | 'pdf' | 'picture';
  mediaType: string;
  /** In bytes. */
  size: number;
  createdAt: string;
}

/** The unit that is searched and cited. */
export interface Passage {
  /** From 1. */
  index: number;
  /** From 1, in a PDF. */
  page: number | null;
  text: string;
}

export interface OpenDocument extends Document {
  passages: Passage[];
  /** The whole of a Markdown document. */
  text?: string;
}

export interface FoundPassage extends Passage {
  documentId: string;
  name: string;
}

/** What `documents` and `read_document` answer. `opening`: nothing matched. `next`: where reading can go on. */
export type PassagesOutput =
  | { status: 'found'; outside: true; passages: FoundPassage[]; opening?: true; next?: number }
  | { status: 'none'; outside?: undefined; passages: []; names: string[] };

/** What `write_document` and `make_pdf` answer. */
export type SavedOutput = { status: 'saved'; document: Document } | { status: 'failed'; error: string };

export const fileUrl = (id: string) => `/api/documents/${id}/file`;

/** The document at an address that `fileUrl` made. */
export const idInUrl = (url: string): string | undefined =>
  /^\/api\/documents\/([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\/file$/.exec(url)?.[1];

export const passageUrl = ({ documentId, index }: FoundPassage) => `/documents/${documentId}#p${index}`;

/** A document as a part of a chat message. */
export const toAttachment = ({ id, name, mediaType }: Document): FileUIPart => ({
  type: 'file',
  url: fileUrl(id),
  mediaType,
  filename: name,
});
