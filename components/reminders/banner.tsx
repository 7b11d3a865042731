import { AlarmClock, Bell, Check, Sunrise, X } from 'lucide-react';
import { useId } from 'react';
import { useLocale, useTranslations } from 'use-intl';
import { wordMinutes } from '@/lib/dates/wording';
import type { Reminder } from '@/lib/reminders/reminder';
import { Button, IconButton } from '../ui/button';
import { LateMark } from './late-mark';

const SNOOZE_MINUTES = [10, 60];

interface Props {
  reminder: Reminder;
  onDone: () => void;
  onSnooze: (minutes: number) => void;
  onDismiss: () => void;
}

export function Banner({ reminder: { kind, title, body, late }, onDone, onSnooze, onDismiss }: Props) {
  const t = useTranslations('reminders');
  const locale = useLocale();
  const heading = useId();
  const Icon = kind === 'digest' ? Sunrise : Bell;
  return (
    <article aria-labelledby={heading} className="flex items-start gap-1 sheet p-2 pl-3 text-sm">
      <Icon size={16} className="mt-2 mr-2 text-accent" />
      <div className="flex min-w-0 grow flex-wrap items-start gap-x-3">
        <div className="min-w-0 grow basis-52 py-1.5 wrap-anywhere">
          <p className="line-clamp-3">
            <span id={heading} className="font-medium">
              {title}
            </span>
            {late && <LateMark />}
          </p>
          {body && <p className="whitespace-pre-line text-muted">{body}</p>}
        </div>
        {kind === 'todo' && (
          <div className="flex flex-wrap">
            <Button className="text-accent" onClick={onDone}>
              <Check size={16} />
              {t('done')}
            </Button>
            <span aria-hidden className="mr-1 ml-3 flex items-center text-muted">
              <AlarmClock size={16} className="sm:hidden" />
              <span className="max-sm:hidden">{t('snooze')}</span>
            </span>
            {SNOOZE_MINUTES.map((minutes) => {
              const duration = wordMinutes(minutes, locale);
              const label = t('snoozeFor', { duration });
              return (
                <Button
                  key={minutes}
                  variant="quiet"
                  className="px-2! text-ink!"
                  aria-label={label}
                  title={label}
                  onClick={() => onSnooze(minutes)}
                >
                  {duration}
                </Button>
              );
            })}
          </div>
        )}
      </div>
      <IconButton
        icon={X}
        label={t('dismiss')}
        className="pointer-coarse:-mt-1.5 pointer-coarse:-mr-1.5"
        onClick={onDismiss}
      />
    </article>
  );
}
