import { useFormatter, useTranslations } from 'use-intl';
import { FirstFew } from './first-few';

const INSTANT = /^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$/;

/** A count or a summary, with the columns that the statement chose. */
export function ResultTable({ rows }: { rows: Record<string, unknown>[] }) {
  const t = useTranslations('receipts');
  const format = useFormatter();
  const columns = Object.keys(rows[0] ?? {});

  function spell(value: unknown): string {
    if (value === null || value === undefined) return '–';
    if (typeof value === 'boolean') return t(value ? 'yes' : 'no');
    if (Array.isArray(value)) return value.map(spell).join(', ');
    // Ungrouped, because it may be a year.
    if (typeof value === 'number') return format.number(value, { useGrouping: false });
    if (typeof value !== 'string') {
      return Object.entries(value)
        .map(([key, each]) => `${key}: ${spell(each)}`)
        .join(', ');
    }
    const isInstant = INSTANT.test(value) && !Number.isNaN(Date.parse(value));
    return isInstant ? format.dateTime(new Date(value), { dateStyle: 'medium', timeStyle: 'short' }) : value;
  }

  return (
    <FirstFew items={rows}>
      {(shown) => (
        <div className="mr-4 ml-10 overflow-x-auto">
          <table className="text-left tabular-nums">
            <thead className="text-xs text-muted">
              <tr>
                {columns.map((column) => (
                  <th key={column} className="pr-8 pb-1 font-medium last:pr-0 first-letter:uppercase">
                    {column.replaceAll('_', ' ')}
                  </th>
                ))}
              </tr>
            </thead>
            <tbody>
              {shown.map((row, index) => (
                <tr key={index} className="border-t">
                  {columns.map((column) => (
                    <td key={column} className="max-w-80 py-1.5 pr-8 align-top wrap-break-word last:pr-0">
                      {spell(row[column])}
                    </td>
                  ))}
                </tr>
              ))}
            </tbody>
          </table>
        </div>
      )}
    </FirstFew>
  );
}
