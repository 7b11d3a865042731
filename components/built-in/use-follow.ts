import useSWR from 'swr';
import type { RuntimeState } from '@/lib/models/schema';
import { useAnyModelStatus } from '../settings/use-model-status';

const EVERY_MS = 1000;

export const isStarting = (runtime?: RuntimeState) => runtime === 'loading' || runtime === 'warming';

/** Reads the status again and again, but only while something is under way. */
export function useFollow(replying = false): void {
  const { runtime, builtIn } = useAnyModelStatus() ?? {};
  const downloading = builtIn?.models.some(({ progress }) => progress);
  // A turn may find the model unloaded, and load it.
  const busy = downloading || isStarting(runtime) || (replying && runtime !== undefined);
  useSWR(busy ? '/api/model' : null, { refreshInterval: EVERY_MS, dedupingInterval: EVERY_MS / 2 });
}
