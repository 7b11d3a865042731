import { useState } from 'react';
import useSWR from 'swr';
import type { Page } from '@/lib/http/page';
import type { Todo } from '@/lib/todos/schema';
import { api } from '../api';
import { type View, withEdits } from './arrange';
import { useEdits } from './writes';

export interface Filter {
  q: string;
  tag: string;
}

/** Always from the top, so that a to-do that moved between pages is neither lost nor shown twice. */
async function fetchPages(url: string, pages: number): Promise<Page<Todo>> {
  let { items, nextCursor } = await api<Page<Todo>>('GET', url);
  for (let page = 1; page < pages && nextCursor; page++) {
    const next = await api<Page<Todo>>('GET', `${url}&cursor=${nextCursor}`);
    items = [...items, ...next.items];
    nextCursor = next.nextCursor;
  }
  return { items, nextCursor };
}

/** All the pages shown are one plain key, because `refresh` does not reach the keys of `useSWRInfinite`. */
export function useList(view: View, { q, tag }: Filter) {
  const url = `/api/todos?${new URLSearchParams({ view, ...(q && { q }), ...(tag && { tag }) })}`;
  const [wanted, setWanted] = useState({ url, pages: 1 });
  const pages = wanted.url === url ? wanted.pages : 1;
  const { data, error, isLoading, mutate } = useSWR<Page<Todo>, unknown>(
    `${url}#${pages}`,
    () => fetchPages(url, pages),
    { keepPreviousData: true },
  );
  const todos = withEdits(data?.items ?? [], useEdits(), view);
  return {
    data,
    todos,
    isLoading,
    isEmpty: data?.nextCursor === null && !error && todos.length === 0,
    error,
    retry: () => mutate(),
    showMore: data?.nextCursor ? () => setWanted({ url, pages: pages + 1 }) : undefined,
  };
}
