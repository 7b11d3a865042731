import { ChevronRight } from 'lucide-react';
import { useTranslations } from 'use-intl';

/** The SQL behind a card, for whoever wants to check it. Why it failed is worded for the model, so it is folded too. */
export function Statement({ sql, error }: { sql: string | undefined; error?: string }) {
  const t = useTranslations('receipts');
  if (!sql && !error) return null;
  return (
    <details className="group border-t text-xs text-muted">
      <summary className="flex h-8 list-none items-center gap-2.5 rounded-b-xl px-4 -outline-offset-2! hover:text-ink pointer-coarse:h-11 [&::-webkit-details-marker]:hidden">
        <ChevronRight size={14} className="transition-transform group-open:rotate-90" />
        {t(sql ? 'sql' : 'why')}
      </summary>
      <pre className="pr-4 pb-3 pl-10 leading-relaxed wrap-anywhere whitespace-pre-wrap">
        {[sql, error].filter(Boolean).join('\n\n')}
      </pre>
    </details>
  );
}
