import { clsx } from 'clsx';
import { type ComponentProps, memo } from 'react';
import type { ChatMessage } from '@/lib/assistant/message';
import { useElapsed } from '../ui/use-elapsed';
import type { Conversation } from './conversation';
import { Question } from './question';
import { Reply } from './reply';

/** Time for a block's lazily loaded cards to arrive. */
const SETTLE_MS = 1000;

interface Props {
  conversation: Conversation;
  messages: ChatMessage[];
  editable?: ChatMessage;
  /** The place of its last message. */
  lastPlace: ComponentProps<typeof Reply>['place'];
}

const isSame = (old: Props, next: Props) =>
  old.conversation === next.conversation &&
  old.editable === next.editable &&
  old.lastPlace === next.lastPlace &&
  old.messages.length === next.messages.length &&
  old.messages.every((message, index) => message === next.messages[index]);

/** Some consecutive messages. While a reply streams, React and the browser skip the other blocks whole. */
export const Block = memo(function Block({ conversation, messages, editable, lastPlace }: Props) {
  // A skipped block keeps the height it last had. Were it skipped from the start, the page would jump as it came into view.
  const measured = useElapsed(SETTLE_MS);

  return (
    // Containment clips, so the box reaches past its messages for their focus rings and buttons.
    <div
      className={clsx(
        '-m-4 flex flex-col gap-4 p-4 contain-content [contain-intrinsic-block-size:auto_100vh]',
        measured && lastPlace === 'past' && '[content-visibility:auto]',
      )}
    >
      {messages.map((message) =>
        message.role === 'user' ? (
          <Question
            key={message.id}
            message={message}
            conversation={conversation}
            editable={message === editable}
          />
        ) : (
          <Reply
            key={message.id}
            message={message}
            conversation={conversation}
            place={message === messages.at(-1) ? lastPlace : 'past'}
          />
        ),
      )}
    </div>
  );
}, isSame);
