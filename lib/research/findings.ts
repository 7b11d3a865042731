import type { Problem } from '../errors';
import { webAddress } from '../http/web-address';
import { clip } from '../text/clip';

export interface Source {
  title: string;
  url: string;
  text: string;
}

export interface Findings {
  sources: Source[];
  pictures: string[];
}

/** `outside` marks text that strangers wrote: while a chat holds any, its updates and deletes wait for approval. */
export type SearchOutput =
  | ({ status: 'found'; outside: true } & Findings)
  | { status: 'empty' }
  | { status: 'failed'; error: Problem };

/** What a service gave, unchecked. */
export interface Hits {
  sources: { [Field in keyof Source]?: string | null }[];
  pictures: (string | null | undefined)[];
}

/** Small, so that a few searches fit a local model's context. */
export const MAX_RESULTS = 5;
const MAX_TITLE = 150;
const MAX_TEXT = 600;
const MAX_URL = 600;

const oneLine = (text: string | null | undefined) => (text ?? '').replace(/[\s\p{Cc}\p{Cs}]+/gu, ' ').trim();

/** Brackets are escaped, since they would end a Markdown link. */
function forMarkdown(text: string | null | undefined): string | undefined {
  const address = webAddress(text);
  if (!address || address.length > MAX_URL) return undefined;
  return address.replaceAll('(', '%28').replaceAll(')', '%29');
}

export function toFindings(hits: Hits): Findings {
  const sources = new Map<string, Source>();
  for (const hit of hits.sources) {
    const url = forMarkdown(hit.url);
    if (!url || sources.has(url)) continue;
    const title = clip(oneLine(hit.title), MAX_TITLE) || new URL(url).hostname;
    sources.set(url, { title, url, text: clip(oneLine(hit.text), MAX_TEXT) });
  }
  const pictures = new Set(hits.pictures.flatMap((picture) => forMarkdown(picture) ?? []));
  return {
    sources: [...sources.values()].slice(0, MAX_RESULTS),
    pictures: [...pictures].slice(0, MAX_RESULTS),
  };
}

/** The pictures that a message's tools returned. */
export const picturesIn = (parts: object[]): string[] =>
  parts.flatMap((part) => (part as { output?: Partial<Findings> | null }).output?.pictures ?? []);
