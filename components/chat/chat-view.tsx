import { ArrowDown } from 'lucide-react';
import { useEffect } from 'react';
import { useTranslations } from 'use-intl';
import { useStickToBottom } from 'use-stick-to-bottom';
import { ApiError, useErrorText } from '../api';
import { lazily } from '../lazily';
import { SessionLink } from '../sessions/session-link';
import { useAnyModelStatus } from '../settings/use-model-status';
import { DeadEnd } from '../shell/dead-end';
import { toastError } from '../shell/toast-error';
import { buttonClass, IconButton } from '../ui/button';
import { Loading } from '../ui/load-state';
import { Composer } from './composer';
import { EarlierMessages } from './earlier-messages';
import { Failure } from './failure';
import { Transcript } from './transcript';
import { useConversation } from './use-conversation';
import { Welcome } from './welcome';

const Listener = lazily(async () => (await import('../agents/listener')).Listener);
const ModelLine = lazily(async () => (await import('../built-in/model-line')).ModelLine);

export function ChatView({ sessionId, isNew }: { sessionId: string; isNew: boolean }) {
  const t = useTranslations();
  const errorText = useErrorText();
  const { conversation, messages, send, phase, begunHere, earlier, failure } = useConversation(
    sessionId,
    isNew,
  );
  const { scrollRef, contentRef, isAtBottom, scrollToBottom } = useStickToBottom({
    initial: 'instant',
    resize: 'instant',
  });
  const model = useAnyModelStatus();
  const hasBuiltIn =
    model?.runtime ?? model?.builtIn?.models.some(({ progress, error }) => progress ?? error);
  const code = failure?.error instanceof ApiError ? failure.error.code : undefined;
  // The welcome is read from its top, so nothing follows its end.
  const welcoming = messages.length === 0 && phase === 'idle';

  // A reminder above or a growing composer below takes room, which must not hide the end from whoever is reading it.
  useEffect(() => {
    const room = new ResizeObserver(
      () => void scrollToBottom({ animation: 'instant', preserveScrollPosition: true }),
    );
    if (scrollRef.current && !welcoming) room.observe(scrollRef.current);
    return () => room.disconnect();
  }, [scrollRef, scrollToBottom, welcoming]);

  function sendAndFollow(text: string) {
    void send(text);
    void scrollToBottom('instant');
  }

  if (phase === 'loading' && code === 'not_found') {
    return (
      <DeadEnd title={t('sessions.missing')} hint={t('sessions.missingHint')}>
        <SessionLink sessionId={null} className={buttonClass('primary')}>
          {t('sessions.new')}
        </SessionLink>
      </DeadEnd>
    );
  }

  return (
    <>
      <div ref={scrollRef} className="relative min-h-0 grow overflow-y-auto overscroll-contain">
        <div
          ref={welcoming ? undefined : contentRef}
          className="mx-auto flex min-h-full max-w-3xl flex-col gap-4 px-4 py-6 sm:px-6"
        >
          <EarlierMessages
            scrollRef={scrollRef}
            firstId={messages[0]?.id}
            cursor={earlier}
            load={conversation.loadEarlier}
          />
          {phase === 'loading' && !failure && <Loading />}
          {welcoming && <Welcome onPick={sendAndFollow} />}
          {messages.length > 0 && <h1 className="sr-only">{t('chat.conversation')}</h1>}
          <Transcript
            conversation={conversation}
            messages={messages}
            replying={phase === 'replying'}
            superseded={failure !== null}
          />
          {failure && <Failure code={code} message={errorText(failure.error)} onRetry={failure.retry} />}
        </div>
      </div>
      <div className="relative mx-auto w-full max-w-3xl px-3 pb-[max(0.75rem,env(safe-area-inset-bottom))] sm:px-6 sm:pb-6">
        {!isAtBottom && messages.length > 0 && (
          <IconButton
            icon={ArrowDown}
            label={t('chat.jump')}
            variant="outline"
            className="absolute bottom-full left-1/2 mb-3 -translate-x-1/2 rounded-full! shadow-card"
            onClick={() => void scrollToBottom('instant')}
          />
        )}
        {messages.some(({ metadata }) => metadata?.speaker) && (
          <Listener sessionId={sessionId} replying={phase === 'replying'} />
        )}
        {hasBuiltIn && <ModelLine replying={phase === 'replying'} firstScreen={messages.length === 0} />}
        <Composer
          draftId={isNew ? null : sessionId}
          phase={phase}
          begunHere={begunHere}
          onSend={sendAndFollow}
          onStop={() => void conversation.stop().catch((error: unknown) => toastError(errorText(error)))}
        />
      </div>
    </>
  );
}
