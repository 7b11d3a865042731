import { useTranslations } from 'use-intl';
import type { ChatMessage } from '@/lib/assistant/message';
import type { Conversation } from './conversation';
import { Failure } from './failure';
import { Question } from './question';
import { Reply, Thinking } from './reply';
import { useBlocks } from './use-blocks';

interface Props {
  conversation: Conversation;
  messages: ChatMessage[];
  replying: boolean;
  /** A newer failure is on screen, so the latest reply's own is not shown beside it. */
  superseded: boolean;
}

/** Messages are memoised, and only the latest turn's props ever change, so a long chat streams as fast as a short one. */
export function Transcript({ conversation, messages, replying, superseded }: Props) {
  const t = useTranslations('chat');
  const last = messages.at(-1);
  const lastQuestion = messages.findLast(({ role }) => role === 'user');
  const { state, error } = last?.metadata ?? {};
  const unanswered = last?.role === 'user';
  const failed = !replying && !superseded && (unanswered || state === 'failed' || state === 'interrupted');
  const blocks = useBlocks(messages);

  const show = (message: ChatMessage) =>
    message.role === 'user' ? (
      <Question
        key={message.id}
        message={message}
        conversation={conversation}
        editable={message === lastQuestion && !replying}
      />
    ) : (
      <Reply
        key={message.id}
        message={message}
        conversation={conversation}
        place={message !== last ? 'past' : replying ? 'live' : 'latest'}
      />
    );

  return (
    <div role="log" aria-label={t('conversation')} aria-busy={replying} className="flex flex-col gap-4">
      {blocks.map(([key, block]) => (
        <div key={key} className="flex flex-col gap-4 contain-layout">
          {block.map(show)}
        </div>
      ))}
      {replying && unanswered && <Thinking />}
      {failed && (
        <Failure
          code={error?.code}
          message={error?.message ?? t('interrupted')}
          onRetry={() => conversation.again('retry')}
        />
      )}
    </div>
  );
}
