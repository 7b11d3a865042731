import { useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import type { Fact } from '@/lib/memory/fact';
import { Receipt } from '../changes/receipt';

function useFactHeadline(): (change: Change<Fact>) => string {
  const t = useTranslations('memory');
  return ({ status, rowCount, skipped, rows: [row] }) => {
    const edit = row?.after ? 'changed' : 'deleted';
    return t(status === 'applied' || status === 'undone' ? 'made' : 'proposed', {
      kind: row?.before ? edit : 'added',
      count: status === 'applied' ? rowCount - skipped : rowCount,
    });
  };
}

export function FactReceipt({ change, sql }: { change: Change<Fact>; sql?: string }) {
  const headline = useFactHeadline();
  return (
    <Receipt
      change={change}
      headline={headline}
      describe={({ text }) => ({ title: text, fields: [] })}
      sql={sql}
    />
  );
}
