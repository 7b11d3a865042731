import { useTranslations } from 'use-intl';
import type { ChatMessage } from '@/lib/assistant/message';
import { Block } from './block';
import type { Conversation } from './conversation';
import { Failure } from './failure';
import { Thinking } from './reply';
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

  return (
    <div role="log" aria-label={t('conversation')} aria-busy={replying} className="flex flex-col gap-4">
      {blocks.map(([key, block]) => (
        <Block
          key={key}
          conversation={conversation}
          messages={block}
          editable={!replying && lastQuestion && block.includes(lastQuestion) ? lastQuestion : undefined}
          lastPlace={block.at(-1) !== last ? 'past' : replying ? 'live' : 'latest'}
        />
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
