import { mutate } from 'swr';
import type { BuiltInId } from '@/lib/built-in/catalogue';
import { api } from '../api';
import { useFailure } from '../ui/use-failure';
import { warmUp } from './use-warm-up';

/** What the admin can do about the built-in model. */
export function useChanges() {
  const { attempt, pending, failure } = useFailure();

  const once = (work: () => Promise<unknown>) => void (pending || attempt(work));
  const send = (method: 'PUT' | 'DELETE', path: string, body?: object) =>
    once(() => mutate('/api/model', api(method, `/api/model/built-in${path}`, body)));

  return {
    pending,
    failure,
    choose: (id: BuiltInId) => send('PUT', '', { id }),
    stopUsing: () => send('DELETE', ''),
    cancel: () => send('DELETE', '/download'),
    remove: (id: BuiltInId) => send('DELETE', `/files?id=${id}`),
    warm: () => once(warmUp),
  };
}

export type Changes = ReturnType<typeof useChanges>;
