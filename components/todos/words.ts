import { useLocale, useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { readRepeat, wordMinutes } from '@/lib/dates/wording';
import type { Todo } from '@/lib/todos/schema';

function kindOfRow({ before, after }: Change<Todo>['rows'][number]) {
  if (!before) return 'added';
  if (!after) return 'deleted';
  if (before.done === after.done) return 'changed';
  return after.done ? 'completed' : 'reopened';
}

/** The one verb that is true of every row. */
export function kindOf({ rows }: Change<Todo>): string {
  const [first, ...rest] = rows.map(kindOfRow);
  return first && rest.every((kind) => kind === first) ? first : 'changed';
}

export function useScheduleWords() {
  const t = useTranslations('todos');
  const locale = useLocale();
  return {
    repeat(rule: string): string {
      const plain = readRepeat(rule, locale);
      if (!plain) return rule;
      if (plain.frequency === 'WEEKDAYS') return t('weekdays');
      const every = t('every', plain);
      return plain.days ? t('everyOn', { every, days: plain.days }) : every;
    },
    reminder: (minutes: number): string =>
      minutes === 0 ? t('onTime') : t('before', { duration: wordMinutes(minutes, locale) }),
  };
}
