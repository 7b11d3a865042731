import { Download, FileDown } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { type Document, fileUrl } from '@/lib/documents/document';
import { Action, download } from '../ui/action';

export function Downloads({ document: { id, name, kind } }: { document: Document }) {
  const t = useTranslations('documents');
  const asPdf = () =>
    download(`${fileUrl(id)}?format=pdf`, `${name.replace(/\.(md|markdown|txt)$/i, '')}.pdf`);
  return (
    <>
      <Action icon={Download} label={t('download')} run={() => download(fileUrl(id), name)} />
      {(kind === 'markdown' || kind === 'text') && (
        <Action icon={FileDown} label={t('downloadPdf')} run={asPdf} />
      )}
    </>
  );
}
