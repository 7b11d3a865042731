import { clsx } from 'clsx';
import { ArrowUp, Paperclip, Square } from 'lucide-react';
import { useEffect, useId } from 'react';
import { useTranslations } from 'use-intl';
import { LIMITS } from '@/lib/limits';
import { UploadChips } from '../documents/chips';
import { useFilePicker } from '../documents/pick';
import { upload, useUploads } from '../documents/uploads';
import { isTyping, usePageKeys } from '../shell/keys';
import { IconButton } from '../ui/button';
import type { Progress } from './conversation';
import { useDraft, writeDraft } from './draft';
import { isTouchScreen, MessageField } from './message-field';

interface Props extends Pick<Progress, 'phase' | 'begunHere'> {
  draftId: string | null;
  onSend: (text: string) => void;
  onStop: () => void;
}

export function Composer({ draftId, phase, begunHere, onSend, onStop }: Props) {
  const t = useTranslations('chat');
  const fieldId = useId();
  const draft = useDraft(draftId);
  const text = draft.trim();
  const replying = phase === 'replying';
  const excess = text.length - LIMITS.messageCharacters;
  const tDocuments = useTranslations('documents');
  const uploads = useUploads(draftId);
  const excessFiles = uploads.length - LIMITS.attachments;
  const filesReady = excessFiles <= 0 && uploads.every(({ document }) => document);
  const canSend = phase === 'idle' && (text !== '' || uploads.length > 0) && excess <= 0 && filesReady;
  const focus = () => document.getElementById(fieldId)?.focus();
  const picker = useFilePicker((file) => {
    upload(draftId, file);
    focus();
  });

  function send() {
    if (canSend) onSend(text);
    focus();
  }

  // Regenerate, Retry and the like go away as their turn begins, and drop the focus.
  useEffect(() => {
    if (replying && begunHere && document.activeElement === document.body && !isTouchScreen())
      document.getElementById(fieldId)?.focus();
  }, [replying, begunHere, fieldId]);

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
      {excessFiles > 0 && (
        <p role="alert" className="px-4 pb-2 text-sm text-danger">
          {tDocuments('tooMany', { limit: LIMITS.attachments, excess: excessFiles })}
        </p>
      )}
      <div
        {...picker.zone}
        className={clsx(
          'flex flex-col gap-2 rounded-2xl border bg-card p-2 shadow-card transition-colors focus-within:border-accent sm:p-3',
          picker.dragging && 'outline-2 outline-offset-2 outline-accent outline-dashed',
        )}
      >
        {uploads.length > 0 && <UploadChips uploads={uploads} />}
        <div className="flex items-end gap-2">
          {picker.input}
          <IconButton icon={Paperclip} label={tDocuments('attach')} className="-mr-2" onClick={picker.open} />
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
            <IconButton
              icon={ArrowUp}
              label={t('send')}
              variant="primary"
              disabled={!canSend}
              onClick={send}
            />
          )}
        </div>
      </div>
    </>
  );
}
