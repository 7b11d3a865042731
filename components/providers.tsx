'use client';

import { useRouter } from 'next/navigation';
import {
  type ComponentProps,
  createContext,
  type ReactNode,
  startTransition,
  use,
  useCallback,
  useMemo,
  useState,
} from 'react';
import { SWRConfig } from 'swr';
import { IntlProvider } from 'use-intl';
import type { Viewer } from '@/lib/accounts/account';
import type { Settings } from '@/lib/settings/schema';
import { api } from './api';

const SettingsContext = createContext<Settings | null>(null);

const ReloadContext = createContext(async () => {});

/** Call it after changing a setting. */
export const useReloadSettings = () => use(ReloadContext);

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

/** Only another language needs the server to draw the page again, which can end in a reload if the address moves meanwhile. */
function useCurrentSettings(drawn: Settings): [Settings, () => Promise<void>] {
  const router = useRouter();
  const [fetched, setFetched] = useState(drawn);
  const { language } = drawn;
  const reload = useCallback(async () => {
    const current = await api<Settings>('GET', '/api/settings');
    setFetched((old) => (JSON.stringify(old) === JSON.stringify(current) ? old : current));
    document.documentElement.dataset.theme = current.theme;
    if (current.language !== language) startTransition(() => router.refresh());
  }, [language, router]);
  return [useMemo(() => ({ ...fetched, language }), [fetched, language]), reload];
}

export function Providers({ viewer, settings: drawn, messages, children }: Props) {
  const [settings, reload] = useCurrentSettings(drawn);
  // A British browser gets British dates, as long as the page is in English.
  const locale =
    settings.language === 'zh' ? 'zh-CN' : settings.locale.startsWith('en') ? settings.locale : 'en';
  return (
    <SettingsContext value={settings}>
      <IntlProvider locale={locale} timeZone={settings.timeZone} messages={messages}>
        <SWRConfig value={SWR_OPTIONS}>
          <ViewerContext value={viewer}>
            <ReloadContext value={reload}>{children}</ReloadContext>
          </ViewerContext>
        </SWRConfig>
      </IntlProvider>
    </SettingsContext>
  );
}
