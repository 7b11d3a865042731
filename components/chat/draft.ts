import { useSyncExternalStore } from 'react';
import { sharedMap } from '../store';

const PREFIX = 'errand:draft:';

const drafts = sharedMap<string, string>();

/** A chat that has no session yet goes by `null`. */
const keyOf = (sessionId: string | null) => PREFIX + (sessionId ?? 'new');

export function readDraft(sessionId: string | null): string {
  const key = keyOf(sessionId);
  try {
    return drafts.get().get(key) ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function writeDraft(sessionId: string | null, text: string) {
  const key = keyOf(sessionId);
  drafts.update((all) => all.set(key, text));
  try {
    if (text) localStorage.setItem(key, text);
    else localStorage.removeItem(key);
  } catch {
    // Storage is full or switched off: the draft lasts as long as the page.
  }
}

export function clearDrafts() {
  for (const key of Object.keys(localStorage)) {
    if (key.startsWith(PREFIX)) writeDraft(key.slice(PREFIX.length), '');
  }
}

export const useDraft = (sessionId: string | null) =>
  useSyncExternalStore(
    drafts.subscribe,
    () => readDraft(sessionId),
    () => '',
  );
