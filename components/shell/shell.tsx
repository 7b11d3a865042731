'use client';

import { type ReactNode, useState } from 'react';
import { useTranslations } from 'use-intl';
import { lazily, lazyDialog } from '../lazily';
import { openSession } from '../sessions/address';
import { SearchDialog } from '../sessions/search-dialog';
import { Sidebar } from '../sessions/sidebar';
import { ImportDrop } from '../transfer/drop';
import { Column } from './column';
import { isTyping, usePageKeys } from './keys';
import { useNews } from './news';
import { type Overlay, OverlayContext } from './overlay';
import { TopBar } from './top-bar';

const Toasts = lazily(async () => (await import('./toasts')).Toasts);
const Banners = lazily(async () => (await import('../reminders/banners')).Banners);
const TodoPanel = lazily(async () => (await import('../todos/panel')).TodoPanel);
const KeysDialog = lazyDialog(async () => (await import('./keys-dialog')).KeysDialog);
const SettingsDialog = lazyDialog(async () => (await import('../settings/settings-dialog')).SettingsDialog);

export function Shell({ children }: { children: ReactNode }) {
  const t = useTranslations();
  const [overlay, show] = useState<Overlay | null>(null);
  const close = () => show(null);
  const drawerOpen = overlay === 'sessions' || overlay === 'todos';

  useNews();
  usePageKeys((event) => {
    const modified = event.metaKey || event.ctrlKey;
    const single = !modified && !event.altKey && !isTyping(event);
    if (modified && event.key.toLowerCase() === 'k') show('search');
    else if (drawerOpen && event.key === 'Escape') close();
    else if (single && event.key === '?') show('keys');
    else if (single && !drawerOpen && event.key === 'n') openSession(null);
    else return;
    event.preventDefault();
  });

  return (
    <OverlayContext value={show}>
      <div className="flex h-dvh overflow-hidden">
        <Column
          side="left"
          label={t('sessions.title')}
          open={overlay === 'sessions'}
          inert={overlay === 'todos'}
        >
          <Sidebar />
        </Column>
        <main inert={drawerOpen} className="flex min-w-0 grow flex-col">
          <TopBar />
          <Banners />
          {children}
        </main>
        <Column
          side="right"
          label={t('chat.todos')}
          open={overlay === 'todos'}
          inert={overlay === 'sessions'}
        >
          <TodoPanel />
        </Column>
      </div>
      {overlay === 'search' && <SearchDialog onClose={close} />}
      {overlay === 'keys' && <KeysDialog onClose={close} />}
      {overlay === 'settings' && <SettingsDialog onClose={close} />}
      {overlay === 'model-settings' && <SettingsDialog section="model" onClose={close} />}
      {overlay === 'model-connection' && <SettingsDialog section="model" toConnect onClose={close} />}
      <ImportDrop />
      <Toasts />
    </OverlayContext>
  );
}
