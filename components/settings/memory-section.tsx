import { useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import type { Page } from '@/lib/http/page';
import { LIMITS } from '@/lib/limits';
import type { Fact } from '@/lib/memory/fact';
import { api, refresh } from '../api';
import { FactForm } from '../memory/fact-form';
import { FactReceipt } from '../memory/fact-receipt';
import { FactRow } from '../memory/fact-row';
import { LoadState } from '../ui/load-state';
import { Notice } from '../ui/notice';
import { useFailure } from '../ui/use-failure';

async function fetchAll(url: string, cursor = ''): Promise<Fact[]> {
  const { items, nextCursor } = await api<Page<Fact>>('GET', url + cursor);
  return nextCursor ? [...items, ...(await fetchAll(url, `&cursor=${nextCursor}`))] : items;
}

export function MemorySection() {
  const t = useTranslations('memory');
  const { data, error, mutate } = useSWR<Fact[], unknown>(
    `/api/facts?limit=${LIMITS.pageSize}`,
    (url: string) => fetchAll(url),
  );
  const [last, setLast] = useState<Change<Fact> | null>(null);
  const { failure, attempt } = useFailure();

  const write = (request: Parameters<typeof api>, onDone?: () => void) =>
    attempt(async () => {
      setLast(null);
      try {
        setLast((await api<{ change: Change<Fact> | null }>(...request)).change);
      } finally {
        // A refusal too may mean that the list is behind.
        await refresh('/api/facts', '/api/changes');
      }
    }, onDone);

  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-sm text-muted">{t('about')}</p>
      <FactForm onSave={(text, onDone) => write(['POST', '/api/facts', { text }], onDone)} />
      {failure && <Notice tone="error">{failure}</Notice>}
      <LoadState data={data} error={error} retry={mutate} />
      {data?.length === 0 && <p className="text-sm text-muted">{t('noneYet')}</p>}
      <ul aria-label={t('found')} className="divide-y empty:hidden">
        {data?.map(({ id, text }) => (
          <FactRow
            key={id}
            text={text}
            onSave={(text, onDone) => write(['PATCH', `/api/facts/${id}`, { text }], onDone)}
            onForget={() => void write(['DELETE', `/api/facts/${id}`])}
          />
        ))}
      </ul>
      {/* A toast's Undo would be behind the dialog. */}
      {last && (
        <div className="sticky bottom-0">
          <FactReceipt key={last.id} change={last} />
        </div>
      )}
    </div>
  );
}
