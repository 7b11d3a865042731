import { type ChangeEvent, useState } from 'react';
import { useTranslations } from 'use-intl';
import type { Todo } from '@/lib/todos/schema';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { Field, Input, Select, Textarea } from '../ui/field';
import { Notice } from '../ui/notice';
import { useSubmit } from '../ui/use-submit';
import { type Draft, toDraft, toPatch } from './draft';
import { ScheduleFields } from './schedule-fields';
import { useWrites } from './writes';

const PRIORITIES = ['low', 'normal', 'high'] as const;

/** Stays open until the server has taken the edit, so that a refusal loses nothing. */
export function EditDialog({ todo, onClose }: { todo: Todo; onClose: () => void }) {
  const t = useTranslations();
  const { update, remove } = useWrites();
  const [draft, setDraft] = useState(() => toDraft(todo));
  const { pending, failure, onSubmit } = useSubmit(() => update(todo, toPatch(todo, draft)), onClose);

  const set = (fields: Partial<Draft>) => setDraft((current) => ({ ...current, ...fields }));
  const bind = (key: keyof Draft) => ({
    value: draft[key],
    onChange: ({ target }: ChangeEvent<{ value: string }>) => set({ [key]: target.value }),
  });

  return (
    <Dialog title={t('todos.edit')} onClose={onClose}>
      <form className="grid gap-4" onSubmit={onSubmit}>
        <Field label={t('todos.title')}>
          <Input required pattern=".*\S.*" autoComplete="off" data-autofocus {...bind('title')} />
        </Field>
        <Field label={t('todos.notes')}>
          <Textarea rows={2} className="field-sizing-content max-h-48 min-h-16" {...bind('notes')} />
        </Field>
        <div className="grid grid-cols-2 gap-4">
          <Field label={t('todos.tags')}>
            <Input placeholder={t('todos.tagsExample')} autoCapitalize="none" {...bind('tags')} />
          </Field>
          <Field label={t('todos.priority')}>
            <Select {...bind('priority')}>
              {PRIORITIES.map((priority) => (
                <option key={priority} value={priority}>
                  {t(`todos.${priority}`)}
                </option>
              ))}
            </Select>
          </Field>
        </div>
        <ScheduleFields draft={draft} set={set} />
        {failure && <Notice tone="error">{failure}</Notice>}
        <div className="mt-2 flex gap-2">
          <Button
            variant="danger"
            className="mr-auto -ml-3"
            onClick={() => {
              remove(todo);
              onClose();
            }}
          >
            {t('common.delete')}
          </Button>
          <Button onClick={onClose}>{t('common.cancel')}</Button>
          <Button type="submit" variant="primary" aria-disabled={pending}>
            {t('common.save')}
          </Button>
        </div>
      </form>
    </Dialog>
  );
}
