import { Plus } from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { useErrorText } from '../api';
import { Input } from '../ui/field';
import { Notice } from '../ui/notice';
import { useWrites } from './writes';

/** A new to-do takes the `tag` that the list is filtered by, or it would vanish as it is added. */
export function QuickAdd({ tag }: { tag: string }) {
  const t = useTranslations('todos');
  const errorText = useErrorText();
  const { add } = useWrites();
  const [text, setText] = useState('');
  const [failure, setFailure] = useState<unknown>();

  function submit() {
    const title = text.trim();
    if (!title) return;
    setText('');
    setFailure(undefined);
    add({ title, tags: tag ? [tag] : [] }).catch((error: unknown) => {
      setFailure(error);
      setText((typedSince) => (typedSince ? `${title}; ${typedSince}` : title));
    });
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
        aria-label={t('add')}
        placeholder={t('add')}
        autoComplete="off"
        enterKeyHint="done"
        className="pl-8"
        value={text}
        onChange={(event) => setText(event.target.value)}
      />
      {failure !== undefined && <Notice tone="error">{errorText(failure)}</Notice>}
    </form>
  );
}
