import { Calendar, Clock, Flag, Hash, Repeat, X } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { wordClock, wordDay, wordDue } from '@/lib/dates/wording';
import type { Chip, ParsedTodo } from '@/lib/todos/parse';
import { useReader } from './reader';
import { useScheduleWords } from './words';

const ICONS = { date: Calendar, time: Clock, repeat: Repeat, tag: Hash, priority: Flag };

interface Props {
  parsed: ParsedTodo;
  ignore: string[];
  onDismiss: (words: string[]) => void;
}

/** What the line was taken to mean, which is more use than its words said back. */
export function Chips({ parsed, ignore, onDismiss }: Props) {
  const t = useTranslations('todos');
  const reader = useReader();
  const words = useScheduleWords();
  const has = (kind: Chip['kind']) => parsed.chips.some((chip) => chip.kind === kind);

  function labelOf({ kind, text }: Chip): string {
    if (kind === 'tag') return text.slice(1);
    if (kind === 'priority') return t('priorityOf', { priority: parsed.priority });
    if (kind === 'repeat') return words.repeat(parsed.repeat ?? '');
    // On its own, either chip says all of it: "at 9" is on some day.
    if (!has('date') || !has('time')) return wordDue(parsed, reader);
    return kind === 'time' ? wordClock(parsed, reader.locale) : wordDay(parsed, reader);
  }

  // Words that stand apart may mean one thing, as a time and its zone do.
  const shown = new Map<string, Pick<Chip, 'kind'> & { label: string; texts: string[] }>();
  for (const chip of parsed.chips.filter(({ text }) => !ignore.includes(text))) {
    const label = labelOf(chip);
    const key = `${chip.kind} ${label}`;
    shown.set(key, { kind: chip.kind, label, texts: [...(shown.get(key)?.texts ?? []), chip.text] });
  }

  return [...shown].map(([key, { kind, label, texts }]) => {
    const Icon = ICONS[kind];
    return (
      <button
        key={key}
        type="button"
        aria-label={t('dismiss', { label })}
        title={t('keepWords', { words: texts.join(' ') })}
        className="group/chip flex min-h-6 max-w-full items-center gap-1 rounded-md bg-accent-soft px-1.5 text-left text-xs text-accent *:shrink-0 pointer-coarse:min-h-11 pointer-coarse:px-3"
        onClick={() => onDismiss(texts)}
      >
        <Icon size={12} />
        <span className="min-w-0 shrink! wrap-anywhere">{label}</span>
        <X size={12} className="opacity-60 group-hover/chip:opacity-100" />
      </button>
    );
  });
}
