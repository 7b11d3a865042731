import type { Metadata, Viewport } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { FirstDefaults } from '@/components/first-defaults';
import { Providers } from '@/components/providers';
import { chosenSettings, LOCAL_OWNER, toOwner } from '@/lib/settings/store';
import { pageMessages } from '@/messages';
import './globals.css';

export const metadata: Metadata = { title: 'Errand' };
export const viewport: Viewport = { viewportFit: 'cover', interactiveWidget: 'resizes-content' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const language = (await headers()).get('accept-language')?.startsWith('zh') ? 'zh' : 'en';
  const chosen = await chosenSettings(LOCAL_OWNER);
  const owner = toOwner(LOCAL_OWNER, { language, ...chosen });
  return (
    <html lang={owner.language === 'zh' ? 'zh-CN' : 'en'} data-theme={owner.theme}>
      <body>
        <Providers settings={owner} messages={pageMessages(owner.language)}>
          {children}
          <FirstDefaults chosen={chosen} />
        </Providers>
      </body>
    </html>
  );
}
