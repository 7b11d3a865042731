'use client';

import { clsx } from 'clsx';
import { ChevronLeft, Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useRouter } from 'next/navigation';
import { useState } from 'react';
import useSWR, { mutate as forget } from 'swr';
import { useTranslations } from 'use-intl';
import type { OpenDocument } from '@/lib/documents/document';
import { ApiError, fetchOk } from '../api';
import { DeadEnd } from '../shell/dead-end';
import { Button, buttonClass } from '../ui/button';
import { Confirm } from '../ui/confirm';
import { LoadState } from '../ui/load-state';
import { Contents } from './contents';
import { Downloads } from './downloads';
import { Facts } from './entry';

export function Viewer({ id }: { id: string }) {
  const t = useTranslations('documents');
  const tCommon = useTranslations('common');
  const router = useRouter();
  const [deleting, setDeleting] = useState(false);
  const url = `/api/documents/${encodeURIComponent(id)}`;
  const { data: document, error, mutate } = useSWR<OpenDocument, unknown>(url, { shouldRetryOnError: false });

  async function remove() {
    await fetchOk(url, { method: 'DELETE' });
    await forget('/api/documents', undefined);
    await mutate(undefined, { revalidate: false });
    router.replace('/documents');
  }

  if (error instanceof ApiError && error.code === 'not_found') {
    const back = (
      <Link href="/documents" className={buttonClass('primary')}>
        {t('all')}
      </Link>
    );
    return (
      <DeadEnd title={t('missing')} hint={t('missingHint')}>
        {back}
      </DeadEnd>
    );
  }
  if (!document) return <LoadState data={document} error={error} retry={mutate} />;

  return (
    <article className="flex flex-col gap-4 pb-6">
      <Link href="/documents" className={clsx(buttonClass('quiet'), '-ml-3 self-start')}>
        <ChevronLeft size={16} />
        {t('all')}
      </Link>
      <header className="grid gap-1">
        <h1 className="text-2xl font-semibold tracking-tight wrap-anywhere">{document.name}</h1>
        <Facts document={document} />
      </header>
      <div className="flex flex-wrap gap-2">
        <Downloads document={document} />
        <Button variant="danger" className="ml-auto" onClick={() => setDeleting(true)}>
          <Trash2 size={16} />
          {tCommon('delete')}
        </Button>
      </div>
      <div className="sheet flex flex-col gap-3 p-5 @xl:p-8">
        <Contents document={document} />
      </div>
      {deleting && (
        <Confirm title={t('deleteTitle')} action="delete" run={remove} onClose={() => setDeleting(false)}>
          <p className="text-sm wrap-anywhere text-muted">{t('deleteHint', { name: document.name })}</p>
        </Confirm>
      )}
    </article>
  );
}
