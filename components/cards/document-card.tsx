import { Check, CircleAlert } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { Downloads } from '../documents/downloads';
import { DocumentEntry } from '../documents/entry';
import { Card, WorkingCard } from './card';

export function DocumentCard({ part: { output } }: { part: ToolPart<'write_document' | 'make_pdf'> }) {
  const t = useTranslations('documents');
  if (!output) return <WorkingCard title={t('writing')} />;
  if (output.status === 'failed') {
    return <Card icon={CircleAlert} tone="failed" title={t('notSaved')} note={output.error} />;
  }
  return (
    <Card icon={Check} tone="done" title={t('saved')}>
      <DocumentEntry document={output.document} className="mx-2 rounded-lg p-2" />
      <div className="flex flex-wrap gap-2 px-4 pt-2 pb-4">
        <Downloads document={output.document} />
      </div>
    </Card>
  );
}
