import { useSyncExternalStore } from 'react';

const PREFIX = 'errand:draft:';

const drafts = new Map<string, string>();
const listeners = new Set<() => void>();

/** A chat that has no session yet goes by `null`. */
const keyOf = (sessionId: string | null) => PREFIX + (sessionId ?? 'new');

export function readDraft(sessionId: string | null): string {
  const key = keyOf(sessionId);
  try {
    return drafts.get(key) ?? localStorage.getItem(key) ?? '';
  } catch {
    return '';
  }
}

export function writeDraft(sessionId: string | null, text: string) {
  const key = keyOf(sessionId);
  drafts.set(key, text);
  for (const listener of listeners) listener();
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

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const useDraft = (sessionId: string | null) =>
  useSyncExternalStore(
    subscribe,
    () => readDraft(sessionId),
    () => '',
  );
