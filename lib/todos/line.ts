import { withWeekday } from '../dates/calendar-note';
import { quote } from '../sql/summary';
import type { Todo } from './schema';

/** A to-do as a model reads it: `#7 "Call Mum" due Fri 2027-01-08 15:00`. */
export function todoLine(todo: Todo): string {
  return [
    `#${todo.id}`,
    quote(todo.title),
    todo.dueDate && `due ${withWeekday(todo.dueDate)}`,
    todo.dueTime,
    todo.timeZone,
    todo.done && 'done',
    todo.priority !== 'normal' && `${todo.priority} priority`,
    todo.tags.length > 0 && `tags ${quote(todo.tags)}`,
    todo.repeat && `repeats ${quote(todo.repeat)}`,
    todo.remindBefore && `reminds ${todo.remindBefore} min before`,
    todo.notes && `notes ${quote(todo.notes)}`,
  ]
    .filter(Boolean)
    .join(' ');
}
