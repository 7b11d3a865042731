import type { Metadata, Viewport } from 'next';
import { headers } from 'next/headers';
import type { ReactNode } from 'react';
import { DeviceOwner } from '@/components/accounts/device-owner';
import { FirstDefaults } from '@/components/first-defaults';
import { Providers } from '@/components/providers';
import { chosenSettings, toOwner } from '@/lib/settings/store';
import { pageMessages } from '@/messages';
import { currentViewer } from './viewer';
import './globals.css';

export const metadata: Metadata = { title: 'Errand' };
export const viewport: Viewport = { viewportFit: 'cover', interactiveWidget: 'resizes-content' };

export default async function RootLayout({ children }: { children: ReactNode }) {
  const language = (await headers()).get('accept-language')?.startsWith('zh') ? 'zh' : 'en';
  const viewer = await currentViewer();
  const { accounts, user } = viewer;
  const chosen = user ? await chosenSettings(user.id) : {};
  const settings = toOwner(user?.id ?? '', { language, ...chosen });
  return (
    <html lang={settings.language === 'zh' ? 'zh-CN' : 'en'} data-theme={settings.theme}>
      <body>
        <Providers viewer={viewer} settings={settings} messages={pageMessages(settings.language)}>
          {accounts && user && <DeviceOwner id={user.id} />}
          {children}
          {user && <FirstDefaults chosen={chosen} />}
        </Providers>
      </body>
    </html>
  );
}
