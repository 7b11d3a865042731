import { Pencil, Trash2 } from 'lucide-react';
import { useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import type { Page } from '@/lib/http/page';
import { LIMITS } from '@/lib/limits';
import type { Fact } from '@/lib/memory/fact';
import { api, refresh, useErrorText } from '../api';
import { FactForm } from '../memory/fact-form';
import { FactReceipt } from '../memory/fact-receipt';
import { LoadFailure } from '../todos/load-failure';
import { IconButton } from '../ui/button';
import { Notice } from '../ui/notice';

async function fetchAll(url: string, cursor = ''): Promise<Fact[]> {
  const { items, nextCursor } = await api<Page<Fact>>('GET', url + cursor);
  return nextCursor ? [...items, ...(await fetchAll(url, `&cursor=${nextCursor}`))] : items;
}

export function MemorySection() {
  const t = useTranslations('memory');
  const errorText = useErrorText();
  const { data, error, mutate } = useSWR<Fact[], unknown>(
    `/api/facts?limit=${LIMITS.pageSize}`,
    (url: string) => fetchAll(url),
  );
  const [editing, setEditing] = useState<number>();
  const [last, setLast] = useState<{ change?: Change<Fact> | null; failure?: string }>({});

  async function write(...request: Parameters<typeof api>): Promise<boolean> {
    const outcome = await api<typeof last>(...request).catch((thrown: unknown) => ({
      failure: errorText(thrown),
    }));
    setLast(outcome);
    await refresh('/api/facts', '/api/changes');
    return !outcome.failure;
  }

  return (
    <div className="grid grid-cols-1 gap-4">
      <p className="text-sm text-muted">{t('about')}</p>
      <FactForm onSave={(text) => write('POST', '/api/facts', { text })} />
      {last.failure && <Notice tone="error">{last.failure}</Notice>}
      <LoadFailure error={error} retry={() => mutate()} />
      {data?.length === 0 && <p className="text-sm text-muted">{t('noneYet')}</p>}
      <ul aria-label={t('found')} className="divide-y empty:hidden">
        {data?.map(({ id, text }) => (
          <li key={id} className="flex min-h-12 items-center gap-1 py-1">
            {editing === id ? (
              <FactForm
                saved={text}
                onSave={(text) => write('PATCH', `/api/facts/${id}`, { text })}
                onClose={() => setEditing(undefined)}
              />
            ) : (
              <>
                <p className="min-w-0 grow text-sm wrap-anywhere">{text}</p>
                <IconButton icon={Pencil} label={t('edit', { text })} onClick={() => setEditing(id)} />
                <IconButton
                  icon={Trash2}
                  label={t('forget', { text })}
                  onClick={() => void write('DELETE', `/api/facts/${id}`)}
                />
              </>
            )}
          </li>
        ))}
      </ul>
      {/* A toast's Undo would be behind the dialog. */}
      {last.change && (
        <div className="sticky bottom-0">
          <FactReceipt key={last.change.id} change={last.change} />
        </div>
      )}
    </div>
  );
}
