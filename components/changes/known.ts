import { toast } from 'sonner';
import useSWR from 'swr';
import type { Change } from '@/lib/changes/change';
import type { Page } from '@/lib/http/page';
import { api, refresh } from '../api';
import { sharedMap } from '../store';
import { furthest } from './progress';

export type Action = 'undo' | 'approve' | 'decline';

/** Every change that this page has heard of, in its latest state. */
const known = sharedMap<string, Change>();

export function learn(changes: Change[]): void {
  known.update((all) => {
    for (const change of changes) all.set(change.id, furthest(change, all.get(change.id)));
  });
}

async function fetchRecent(url: string): Promise<Change[]> {
  const { items } = await api<Page<Change>>('GET', url);
  learn(items);
  return items;
}

export const useRecentChanges = () => useSWR<Change[], unknown>('/api/changes?limit=20', fetchRecent);

/** Asked for apart, so that later changes cannot push one out of sight. */
export const usePendingChanges = () =>
  useSWR<Change[], unknown>('/api/changes?status=pending', fetchRecent).data ?? [];

/** All cards share one request, which brings them what another tab or a regenerated reply did. */
export function useKnownChanges(): ReadonlyMap<string, Change> {
  useRecentChanges();
  return known.useValue();
}

export async function settle({ id, relation }: Change, action: Action): Promise<Change> {
  try {
    const change = await api<Change>('POST', `/api/changes/${id}/${action}`);
    learn([change]);
    toast.dismiss(id);
    return change;
  } finally {
    // A refusal too means that the page is behind.
    void refresh(`/api/${relation}`, '/api/changes');
  }
}
