import { useLocale, useTranslations } from 'use-intl';
import type { Change } from '@/lib/changes/change';
import { wordRepeat } from '@/lib/dates/repeat-wording';
import { wordMinutes } from '@/lib/dates/wording';
import type { Todo } from '@/lib/todos/schema';

type Row = Change<Todo>['rows'][number];

function kindOfRow({ before, after }: Row) {
  if (!before) return 'added';
  if (!after) return 'deleted';
  if (before.done === after.done) return 'changed';
  return after.done ? 'completed' : 'reopened';
}

/** The to-dos that a change added only because it completed the one before them in a series. */
export function nextOnesIn({ rows }: Change<Todo>): Todo[] {
  const completed = rows.filter((row) => kindOfRow(row) === 'completed');
  return rows.flatMap(({ before, after: next }) =>
    !before && next?.repeat && completed.some(({ after }) => after?.title === next.title) ? [next] : [],
  );
}

/** The one verb that is true of every row that was asked for. */
export function kindOf(change: Change<Todo>): string {
  const nextOnes = nextOnesIn(change);
  const [first, ...rest] = change.rows
    .filter(({ after }) => !after || !nextOnes.includes(after))
    .map(kindOfRow);
  return first && rest.every((kind) => kind === first) ? first : 'changed';
}

export function useScheduleWords() {
  const t = useTranslations('todos');
  const say = useTranslations('repeats');
  const locale = useLocale();
  return {
    repeat: (rule: string): string => wordRepeat(rule, locale, say),
    reminder: (minutes: number): string =>
      minutes === 0 ? t('onTime') : t('before', { duration: wordMinutes(minutes, locale) }),
  };
}
