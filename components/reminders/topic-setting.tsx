import { useId, useState } from 'react';
import { useTranslations } from 'use-intl';
import { Button } from '../ui/button';
import { Input } from '../ui/field';

// Without the characters that look alike, as a topic is typed again on a phone.
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

function randomTopic(): string {
  const picks = crypto.getRandomValues(new Uint32Array(16));
  return `errand-${Array.from(picks, (pick) => ALPHABET[pick % ALPHABET.length]).join('')}`;
}

/** Saved only when asked: half a topic is one that anybody could guess. */
export function TopicSetting({
  saved,
  onSave,
}: {
  saved: string | null;
  onSave: (topic: string | null) => void;
}) {
  const t = useTranslations();
  const id = useId();
  const [topic, setTopic] = useState(saved ?? '');
  return (
    <form
      className="grid gap-1"
      onSubmit={(event) => {
        event.preventDefault();
        onSave(topic || null);
      }}
    >
      <label htmlFor={id} className="text-sm font-medium">
        {t('reminders.topic')}
      </label>
      <div className="flex items-center gap-2">
        <Input
          id={id}
          value={topic}
          pattern="[\w\-]{1,64}"
          title={t('reminders.topicRule')}
          placeholder={t('reminders.topicOff')}
          aria-describedby={`${id}-hint`}
          autoCapitalize="none"
          autoComplete="off"
          spellCheck={false}
          onChange={(event) => setTopic(event.target.value.trim())}
        />
        {topic === '' && (
          <Button onClick={() => setTopic(randomTopic())}>{t('reminders.topicRandom')}</Button>
        )}
        {topic !== (saved ?? '') && (
          <Button type="submit" variant="primary">
            {t('common.save')}
          </Button>
        )}
      </div>
      <p id={`${id}-hint`} className="text-xs text-muted">
        {t('reminders.topicHint')}
      </p>
    </form>
  );
}
