import { Pencil } from 'lucide-react';
import { memo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChatMessage } from '@/lib/assistant/message';
import { SentFiles } from '../documents/chips';
import { Button, IconButton } from '../ui/button';
import { useFocusAfter } from '../ui/use-focus-after';
import type { Conversation } from './conversation';
import { MessageActions, textOf } from './message-actions';
import { MessageField } from './message-field';

interface Props {
  message: ChatMessage;
  conversation: Conversation;
  editable: boolean;
}

/** What the user wrote, as plain text. */
export const Question = memo(function Question({ message, conversation, editable }: Props) {
  const t = useTranslations();
  const [edited, setEdited] = useState<string | null>(null);
  const editButton = useFocusAfter(edited !== null);
  const text = textOf(message);
  const files = message.parts.filter((part) => part.type === 'file');
  const attached = files.length > 0 && <SentFiles files={files} />;

  async function resend(newText: string) {
    if (!newText && !attached) return;
    setEdited(null);
    const changed: ChatMessage = { ...message, parts: [{ type: 'text', text: newText }, ...files] };
    if (!(await conversation.start('edit', changed, () => resend(newText)))) setEdited(newText);
  }

  if (edited !== null && editable) {
    const submit = () => void resend(edited.trim());
    return (
      <div className="grid gap-2 rounded-2xl border border-accent bg-card p-2">
        {attached}
        <MessageField
          label={t('chat.editMessage')}
          value={edited}
          onChange={setEdited}
          onEnter={submit}
          onEscape={() => setEdited(null)}
        />
        <div className="flex flex-wrap items-center justify-end gap-2">
          <p className="grow px-2 text-xs text-muted">{t('chat.editHint')}</p>
          <Button onClick={() => setEdited(null)}>{t('common.cancel')}</Button>
          <Button variant="primary" disabled={!edited.trim() && !attached} onClick={submit}>
            {t('chat.resend')}
          </Button>
        </div>
      </div>
    );
  }

  return (
    <article aria-label={t('chat.you')} className="group/message flex flex-row-reverse items-end gap-1">
      <div className="flex max-w-[85%] min-w-0 flex-col items-end gap-2">
        {attached}
        {text && (
          <p className="max-w-full rounded-2xl rounded-br-md bg-hover px-4 py-2 leading-relaxed wrap-anywhere whitespace-pre-wrap">
            {text}
          </p>
        )}
      </div>
      <MessageActions text={text}>
        {editable && (
          <IconButton
            ref={editButton}
            icon={Pencil}
            label={t('chat.editMessage')}
            onClick={() => setEdited(text)}
          />
        )}
      </MessageActions>
    </article>
  );
});
