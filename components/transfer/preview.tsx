import { Square, SquareCheck } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { wordDue } from '@/lib/dates/wording';
import type { ImportPreview, LineNote } from '@/lib/transfer/import-report';
import { useReader } from '../todos/reader';
import { useScheduleWords } from '../todos/words';
import { Notice } from '../ui/notice';

const ROWS_SHOWN = 6;
const NOTES_SHOWN = 200;

function FirstRows({ todos, imported }: ImportPreview) {
  const t = useTranslations('transfer');
  const reader = useReader();
  const { repeat } = useScheduleWords();
  const shown = todos.slice(0, ROWS_SHOWN);
  if (shown.length === 0) return null;
  return (
    <ul aria-label={t('firstRows')} className="divide-y rounded-xl border bg-card px-3">
      {shown.map((todo, index) => {
        const Icon = todo.done ? SquareCheck : Square;
        const facts = [
          wordDue(todo, reader),
          todo.repeat && repeat(todo.repeat),
          ...todo.tags.map((tag) => `#${tag}`),
        ];
        return (
          <li key={index} className="flex gap-2 py-2">
            <Icon size={16} className="mt-0.5 shrink-0 text-muted" />
            <div className="min-w-0">
              <p className="truncate">{todo.title}</p>
              <p className="truncate text-xs text-muted">{facts.filter(Boolean).join(' · ')}</p>
            </div>
          </li>
        );
      })}
      {imported > shown.length && (
        <li className="py-2 pl-6 text-muted">{t('more', { count: imported - shown.length })}</li>
      )}
    </ul>
  );
}

function Notes({ kind, notes }: { kind: 'skipped' | 'warnings'; notes: LineNote[] }) {
  const t = useTranslations('transfer');
  if (notes.length === 0) return null;
  return (
    <details open={kind === 'skipped'} className="rounded-xl bg-warn-soft px-3 py-2">
      <summary className="cursor-pointer scroll-mb-20 font-medium text-warn">
        {t(kind, { count: notes.length })}
      </summary>
      <ul className="mt-1 grid max-h-40 gap-1 overflow-y-auto wrap-anywhere">
        {notes.slice(0, NOTES_SHOWN).map(({ line, reason }, index) => (
          <li key={index}>{line > 0 ? t('atLine', { line, reason }) : reason}</li>
        ))}
        {notes.length > NOTES_SHOWN && <li>{t('more', { count: notes.length - NOTES_SHOWN })}</li>}
      </ul>
    </details>
  );
}

export function Preview({ preview }: { preview: ImportPreview }) {
  const t = useTranslations('transfer');
  const { format, imported, duplicates, others } = preview;
  return (
    <>
      <div>
        <p className="font-medium">{t('found', { count: imported })}</p>
        <p className="text-muted">
          {t('format', { format: format.replace(/\W/g, '_') })}
          {duplicates > 0 && ` · ${t('duplicates', { count: duplicates })}`}
        </p>
      </div>
      <FirstRows {...preview} />
      {others && <Notice tone="info">{t('others', others)}</Notice>}
      <Notes kind="skipped" notes={preview.skipped} />
      <Notes kind="warnings" notes={preview.warnings} />
    </>
  );
}
