import { clsx } from 'clsx';
import Image from 'next/image';
import { Fragment, useSyncExternalStore } from 'react';
import { useTranslations } from 'use-intl';
import { fileUrl, type OpenDocument } from '@/lib/documents/document';
import Markdown from '../chat/markdown';

function onHashChange(listener: () => void) {
  addEventListener('hashchange', listener);
  return () => removeEventListener('hashchange', listener);
}

// The browser's own jump to an anchor comes before the text has loaded.
const reveal = (passage: HTMLElement | null) => passage?.scrollIntoView({ block: 'center' });

/** With `#p3` in the address, it scrolls to passage 3 and marks it. */
export function Contents({ document: { id, name, kind, passages, text } }: { document: OpenDocument }) {
  const t = useTranslations('documents');
  const hash = useSyncExternalStore(
    onHashChange,
    () => location.hash,
    () => '',
  );
  const cited = passages.find(({ index }) => hash === `#p${index}`);

  if (kind === 'picture')
    return (
      <Image
        unoptimized
        alt={name}
        src={fileUrl(id)}
        width={800}
        height={600}
        className="mx-auto h-auto w-auto rounded-lg"
      />
    );
  // Whole where it can be, since a passage may end in the middle of a table or a list.
  if (text && !cited) return <Markdown text={text} />;

  return passages.map((passage, position) => (
    <Fragment key={passage.index}>
      {passage.page !== null && passage.page !== passages[position - 1]?.page && (
        <h2 className="border-b pb-1 text-xs font-medium text-muted not-first:mt-4">
          {t('page', { page: passage.page })}
        </h2>
      )}
      <div
        id={`p${passage.index}`}
        ref={passage === cited ? reveal : undefined}
        aria-current={passage === cited ? 'location' : undefined}
        className={clsx(passage === cited && '-mx-3 rounded-lg bg-accent-soft px-3 py-2')}
      >
        {kind === 'markdown' ? (
          <Markdown text={passage.text} />
        ) : (
          <p className="leading-relaxed wrap-anywhere whitespace-pre-wrap">{passage.text}</p>
        )}
      </div>
    </Fragment>
  ));
}
