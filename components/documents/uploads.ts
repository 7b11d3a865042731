/** Files on their way in. They are kept outside React, so that an upload goes on while the user looks elsewhere. */
import type { Document } from '@/lib/documents/document';
import type { Problem } from '@/lib/errors';
import { LIMITS } from '@/lib/limits';
import { refresh, refusal } from '../api';
import { newId } from '../chat/new-id';
import { shared } from '../store';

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

const uploads = shared<Upload[]>([]);

const at = (place: Place, all: Upload[]) => all.filter((each) => each.place === place);
const without = (some: Upload[]) => uploads.get().filter((each) => !some.some(({ id }) => id === each.id));

export const readUploads = (place: Place) => at(place, uploads.get());

export const useUploads = (place: Place) => at(place, uploads.useValue());

export function removeUploads(removed: Upload[]) {
  for (const { cancel } of removed) cancel();
  uploads.set(without(removed));
}

/** Moves them there, or brings them back after they were removed. */
export function putUploads(place: Place, put: Upload[]) {
  uploads.set([...put.map((each) => ({ ...each, place })), ...without(put)]);
}

export function upload(place: Place, file: File) {
  // `fetch` cannot report how much it has sent.
  const request = new XMLHttpRequest();
  const id = newId();
  const update = (change: Partial<Upload>) =>
    uploads.set(uploads.get().map((each) => (each.id === id ? { ...each, ...change } : each)));
  uploads.set([...uploads.get(), { id, place, name: file.name, progress: 0, cancel: () => request.abort() }]);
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
