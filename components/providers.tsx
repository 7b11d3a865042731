'use client';

import { type ComponentProps, createContext, type ReactNode, use } from 'react';
import { SWRConfig } from 'swr';
import { IntlProvider } from 'use-intl';
import type { Viewer } from '@/lib/accounts/account';
import type { Settings } from '@/lib/settings/schema';
import { api } from './api';

const SettingsContext = createContext<Settings | null>(null);

/** Rendered on the server: after changing a setting, call `router.refresh()`. */
export function useSettings(): Settings {
  const settings = use(SettingsContext);
  if (!settings) throw new Error('useSettings needs <Providers>.');
  return settings;
}

const ViewerContext = createContext<Viewer>({ accounts: true, needsSetup: false, user: null });

export const useViewer = () => use(ViewerContext);

/** The server decides what is allowed. This only keeps the page from offering what it would refuse. */
export const useIsAdmin = () => useViewer().user?.admin === true;

const SWR_OPTIONS = { fetcher: (url: string) => api('GET', url) };

interface Props {
  viewer: Viewer;
  settings: Settings;
  messages: ComponentProps<typeof IntlProvider>['messages'];
  children: ReactNode;
}

export function Providers({ viewer, settings, messages, children }: Props) {
  // A British browser gets British dates, as long as the page is in English.
  const locale =
    settings.language === 'zh' ? 'zh-CN' : settings.locale.startsWith('en') ? settings.locale : 'en';
  return (
    <SettingsContext value={settings}>
      <IntlProvider locale={locale} timeZone={settings.timeZone} messages={messages}>
        <SWRConfig value={SWR_OPTIONS}>
          <ViewerContext value={viewer}>{children}</ViewerContext>
        </SWRConfig>
      </IntlProvider>
    </SettingsContext>
  );
}
