import { clsx } from 'clsx';
import { ChevronRight } from 'lucide-react';
import Link from 'next/link';
import { useFormatter, useTranslations } from 'use-intl';
import type { Document } from '@/lib/documents/document';
import { FileIcon } from './chips';

export function Facts({ document: { kind, size, createdAt } }: { document: Document }) {
  const t = useTranslations('documents');
  const format = useFormatter();
  const [amount, unit] = size < 1e6 ? [Math.ceil(size / 1e3), 'kilobyte'] : [size / 1e6, 'megabyte'];
  const facts = [
    t('kind', { kind }),
    format.number(amount, { style: 'unit', unit, maximumFractionDigits: 1 }),
    format.dateTime(new Date(createdAt), { dateStyle: 'medium' }),
  ];
  return <span className="text-sm text-muted">{facts.join(' · ')}</span>;
}

export function DocumentEntry({ document, className }: { document: Document; className: string }) {
  return (
    <Link
      href={`/documents/${document.id}`}
      prefetch={false}
      className={clsx('flex items-center gap-3 transition-colors hover:bg-hover', className)}
    >
      <span className="grid size-10 shrink-0 place-content-center rounded-lg bg-accent-soft text-accent">
        <FileIcon mediaType={document.mediaType} />
      </span>
      <span className="grid min-w-0 grow">
        <span className="font-medium wrap-anywhere">{document.name}</span>
        <Facts document={document} />
      </span>
      <ChevronRight size={16} className="text-muted" />
    </Link>
  );
}
