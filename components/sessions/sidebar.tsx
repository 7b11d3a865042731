import { Files, Keyboard, Luggage, Search, Settings, SquarePen } from 'lucide-react';
import { memo } from 'react';
import { useTranslations } from 'use-intl';
import { useModifierName } from '../shell/keys';
import { useOverlay } from '../shell/overlay';
import { PageLink } from '../shell/page';
import { Wordmark } from '../shell/wordmark';
import { IconButton } from '../ui/button';
import { useSessionId } from './address';
import { useDayName } from './day';
import { SessionLink } from './session-link';
import { SessionPages } from './session-pages';
import { SessionRow } from './session-row';

const ITEM =
  'flex h-9 grow items-center gap-2.5 rounded-lg px-2.5 text-sm transition-colors hover:bg-hover pointer-coarse:h-11 [&>svg]:text-muted';

export const Sidebar = memo(function Sidebar() {
  const t = useTranslations();
  const show = useOverlay();
  const dayName = useDayName();
  const currentId = useSessionId();
  const modifier = useModifierName();
  return (
    <>
      <div className="flex h-14 shrink-0 items-center px-4">
        <Wordmark />
      </div>
      <div className="grid px-2 pb-2">
        <SessionLink sessionId={null} className={ITEM}>
          <SquarePen size={16} />
          {t('sessions.new')}
        </SessionLink>
        <button type="button" className={ITEM} onClick={() => show('search')}>
          <Search size={16} />
          {t('sessions.search')}
          <kbd aria-hidden className="ml-auto font-sans text-xs text-muted pointer-coarse:hidden">
            {modifier} K
          </kbd>
        </button>
        <PageLink href="/trips" className={ITEM}>
          <Luggage size={16} />
          {t('trips.title')}
        </PageLink>
        <PageLink href="/documents" className={ITEM}>
          <Files size={16} />
          {t('documents.title')}
        </PageLink>
      </div>
      <nav
        aria-label={t('sessions.title')}
        className="min-h-0 grow overflow-y-auto overscroll-contain px-2 pb-2"
      >
        <SessionPages empty={t('sessions.empty')}>
          {(session, previous) => {
            const day = dayName(session.updatedAt);
            return (
              <>
                {(!previous || dayName(previous.updatedAt) !== day) && (
                  <h2 className="px-2.5 pt-4 pb-1 text-xs font-medium text-muted">{day}</h2>
                )}
                <SessionRow session={session} current={session.id === currentId} />
              </>
            );
          }}
        </SessionPages>
      </nav>
      <div className="flex items-center gap-1 p-2">
        <button type="button" className={ITEM} onClick={() => show('settings')}>
          <Settings size={16} />
          {t('chat.settings')}
        </button>
        <IconButton
          icon={Keyboard}
          label={t('chat.keys')}
          className="pointer-coarse:hidden"
          onClick={() => show('keys')}
        />
      </div>
    </>
  );
});
