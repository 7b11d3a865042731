import { type KeyboardEvent, useEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { isComposing } from '../shell/keys';
import { Dialog } from '../ui/dialog';
import { Input } from '../ui/field';
import { useDayName } from './day';
import { SessionLink } from './session-link';
import { SessionPages } from './session-pages';

const TYPING_PAUSE_MS = 150;

function Marked({ text, query }: { text: string; query: string }) {
  if (!query) return text;
  const words = query.split(/\s+/).map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&'));
  // Splitting on a group leaves the matches at the odd places.
  return text.split(new RegExp(`(${words.join('|')})`, 'i')).map((piece, index) =>
    index % 2 ? (
      <mark key={index} className="rounded-xs bg-accent-soft text-accent">
        {piece}
      </mark>
    ) : (
      piece
    ),
  );
}

export function SearchDialog({ onClose }: { onClose: () => void }) {
  const t = useTranslations('sessions');
  const dayName = useDayName();
  const [text, setText] = useState('');
  const [query, setQuery] = useState('');
  const box = useRef<HTMLDivElement>(null);

  useEffect(() => {
    const timer = setTimeout(() => setQuery(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text]);

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (isComposing(event.nativeEvent) || !box.current) return;
    const stops = [...box.current.querySelectorAll<HTMLElement>('input, a')];
    const at = stops.indexOf(event.currentTarget);
    const answered = query === text.trim() && !box.current.querySelector('[aria-busy=true]');
    if (event.key === 'ArrowDown') stops[at + 1]?.focus();
    else if (event.key === 'ArrowUp') stops[at - 1]?.focus();
    else if (event.key === 'Enter' && at === 0 && answered) stops[1]?.click();
    else return;
    event.preventDefault();
  }

  return (
    <Dialog wide title={t('searchTitle')} onClose={onClose}>
      <div ref={box}>
        <Input
          data-autofocus
          enterKeyHint="search"
          aria-label={t('searchTitle')}
          placeholder={t('searchHint')}
          value={text}
          onChange={(event) => setText(event.target.value)}
          onKeyDown={onKeyDown}
        />
        <div className="-mx-3 mt-3 h-[min(24rem,55dvh)] overflow-y-auto">
          <SessionPages query={query} empty={query ? t('noMatch', { query }) : t('empty')}>
            {({ id, title, snippet, updatedAt }) => (
              <SessionLink
                sessionId={id}
                onKeyDown={onKeyDown}
                className="block rounded-lg px-3 py-3 text-sm -outline-offset-2! hover:bg-hover focus-visible:bg-hover"
              >
                <span className="flex items-baseline justify-between gap-4">
                  <span className="truncate font-medium">
                    <Marked text={title} query={query} />
                  </span>
                  <span className="shrink-0 text-xs text-muted">{dayName(updatedAt)}</span>
                </span>
                {snippet && snippet !== title && (
                  <span className="mt-0.5 line-clamp-2 wrap-anywhere text-muted">
                    <Marked text={snippet} query={query} />
                  </span>
                )}
              </SessionLink>
            )}
          </SessionPages>
        </div>
      </div>
    </Dialog>
  );
}
