import { Info, RefreshCw, Zap } from 'lucide-react';
import { memo, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { ChatMessage } from '@/lib/assistant/message';
import { picturesIn } from '@/lib/research/findings';
import { callsFor, isHandoff, standsAlone } from '../agents/delegated';
import { Speaker } from '../agents/handoff';
import { lazyDialog } from '../lazily';
import { IconButton } from '../ui/button';
import { Notice } from '../ui/notice';
import { useElapsed } from '../ui/use-elapsed';
import type { Conversation } from './conversation';
import { MessageActions, textOf } from './message-actions';
import { NextSteps } from './next-steps';
import { Part } from './part';
import { ReplyPictures } from './reply-pictures';

const DetailsDialog = lazyDialog(async () => (await import('../agents/details-dialog')).DetailsDialog);

const LONG_WAIT_MS = 8000;

export function Thinking() {
  const t = useTranslations('chat');
  const long = useElapsed(LONG_WAIT_MS);

  return (
    <output aria-label={t('thinking')} className="flex min-h-8 items-center gap-1">
      {[0, 200, 400].map((delay) => (
        <span
          key={delay}
          className="size-1.5 shrink-0 animate-pulse rounded-full bg-accent"
          style={{ animationDelay: `${delay}ms` }}
        />
      ))}
      {long && <span className="ml-2 text-sm text-muted">{t('longWait')}</span>}
    </output>
  );
}

interface Props {
  message: ChatMessage;
  conversation: Conversation;
  place: 'past' | 'latest' | 'live';
}

export const Reply = memo(function Reply({ message, conversation, place }: Props) {
  const t = useTranslations('chat');
  const tQuick = useTranslations('quick');
  const tAgents = useTranslations('agents');
  const [showsDetails, setShowsDetails] = useState(false);
  const { state, error, nothingSaved, quick, choices, offerModel, speaker, details } = message.metadata ?? {};
  const failed = state === 'failed' || state === 'interrupted';
  const live = place === 'live';
  const parts = message.parts.filter((part) => part.type !== 'step-start');
  const tail = parts.at(-1);
  const onResume = place === 'latest' ? () => conversation.again('retry') : undefined;
  const tailShowsWork = tail && 'state' in tail && /^(streaming|input-)/.test(tail.state ?? '');

  // The latest reply's failure stands under the transcript, with Retry.
  const failedJustNow = failed && place === 'latest';
  if (failedJustNow && parts.length === 0) return null;

  return (
    <article aria-label="Errand" className="group/message flex flex-col gap-3">
      {speaker && !parts.some(isHandoff) && <Speaker name={speaker} />}
      <ReplyPictures value={picturesIn(parts)}>
        {parts.map(
          (part, index) =>
            standsAlone(part, parts) && (
              <Part key={index} part={part} live={live} calls={callsFor(part, parts)} onResume={onResume} />
            ),
        )}
      </ReplyPictures>
      {nothingSaved && <Notice tone="warning">{t('nothingSaved')}</Notice>}
      {place === 'latest' && (
        <NextSteps choices={choices} offerModel={offerModel} onPick={conversation.pick} />
      )}
      {live && !tailShowsWork && <Thinking />}
      {failed && place === 'past' && (
        <p className="text-sm text-muted">{error?.message ?? t('interrupted')}</p>
      )}
      {!live && !failedJustNow && (
        <div className="-mt-2 -ml-2 flex items-center gap-2 pointer-coarse:-ml-3.5">
          {quick && (
            <span
              title={tQuick('markHint')}
              className="flex items-center gap-1 pl-2 text-xs text-muted pointer-coarse:pl-3.5"
            >
              <Zap size={12} />
              {tQuick('mark')}
            </span>
          )}
          {state === 'stopped' && (
            <span className="pl-2 text-sm text-muted pointer-coarse:pl-3.5">{t('stopped')}</span>
          )}
          <MessageActions text={textOf(message)} pinned={place === 'latest'}>
            {place === 'latest' && (
              <IconButton
                icon={RefreshCw}
                label={t('regenerate')}
                onClick={() => conversation.again('regenerate')}
              />
            )}
            {details && (
              <IconButton icon={Info} label={tAgents('details')} onClick={() => setShowsDetails(true)} />
            )}
          </MessageActions>
        </div>
      )}
      {details && showsDetails && <DetailsDialog details={details} onClose={() => setShowsDetails(false)} />}
    </article>
  );
});
