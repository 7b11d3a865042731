import { useEffect, useState } from 'react';
import { useTranslations } from 'use-intl';
import { useSettings } from '../providers';
import { Button } from '../ui/button';
import { Banner } from './banner';
import { useActive } from './use-active';
import { startWorker } from './worker';

const SHOWN_AT_FIRST = 2;

/** Above the conversation, not over it, so that a reminder can wait there without hiding anything. */
export function Banners() {
  const t = useTranslations('reminders');
  const { language } = useSettings();
  const { reminders, answersTo } = useActive();
  const [expanded, setExpanded] = useState(false);
  const more = reminders.length - SHOWN_AT_FIRST;
  if (expanded && more <= 0) setExpanded(false);

  // Where there can be no worker, Settings says why.
  useEffect(() => void startWorker(language).catch(() => {}), [language]);

  return (
    <>
      {/* Always there, as screen readers announce only what is added to a region that they already know. */}
      <div aria-live="polite" className="sr-only">
        {reminders.map(({ id, title }) => (
          <p key={id}>{t('announce', { title })}</p>
        ))}
      </div>
      {reminders.length > 0 && (
        <section
          aria-label={t('title')}
          className="mx-auto grid w-full max-w-3xl shrink-0 gap-1 px-3 pt-3 pb-1 sm:px-6"
        >
          <div className="grid max-h-[40dvh] gap-2 overflow-y-auto">
            {(expanded ? reminders : reminders.slice(0, SHOWN_AT_FIRST)).map((reminder) => (
              <Banner key={reminder.id} reminder={reminder} {...answersTo(reminder)} />
            ))}
          </div>
          {more > 0 && (
            <Button variant="quiet" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
              {expanded ? t('fewer') : t('more', { count: more })}
            </Button>
          )}
        </section>
      )}
    </>
  );
}
