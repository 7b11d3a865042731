import { clsx } from 'clsx';
import { useEffect, useRef, useState } from 'react';
import useSWR from 'swr';
import { useTranslations } from 'use-intl';
import { LIMITS } from '@/lib/limits';
import { isComposing } from '../shell/keys';
import { Input } from '../ui/field';

const TYPING_PAUSE_MS = 150;

export function SearchBox({ onSearch, onClose }: { onSearch: (q: string) => void; onClose: () => void }) {
  const t = useTranslations('todos');
  const box = useRef<HTMLInputElement>(null);
  const [text, setText] = useState('');

  useEffect(() => box.current?.focus(), []);
  useEffect(() => {
    const timer = setTimeout(() => onSearch(text.trim()), TYPING_PAUSE_MS);
    return () => clearTimeout(timer);
  }, [text, onSearch]);

  return (
    <Input
      ref={box}
      type="search"
      aria-label={t('search')}
      placeholder={t('search')}
      maxLength={LIMITS.titleCharacters}
      value={text}
      onChange={(event) => setText(event.target.value)}
      onKeyDown={(event) => {
        if (event.key !== 'Escape' || isComposing(event.nativeEvent)) return;
        // This Esc is not also for the drawer, or for a running reply.
        event.stopPropagation();
        event.preventDefault();
        onClose();
      }}
    />
  );
}

export function TagFilter({ chosen, onChoose }: { chosen: string; onChoose: (tag: string) => void }) {
  const t = useTranslations('todos');
  const inUse = useSWR<{ items: string[] }>('/api/todos/tags').data?.items ?? [];
  // The chosen tag stays after its last to-do is ticked, so that it can be switched off.
  const tags = chosen && !inUse.includes(chosen) ? [...inUse, chosen] : inUse;
  if (tags.length === 0) return null;
  return (
    <fieldset
      aria-label={t('filter')}
      className="flex max-h-22 min-w-0 flex-wrap gap-1 overflow-y-auto pointer-coarse:flex-nowrap"
    >
      {tags.map((tag) => (
        <button
          key={tag}
          type="button"
          aria-pressed={tag === chosen}
          className={clsx(
            'h-6 max-w-40 shrink-0 truncate rounded-full px-2.5 text-xs -outline-offset-2! transition-colors pointer-coarse:h-11 pointer-coarse:px-4',
            tag === chosen ? 'bg-accent text-on-accent' : 'bg-hover text-muted hover:text-ink',
          )}
          onClick={() => onChoose(tag === chosen ? '' : tag)}
        >
          #{tag}
        </button>
      ))}
    </fieldset>
  );
}
