import { BookOpen, CircleAlert, Globe, SearchX } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { Card, WorkingCard } from './card';

/** Lists what the search gave, whichever of it the model went on to cite. */
export function SourcesCard({ part }: { part: ToolPart<'wikipedia' | 'web_search'> }) {
  const t = useTranslations('research');
  if (part.state !== 'output-available') return <WorkingCard title={t('searching')} />;
  const { output } = part;
  const { query } = part.input;
  if (output.status === 'empty') return <Card icon={SearchX} title={t('empty', { query })} />;
  if (output.status === 'failed') {
    return <Card icon={CircleAlert} tone="failed" title={t('failed')} note={output.error.message} />;
  }
  const onWeb = part.type === 'tool-web_search';
  return (
    <Card icon={onWeb ? Globe : BookOpen} tone="done" title={t(onWeb ? 'web' : 'wikipedia', { query })}>
      <ul className="px-2 pb-2 empty:hidden">
        {output.sources.map(({ title, url, text }) => (
          <li key={url}>
            <a
              href={url}
              target="_blank"
              rel="noreferrer"
              className="block rounded-lg px-2 py-1.5 transition-colors hover:bg-hover"
            >
              <span className="flex items-baseline gap-2">
                <span className="truncate font-medium">{title}</span>
                <span className="max-w-1/2 shrink-0 truncate text-xs text-muted">
                  {new URL(url).hostname}
                </span>
              </span>
              <span className="line-clamp-1 wrap-anywhere text-muted">{text}</span>
            </a>
          </li>
        ))}
      </ul>
    </Card>
  );
}
