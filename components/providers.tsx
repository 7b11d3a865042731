'use client';

import { type ComponentProps, createContext, type ReactNode, use } from 'react';
import { SWRConfig } from 'swr';
import { IntlProvider } from 'use-intl';
import type { Settings } from '@/lib/settings/schema';
import { api } from './api';

const SettingsContext = createContext<Settings | null>(null);

/** Rendered on the server: after changing a setting, call `router.refresh()`. */
export function useSettings(): Settings {
  const settings = use(SettingsContext);
  if (!settings) throw new Error('useSettings needs <Providers>.');
  return settings;
}

const SWR_OPTIONS = { fetcher: (url: string) => api('GET', url) };

interface Props {
  settings: Settings;
  messages: ComponentProps<typeof IntlProvider>['messages'];
  children: ReactNode;
}

export function Providers({ settings, messages, children }: Props) {
  // A British browser gets British dates, as long as the page is in English.
  const locale =
    settings.language === 'zh' ? 'zh-CN' : settings.locale.startsWith('en') ? settings.locale : 'en';
  return (
    <SettingsContext value={settings}>
      <IntlProvider locale={locale} timeZone={settings.timeZone} messages={messages}>
        <SWRConfig value={SWR_OPTIONS}>{children}</SWRConfig>
      </IntlProvider>
    </SettingsContext>
  );
}
