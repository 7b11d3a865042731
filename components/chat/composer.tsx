import { ArrowUp, Square } from 'lucide-react';
import { useId } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS } from '@/lib/limits';
import { isTyping, usePageKeys } from '../shell/keys';
import { IconButton } from '../ui/button';
import type { Progress } from './conversation';
import { useDraft, writeDraft } from './draft';
import { MessageField } from './message-field';

interface Props {
  draftId: string | null;
  phase: Progress['phase'];
  onSend: (text: string) => void;
  onStop: () => void;
}

export function Composer({ draftId, phase, onSend, onStop }: Props) {
  const t = useTranslations('chat');
  const fieldId = useId();
  const draft = useDraft(draftId);
  const text = draft.trim();
  const replying = phase === 'replying';
  const excess = text.length - LIMITS.messageCharacters;
  const canSend = phase === 'idle' && text !== '' && excess <= 0;
  const focus = () => document.getElementById(fieldId)?.focus();

  function send() {
    if (canSend) onSend(text);
    focus();
  }

  usePageKeys((event) => {
    // Behind a drawer, Esc is for the drawer.
    if (document.getElementById(fieldId)?.closest('[inert]')) return;
    if (event.key === 'Escape' && replying && (!isTyping(event) || document.activeElement?.id === fieldId))
      onStop();
    else if (event.key === '/' && !isTyping(event)) focus();
    else return;
    event.preventDefault();
  });

  return (
    <>
      {excess > 0 && (
        <p role="alert" className="px-4 pb-2 text-sm text-danger">
          {t('tooLong', { limit: LIMITS.messageCharacters, excess })}
        </p>
      )}
      <div className="flex items-end gap-2 rounded-2xl border bg-card p-2 shadow-card transition-colors focus-within:border-accent sm:p-3">
        <MessageField
          id={fieldId}
          label={t('message')}
          placeholder={t('placeholder')}
          value={draft}
          onChange={(value) => writeDraft(draftId, value)}
          onEnter={send}
        />
        {replying ? (
          <IconButton
            icon={Square}
            label={t('stop')}
            variant="outline"
            className="[&>svg]:size-3 [&>svg]:fill-current"
            onClick={() => {
              onStop();
              focus();
            }}
          />
        ) : (
          <IconButton icon={ArrowUp} label={t('send')} variant="primary" disabled={!canSend} onClick={send} />
        )}
      </div>
    </>
  );
}
