import { ListTodo, PanelLeft, SquarePen } from 'lucide-react';
import { useTranslations } from 'use-intl';
import { openSession } from '../sessions/address';
import { IconButton } from '../ui/button';
import { useOverlay } from './overlay';
import { Wordmark } from './wordmark';

/** Reaches the columns that a narrow screen has no room for. */
export function TopBar() {
  const t = useTranslations();
  const show = useOverlay();
  return (
    <header className="box-content flex h-12 shrink-0 items-center gap-1 border-b px-2 pt-[env(safe-area-inset-top)] xl:hidden">
      <IconButton
        icon={PanelLeft}
        label={t('sessions.title')}
        aria-controls="left-column"
        onClick={() => show('sessions')}
      />
      <Wordmark />
      <IconButton
        icon={SquarePen}
        label={t('sessions.new')}
        className="ml-auto"
        onClick={() => openSession(null)}
      />
      <IconButton
        icon={ListTodo}
        label={t('chat.todos')}
        aria-controls="right-column"
        className="lg:hidden"
        onClick={() => show('todos')}
      />
    </header>
  );
}
