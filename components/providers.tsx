'use client';

import {
  type ComponentProps,
  createContext,
  type ReactNode,
  use,
  useCallback,
  useRef,
  useState,
} from 'react';
import { SWRConfig } from 'swr';
import { IntlProvider } from 'use-intl';
import type { Viewer } from '@/lib/accounts/account';
import { localeOf } from '@/lib/dates/wording';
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

/** New settings draw the whole page again. */
const isSame = (fetched: Settings, shown: Settings) =>
  Object.entries(fetched).every(([name, value]) => value === shown[name as keyof Settings]);

interface Props {
  viewer: Viewer;
  settings: Settings;
  messages: ComponentProps<typeof IntlProvider>['messages'];
  children: ReactNode;
}

export function Providers({ viewer, children, ...drawn }: Props) {
  const [first] = useState(drawn);
  const [{ settings, messages }, setCurrent] = useState(first);
  const reloads = useRef(0);

  // Not `router.refresh()`: once the chat has moved the address itself, that reloads the page.
  const reload = useCallback(async () => {
    const own = ++reloads.current;
    const fetched = await api<Settings>('GET', '/api/settings');
    const translated =
      fetched.language === first.settings.language
        ? first.messages
        : (await import('@/messages')).pageMessages(fetched.language);
    if (own < reloads.current) return;
    setCurrent((old) => (isSame(fetched, old.settings) ? old : { settings: fetched, messages: translated }));
    document.documentElement.lang = fetched.language === 'zh' ? 'zh-CN' : 'en';
    document.documentElement.dataset.theme = fetched.theme;
  }, [first]);

  return (
    <SettingsContext value={settings}>
      <IntlProvider locale={localeOf(settings)} timeZone={settings.timeZone} messages={messages}>
        <SWRConfig value={SWR_OPTIONS}>
          <ViewerContext value={viewer}>
            <ReloadContext value={reload}>{children}</ReloadContext>
          </ViewerContext>
        </SWRConfig>
      </IntlProvider>
    </SettingsContext>
  );
}
