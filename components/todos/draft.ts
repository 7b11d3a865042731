import type { Todo, TodoPatch } from '@/lib/todos/schema';

/** A to-do as its form holds it: all text, and empty where a field is not set. */
export function toDraft(todo: Todo) {
  return {
    title: todo.title,
    notes: todo.notes ?? '',
    priority: todo.priority as string,
    tags: todo.tags.join(', '),
    dueDate: todo.dueDate ?? '',
    dueTime: todo.dueTime ?? '',
    timeZone: todo.timeZone ?? '',
    repeat: todo.repeat ?? '',
    remindBefore: todo.remindBefore?.toString() ?? '',
  };
}

export type Draft = ReturnType<typeof toDraft>;

/** Only what the user touched, so that saving keeps whatever the chat changed while the form was open. */
export function toPatch(todo: Todo, draft: Draft): TodoPatch {
  const tags = draft.tags.split(/[,，、]/).map((tag) => tag.trim().replace(/^#/, ''));
  const fields = {
    title: draft.title.trim(),
    notes: draft.notes || null,
    priority: draft.priority as Todo['priority'],
    tags: [...new Set(tags.filter(Boolean))],
    dueDate: draft.dueDate || null,
    dueTime: draft.dueTime || null,
    timeZone: draft.timeZone || null,
    repeat:
      draft.repeat
        .trim()
        .toUpperCase()
        .replace(/^RRULE:/, '') || null,
    remindBefore: draft.remindBefore ? Number(draft.remindBefore) : null,
  } satisfies TodoPatch;

  const original = toDraft(todo);
  const touched = (key: string) => draft[key as keyof Draft] !== original[key as keyof Draft];
  const patch: TodoPatch = Object.fromEntries(Object.entries(fields).filter(([key]) => touched(key)));
  // A new rule starts a new series. Moving one occurrence does not.
  if (touched('repeat')) patch.repeatStart = fields.repeat && fields.dueDate;
  return patch;
}
