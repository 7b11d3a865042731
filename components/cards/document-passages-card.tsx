import { SearchX, TextQuote } from 'lucide-react';
import Link from 'next/link';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { passageUrl } from '@/lib/documents/document';
import { Button } from '../ui/button';
import { Card, WorkingCard } from './card';

const FIRST_FEW = 3;

export function PassagesCard({ part: { output } }: { part: ToolPart<'documents' | 'read_document'> }) {
  const t = useTranslations();
  const [showsAll, setShowsAll] = useState(false);
  if (!output) return <WorkingCard title={t('documents.reading')} />;
  const { passages } = output;
  if (passages.length === 0) return <Card icon={SearchX} title={t('documents.noPassages')} />;
  const shown = showsAll ? passages : passages.slice(0, FIRST_FEW);
  return (
    <Card icon={TextQuote} tone="done" title={t('documents.passages', { count: passages.length })}>
      <div className="flex flex-col px-2 pb-2">
        {shown.map((passage) => (
          <Link
            key={passageUrl(passage)}
            href={passageUrl(passage)}
            prefetch={false}
            className="rounded-lg px-2 py-1.5 transition-colors hover:bg-hover"
          >
            <span className="flex items-baseline gap-2">
              <span className="truncate font-medium">{passage.name}</span>
              {passage.page !== null && (
                <span className="shrink-0 text-xs text-muted">
                  {t('documents.page', { page: passage.page })}
                </span>
              )}
            </span>
            <span className="line-clamp-2 wrap-anywhere text-muted">
              {passage.text.replace(/^#+ /gm, '')}
            </span>
          </Link>
        ))}
        {shown.length < passages.length && (
          <Button variant="quiet" onClick={() => setShowsAll(true)}>
            {t('common.showMore')}
          </Button>
        )}
      </div>
    </Card>
  );
}
