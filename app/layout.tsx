import type { Metadata, Viewport } from 'next';
import { connection } from 'next/server';
import type { ReactNode } from 'react';
import { Providers } from '@/components/providers';
import { LOCAL_OWNER, loadOwner } from '@/lib/settings/store';
import { pageMessages } from '@/messages';
import './globals.css';

export const metadata: Metadata = { title: 'Errand' };
export const viewport: Viewport = { viewportFit: 'cover', interactiveWidget: 'resizes-content' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  await connection();
  const owner = await loadOwner(LOCAL_OWNER);
  return (
    <html lang={owner.language === 'zh' ? 'zh-CN' : 'en'} data-theme={owner.theme}>
      <body>
        <Providers settings={owner} messages={pageMessages(owner.language)}>
          {children}
        </Providers>
      </body>
    </html>
  );
}
