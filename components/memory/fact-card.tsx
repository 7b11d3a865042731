import { Brain, CircleAlert, SearchX } from 'lucide-react';
import { useTranslations } from 'use-intl';
import type { ToolPart } from '@/lib/assistant/message';
import { Card, WorkingCard } from '../cards/card';
import { FirstFew } from '../changes/first-few';
import { ResultTable } from '../changes/result-table';
import { Statement } from '../changes/statement';
import { FactReceipt } from './fact-receipt';

export function FactCard({ part }: { part: ToolPart<'memory'> }) {
  const t = useTranslations('memory');
  if (part.state !== 'output-available')
    return <WorkingCard title={t('working', { crud: part.input?.crud ?? '' })} />;

  const { output } = part;
  if ('change' in output) return <FactReceipt change={output.change} sql={output.sql} />;
  if (output.status === 'failed') {
    return (
      <Card icon={CircleAlert} tone="failed" title={t('failed')} note={t('failedHint')}>
        <Statement sql={output.sql} error={output.error} />
      </Card>
    );
  }
  if (output.status === 'unchanged' || output.rows.length === 0) {
    return (
      <Card icon={SearchX} title={t(output.status === 'read' ? 'foundNone' : 'unchanged')}>
        <Statement sql={output.sql} />
      </Card>
    );
  }

  const { rows, items, more, sql } = output;
  return (
    <Card icon={Brain} title={t(more ? 'foundFirst' : 'found', { count: rows.length })}>
      {items ? (
        <FirstFew items={items} total={items.length}>
          {(facts) => (
            <ul className="grid gap-2 pr-4 pl-10 wrap-anywhere">
              {facts.map(({ id, text }) => (
                <li key={id}>{text}</li>
              ))}
            </ul>
          )}
        </FirstFew>
      ) : (
        <ResultTable rows={rows} />
      )}
      <Statement sql={sql} />
    </Card>
  );
}
