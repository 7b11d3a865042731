/** How Errand's calendars name a to-do, and the rest of its series where that stands apart. */
import type { Todo } from '../todos/schema';

const SERIES_END = '-series@errand';

/** The time is in it because numbers start at 1 for every user of every Errand. */
export const uidOf = ({ id, createdAt }: Todo, isSeries: boolean) =>
  `todo-${id}-${Date.parse(createdAt)}${isSeries ? SERIES_END : '@errand'}`;

export const namesSeries = (uid = '') => uid.includes(SERIES_END);
