import { Download, FileDown } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { type Document, fileUrl } from '@/lib/documents/document';
import { download } from '../download';
import { Action } from '../ui/action';

export function Downloads({ document: { id, kind } }: { document: Document }) {
  const t = useTranslations('documents');
  return (
    <>
      <Action icon={Download} label={t('download')} run={() => download(fileUrl(id))} />
      {(kind === 'markdown' || kind === 'text') && (
        <Action icon={FileDown} label={t('downloadPdf')} run={() => download(`${fileUrl(id)}?format=pdf`)} />
      )}
    </>
  );
}
