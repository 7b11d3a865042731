import { headers } from 'next/headers';
import { redirect } from 'next/navigation';
import type { ReactNode } from 'react';
import { CurrentChat } from '@/components/chat/current-chat';
import { Shell } from '@/components/shell/shell';
import { PATH_HEADER, signInPath } from '@/lib/accounts/return-path';
import { currentViewer } from '../viewer';

/** The chat is here, not in the pages, so that it stays mounted while its first message turns `/` into `/s/id`. */
export default async function ChatLayout({ children }: { children: ReactNode }) {
  // This only shows the way. The pages read everything through the API, which checks each request.
  if (!(await currentViewer()).user) redirect(signInPath((await headers()).get(PATH_HEADER) ?? '/'));
  return (
    <Shell>
      <CurrentChat />
      {children}
    </Shell>
  );
}
