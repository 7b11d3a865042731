import { useEffect, useRef, useState } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS } from '@/lib/limits';
import { Button } from '../ui/button';
import { Input } from '../ui/field';

interface Props {
  /** The text to edit. Without it, the form adds a fact. */
  saved?: string;
  /** After a failure `onDone` is not called, and the draft stays. */
  onSave: (text: string, onDone: () => void) => Promise<void>;
  onClose?: () => void;
}

export function FactForm({ saved = '', onSave, onClose }: Props) {
  const t = useTranslations();
  const [draft, setDraft] = useState(saved);
  const [busy, setBusy] = useState(false);
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    if (saved) field.current?.focus();
  }, [saved]);

  async function save() {
    setBusy(true);
    await onSave(draft, onClose ?? (() => setDraft('')));
    setBusy(false);
  }

  return (
    <form
      className="flex grow items-center gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        void save();
      }}
    >
      <Input
        aria-label={t('memory.newFact')}
        placeholder={t('memory.example')}
        maxLength={LIMITS.factCharacters}
        ref={field}
        readOnly={busy}
        value={draft}
        onChange={({ target }) => setDraft(target.value)}
      />
      {onClose && (
        <Button variant="quiet" onClick={onClose}>
          {t('common.cancel')}
        </Button>
      )}
      <Button type="submit" disabled={busy || !draft.trim()}>
        {t(saved ? 'common.save' : 'memory.add')}
      </Button>
    </form>
  );
}
