import { clsx } from 'clsx';
import { Fragment } from 'react';
import { useTranslations } from 'use-intl';

/** A row in words. Every row of a table has the same fields, in the same order; one that is not set is empty. */
export interface Described {
  title: string;
  fields: { label: string; value: string }[];
}

function OldAndNew({ old, now }: { old: string; now: string }) {
  const t = useTranslations('receipts');
  return (
    <>
      {old && (
        <>
          <span className="sr-only">{t('was')} </span>
          <del className="font-normal text-muted">{old}</del>
          <span aria-hidden className="text-muted">
            {' '}
            →{' '}
          </span>
          <span className="sr-only">{t('becomes')} </span>
        </>
      )}
      <ins className="text-ink no-underline">{now || t('none')}</ins>
    </>
  );
}

/** An added or deleted row with what it holds, or an edited one with only what differs. */
export function RowChange({ before, after }: { before: Described | null; after: Described | null }) {
  const row = after ?? before;
  if (!row) return null;

  if (!before || !after) {
    const details = row.fields.map(({ value }) => value).filter(Boolean);
    return (
      <li className="wrap-anywhere">
        <p className={clsx(!after && 'line-through decoration-muted')}>{row.title}</p>
        {details.length > 0 && (
          <p className="mt-0.5 line-clamp-3 text-xs text-muted">{details.join(' · ')}</p>
        )}
      </li>
    );
  }

  const differences = after.fields
    .map(({ label, value }, index) => ({ label, old: before.fields[index]?.value ?? '', now: value }))
    .filter(({ old, now }) => old !== now);
  return (
    <li className="wrap-anywhere">
      <p>{before.title === after.title ? after.title : <OldAndNew old={before.title} now={after.title} />}</p>
      {differences.length > 0 && (
        <dl className="mt-0.5 grid grid-cols-[auto_1fr] gap-x-3 gap-y-0.5 text-xs">
          {differences.map(({ label, old, now }) => (
            <Fragment key={label}>
              <dt className="whitespace-nowrap text-muted">{label}</dt>
              <dd>
                <OldAndNew old={old} now={now} />
              </dd>
            </Fragment>
          ))}
        </dl>
      )}
    </li>
  );
}
