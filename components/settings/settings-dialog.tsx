import { clsx } from 'clsx';
import {
  ArrowDownUp,
  Bell,
  Brain,
  CircleUser,
  KeyRound,
  Plug,
  SlidersHorizontal,
  UserPlus,
} from 'lucide-react';
import { useState } from 'react';
import { useTranslations } from 'use-intl';
import { AccountSection } from '../accounts/account-section';
import { InvitationsSection, TokensSection } from '../accounts/secret-sections';
import { useViewer } from '../providers';
import { TransferSection } from '../transfer/transfer-section';
import { Dialog } from '../ui/dialog';
import { GeneralSection } from './general-section';
import { MemorySection } from './memory-section';
import { ModelSection } from './model-section';
import { RemindersSection } from './reminders-section';

const SECTIONS = [
  { name: 'general', Icon: SlidersHorizontal, Section: GeneralSection },
  { name: 'model', Icon: Plug, Section: ModelSection },
  { name: 'reminders', Icon: Bell, Section: RemindersSection },
  { name: 'memory', Icon: Brain, Section: MemorySection },
  { name: 'transfer', Icon: ArrowDownUp, Section: TransferSection },
  { name: 'account', Icon: CircleUser, Section: AccountSection, needs: 'account' },
  { name: 'tokens', Icon: KeyRound, Section: TokensSection, needs: 'account' },
  { name: 'invitations', Icon: UserPlus, Section: InvitationsSection, needs: 'admin' },
] as const;

interface Props {
  section?: (typeof SECTIONS)[number]['name'];
  /** At the form that connects a model. */
  toConnect?: boolean;
  onClose: () => void;
}

export function SettingsDialog({ section = 'general', ...props }: Props) {
  const t = useTranslations('settings');
  const [open, setOpen] = useState(section);
  const { accounts, user } = useViewer();
  const has = { account: accounts, admin: accounts && user?.admin };
  const sections = SECTIONS.filter((each) => !('needs' in each) || has[each.needs]);
  return (
    <Dialog title={t('title')} onClose={props.onClose} wide tall>
      <div className="flex flex-col gap-4 sm:flex-row sm:gap-6">
        <nav
          aria-label={t('title')}
          className="flex shrink-0 flex-wrap gap-1 sm:sticky sm:top-0 sm:-ml-3 sm:w-44 sm:flex-col sm:self-start"
        >
          {sections.map(({ name, Icon }) => (
            <button
              key={name}
              type="button"
              aria-current={name === open}
              data-autofocus={name === section || undefined}
              onClick={() => setOpen(name)}
              className={clsx(
                'flex h-9 items-center gap-2 rounded-lg px-3 text-sm -outline-offset-2! pointer-coarse:h-11',
                name === open ? 'bg-hover font-medium' : 'text-muted hover:text-ink',
              )}
            >
              <Icon size={16} />
              {t(name)}
            </button>
          ))}
        </nav>
        {/* All stay mounted, so that a look at another section loses no half-filled form. */}
        {sections.map(({ name, Section }) => (
          <section key={name} aria-label={t(name)} hidden={name !== open} className="min-w-0 grow">
            <Section {...props} />
          </section>
        ))}
      </div>
    </Dialog>
  );
}
