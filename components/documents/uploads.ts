/** Files on their way in. They are kept outside React, so that an upload goes on while the user looks elsewhere. */
import { useSyncExternalStore } from 'react';
import type { Document } from '@/lib/documents/document';
import type { Problem } from '@/lib/errors';
import { LIMITS } from '@/lib/limits';
import { refresh, refusal } from '../api';
import { newId } from '../chat/new-id';

/** A session's id, `null` for a new chat, or `library` for the Documents page. */
type Place = string | null;

export interface Upload {
  id: string;
  place: Place;
  name: string;
  /** From 0 to 1. */
  progress: number;
  document?: Document;
  failure?: Error | 'too_large';
  cancel: () => void;
}

const NONE: Upload[] = [];
const listeners = new Set<() => void>();
let uploads = NONE;

function replace(next: Upload[]) {
  uploads = next;
  for (const listener of listeners) listener();
}

function subscribe(listener: () => void) {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export const readUploads = (place: Place) => uploads.filter((each) => each.place === place);

export function useUploads(place: Place): Upload[] {
  const all = useSyncExternalStore(
    subscribe,
    () => uploads,
    () => NONE,
  );
  return all.filter((each) => each.place === place);
}

export function removeUploads(removed: Upload[]) {
  for (const { cancel } of removed) cancel();
  replace(uploads.filter((each) => !removed.some(({ id }) => id === each.id)));
}

/** Moves them there, or brings them back after they were removed. */
export function putUploads(place: Place, put: Upload[]) {
  const others = uploads.filter((each) => !put.some(({ id }) => id === each.id));
  replace([...put.map((each) => ({ ...each, place })), ...others]);
}

export function upload(place: Place, file: File) {
  // `fetch` cannot report how much it has sent.
  const request = new XMLHttpRequest();
  const id = newId();
  const update = (change: Partial<Upload>) =>
    replace(uploads.map((each) => (each.id === id ? { ...each, ...change } : each)));
  replace([...uploads, { id, place, name: file.name, progress: 0, cancel: () => request.abort() }]);
  if (file.size > LIMITS.documentBytes) return update({ failure: 'too_large' });

  request.upload.onprogress = ({ loaded, total }) => update({ progress: total && loaded / total });
  request.onloadend = () => {
    const reply = request.response as Document | { error: Problem } | null;
    if (!reply) update({ failure: new Error('No reply') });
    else if ('error' in reply) update({ failure: refusal(reply.error) });
    else update({ document: reply });
    void refresh('/api/documents');
  };
  request.open('POST', `/api/documents?${new URLSearchParams({ name: file.name })}`);
  request.responseType = 'json';
  request.send(file);
}
