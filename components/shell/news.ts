import { useEffect } from 'react';
import { mutate } from 'swr';
import type { News } from '@/lib/events';
import { refresh } from '../api';
import { useReloadSettings } from '../providers';

const REOPEN_MS = 3000;

/** Calls `tell` with the server's news until `signal` aborts. */
function listen(tell: (news: News) => void, signal: AbortSignal): Promise<void> {
  let source: EventSource;
  function open(): void {
    if (signal.aborted) return;
    source = new EventSource('/api/events');
    source.onopen = () => tell({ topic: 'all' });
    source.onmessage = ({ data }: MessageEvent<string>) => tell(JSON.parse(data) as News);
    source.onerror = () => {
      // The browser reconnects after a lost connection, but not after an error reply.
      if (source.readyState !== EventSource.CLOSED) return;
      // Nor does it say which error. If the sign-in has ended, any other request finds out.
      void refresh('/api/sessions');
      setTimeout(open, REOPEN_MS);
    };
  }
  open();
  return new Promise((resolve) => signal.addEventListener('abort', () => resolve(source.close())));
}

const listeners = new Set<(news: News) => void>();

/** For what is not read through SWR. Returns the way to stop. */
export function onNews(listener: (news: News) => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

const READ_FROM: Partial<Record<News['topic'], string[]>> = {
  all: ['/api/'],
  changes: ['/api/changes', '/api/todos', '/api/facts'],
};

function reload(news: News): void {
  const { topic, id, gone } = news;
  // What is gone would only answer 404, so just the lists are read again.
  if (gone)
    return void mutate(
      (key) => typeof key === 'string' && key.startsWith(`/api/${topic}`) && !key.includes(`/${id}`),
    );
  void refresh(...(READ_FROM[topic] ?? [`/api/${topic}`]));
  for (const listener of listeners) listener(news);
}

/** Keeps the page up to date. A browser allows six connections to a host, so one tab listens for all of them. */
export function useNews(): void {
  const reloadSettings = useReloadSettings();
  useEffect(
    () => onNews(({ topic }) => ['settings', 'all'].includes(topic) && void reloadSettings().catch(() => {})),
    [reloadSettings],
  );

  useEffect(() => {
    const leaving = new AbortController();
    const { signal } = leaving;
    const tabs = new BroadcastChannel('errand-news');
    tabs.onmessage = ({ data }: MessageEvent<News>) => reload(data);
    function tell(news: News): void {
      reload(news);
      tabs.postMessage(news);
    }
    // Plain HTTP has no locks.
    if (isSecureContext)
      navigator.locks.request('errand-news', { signal }, () => listen(tell, signal)).catch(() => {});
    else void listen(tell, signal);
    return () => {
      leaving.abort();
      tabs.close();
    };
  }, []);
}
