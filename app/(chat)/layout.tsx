import type { ReactNode } from 'react';
import { CurrentChat } from '@/components/chat/current-chat';
import { Shell } from '@/components/shell/shell';

/** The chat is here, not in the pages, so that it stays mounted while its first message turns `/` into `/s/id`. */
export default function ChatLayout({ children }: { children: ReactNode }) {
  return (
    <Shell>
      <CurrentChat />
      {children}
    </Shell>
  );
}
