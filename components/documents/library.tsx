'use client';

import { clsx } from 'clsx';
import { Upload } from 'lucide-react';
import { useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import type { Document } from '@/lib/documents/document';
import type { Page } from '@/lib/http/page';
import { DeadEnd } from '../shell/dead-end';
import { Button } from '../ui/button';
import { LoadState } from '../ui/load-state';
import { UploadChips } from './chips';
import { DocumentEntry } from './entry';
import { useFilePicker } from './pick';
import { upload, useUploads } from './uploads';

export function Library() {
  const t = useTranslations('documents');
  const unfinished = useUploads('library').filter(({ document }) => !document);
  const { dragging, open, input, zone } = useFilePicker((file) => upload('library', file));
  return (
    <div
      {...zone}
      className={clsx(
        'flex grow flex-col gap-2 rounded-xl',
        dragging && 'outline-2 outline-offset-8 outline-accent outline-dashed',
      )}
    >
      <div className="my-4 flex items-center justify-between gap-4">
        <h1 className="text-3xl font-semibold tracking-tight">{t('title')}</h1>
        <Button variant="primary" onClick={open}>
          <Upload size={16} />
          {t('upload')}
        </Button>
        {input}
      </div>
      {unfinished.length > 0 && <UploadChips uploads={unfinished} />}
      <Entries url="/api/documents" />
    </div>
  );
}

function Entries({ url }: { url: string }) {
  const t = useTranslations();
  const [showsMore, setShowsMore] = useState(false);
  const { data, error, mutate } = useSWR<Page<Document>, unknown>(url);
  if (!data) return <LoadState data={data} error={error} retry={mutate} />;
  if (data.items.length === 0)
    return <DeadEnd title={t('documents.empty')} hint={t('documents.emptyHint')} />;
  const next = data.nextCursor && `/api/documents?${new URLSearchParams({ cursor: data.nextCursor })}`;
  return (
    <>
      {data.items.map((document) => (
        <DocumentEntry key={document.id} document={document} className="sheet p-3" />
      ))}
      {next && showsMore && <Entries url={next} />}
      {next && !showsMore && (
        <Button variant="quiet" onClick={() => setShowsMore(true)}>
          {t('common.showMore')}
        </Button>
      )}
    </>
  );
}
