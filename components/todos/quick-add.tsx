import { Plus } from 'lucide-react';
import { useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { Input } from '../ui/field';
import { Notice } from '../ui/notice';
import { Chips } from './chips';
import { type Line, parse, useParsed } from './use-parsed';
import { useWrites } from './writes';

const EMPTY: Line = { text: '', ignore: [] };

/** A new to-do takes the `tag` that the list is filtered by, or it would vanish as it is added. */
export function QuickAdd({ tag }: { tag: string }) {
  const t = useTranslations('todos');
  const errorText = useErrorText();
  const { add } = useWrites();
  const input = useRef<HTMLInputElement>(null);
  const lastParse = useRef<Promise<unknown>>(Promise.resolve());
  const [line, setLine] = useState(EMPTY);
  const [composing, setComposing] = useState(false);
  const parsed = useParsed(line, composing);
  const [failure, setFailure] = useState<unknown>();

  async function save({ text, ignore }: Line) {
    // The chips may be a keystroke behind, so the line is read again, and in turn, so that lines keep their order.
    const reading = lastParse.current.then(() => parse({ text, ignore }));
    lastParse.current = reading.catch(() => undefined);
    const { title, tags, priority, dueDate, dueTime, timeZone, repeat, repeatStart } = await reading;
    await add({
      // A line that is all date still needs a title.
      title: title || text,
      tags: tag && !tags.includes(tag) ? [tag, ...tags] : tags,
      priority,
      dueDate,
      dueTime,
      timeZone,
      repeat,
      repeatStart,
    });
  }

  function submit() {
    const text = line.text.trim();
    if (!text) return;
    setLine(EMPTY);
    setFailure(undefined);
    save({ ...line, text }).catch((error: unknown) => {
      setFailure(error);
      setLine((since) => ({
        text: since.text ? `${text}; ${since.text}` : text,
        ignore: [...line.ignore, ...since.ignore],
      }));
    });
  }

  function dismiss(words: string[]) {
    setLine({ ...line, ignore: [...line.ignore, ...words] });
    input.current?.focus();
  }

  return (
    // A form, because the browser knows not to submit one on the Enter that ends an IME's composition.
    <form
      className="relative grid gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        submit();
      }}
    >
      <Plus
        size={16}
        className="pointer-events-none absolute top-2.5 left-2.5 text-muted pointer-coarse:top-3.5"
      />
      <Input
        ref={input}
        aria-label={t('add')}
        placeholder={t('add')}
        autoComplete="off"
        enterKeyHint="done"
        className="pl-8"
        value={line.text}
        onChange={({ target }) => setLine(target.value ? { ...line, text: target.value } : EMPTY)}
        onCompositionStart={() => setComposing(true)}
        onCompositionEnd={() => setComposing(false)}
      />
      <fieldset
        aria-label={t('understood')}
        aria-live="polite"
        className="flex min-w-0 flex-wrap gap-1 empty:absolute"
      >
        {parsed && <Chips parsed={parsed} ignore={line.ignore} onDismiss={dismiss} />}
      </fieldset>
      {failure !== undefined && <Notice tone="error">{errorText(failure)}</Notice>}
    </form>
  );
}
