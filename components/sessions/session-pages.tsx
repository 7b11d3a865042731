import { Fragment, type ReactNode, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { Page } from '@/lib/http/page';
import { Button } from '../ui/button';
import { LoadState } from '../ui/load-state';

export interface Session {
  id: string;
  title: string;
  updatedAt: string;
  snippet?: string;
}

interface Props {
  query?: string;
  empty: string;
  children: (session: Session, previous: Session | undefined) => ReactNode;
  after?: { cursor: string; session: Session | undefined };
}

/** One page, then the next on request. Each is a plain SWR key, so `refresh` reaches them all. */
export function SessionPages({ query, empty, children, after }: Props) {
  const t = useTranslations('common');
  const [expanded, setExpanded] = useState(false);
  const search = new URLSearchParams({
    limit: '50',
    ...(query && { q: query }),
    ...(after && { cursor: after.cursor }),
  });
  const { data, error, isLoading, mutate } = useSWR<Page<Session>, unknown>(`/api/sessions?${search}`, {
    keepPreviousData: true,
  });

  // What is kept from another query must not pass for this one's answer.
  if (!data || (error && query)) return <LoadState data={data} error={error} retry={mutate} />;
  const { items, nextCursor } = data;
  return (
    <div aria-busy={isLoading} className="busy-fades">
      {items.length === 0 && !after && <p className="px-2 py-4 text-sm wrap-anywhere text-muted">{empty}</p>}
      {items.map((session, index) => (
        <Fragment key={session.id}>{children(session, items[index - 1] ?? after?.session)}</Fragment>
      ))}
      {nextCursor && !expanded && (
        <Button variant="quiet" className="mt-2 w-full" onClick={() => setExpanded(true)}>
          {t('showMore')}
        </Button>
      )}
      {nextCursor && expanded && !isLoading && (
        <SessionPages query={query} empty={empty} after={{ cursor: nextCursor, session: items.at(-1) }}>
          {children}
        </SessionPages>
      )}
    </div>
  );
}
