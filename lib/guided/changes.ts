/** What an edit sets, read by code from the user's own words. */
import { LIMITS } from '../limits';
import type { Todo } from '../todos/schema';
import { priorityIn } from './filter';
import type { Guide } from './guide';
import { readNewDate } from './new-date';
import type { Change, Intent } from './requests';
import { literal } from './sql';
import { blanked, clausesOf, closedUp, hiding, undated } from './text';

export interface Edit {
  /** The words that are left to say which to-do is meant. */
  subject: string;
  /** Undefined if the edit cannot be made to this to-do. */
  set: (todo: Todo) => string | undefined;
}

const unquoted = (words: string) =>
  closedUp(words)
    .replace(/(?:,? (?:please|pls|instead)|[吧啊呀])$/i, '')
    .replace(/^["'“‘「](.*)["'”’」]$/, '$1');

function renamed(title: string, to: string, wrong?: string): string | undefined {
  if (!wrong) return to;
  const at = title.toLowerCase().indexOf(wrong.toLowerCase());
  return at < 0 ? undefined : title.slice(0, at) + to + title.slice(at + wrong.length);
}

function readRewording(intent: 'rename' | 'note' | 'tag', text: string, guide: Guide): Edit | undefined {
  const groups = guide.cues[intent].map((form) => form.exec(text)?.groups).find(Boolean);
  const to = unquoted(groups?.to ?? '');
  if (!groups || !to) return undefined;
  const wrong = groups.wrong && unquoted(groups.wrong);
  const subject = [groups.from, wrong, groups.rest].filter(Boolean).join(' ');

  if (intent === 'note')
    return { subject, set: ({ notes }) => `notes = ${literal(notes ? `${notes}\n${to}` : to)}` };
  if (intent === 'tag') {
    // Only adding a tag is read.
    if (to.length > LIMITS.tagCharacters || guide.cues.intents.delete?.test(text)) return undefined;
    return { subject, set: () => `tags = array_append(array_remove(tags, ${literal(to)}), ${literal(to)})` };
  }
  // "Change it to Friday", or "to urgent", gives no new name.
  if (
    closedUp(undated(to, guide)) !== to ||
    /^\d+$/.test(to) ||
    priorityIn(to, guide) ||
    guide.cues.intents.reopen?.test(to) ||
    guide.cues.filters.done.test(to)
  )
    return undefined;
  return {
    subject,
    set({ title }) {
      const changed = renamed(title, to, wrong);
      return changed && `title = ${literal(changed)}`;
    },
  };
}

/** The kind of change that the words spell out, if any. */
export function changeIn(text: string, subject: Todo | undefined, guide: Guide): Change | undefined {
  const { intents, denies, renames } = guide.cues;
  const mayBeDone = subject?.done ?? !readNewDate(text, guide);
  if (intents.reopen?.test(text) ? mayBeDone : subject?.done && denies.test(text)) return 'reopen';
  const kinds: Change[] = renames.test(text) ? ['rename'] : ['note', 'tag', 'move', 'priority', 'rename'];
  return kinds.find((kind) => readEdit(kind, text, guide));
}

/** Undefined when the words do not say what to set. A delete sets nothing. */
export function readEdit(intent: Intent, text: string, guide: Guide): Edit | undefined {
  const level = priorityIn(text, guide);
  const priority = level && `priority = ${literal(level)}`;
  const plain = level ? blanked(hiding(text, guide.cues.intents.priority as RegExp)) : text;
  if (intent === 'move') {
    // "To Thursday, and make it high priority" is two changes. In "move the urgent ones" it says which.
    const [first = '', ...more] = clausesOf(text, guide);
    const isSecond = !priorityIn(first, guide) && more.some((clause) => priorityIn(clause, guide));
    const moved = readNewDate(isSecond ? plain : text, guide);
    if (!moved || !isSecond) return moved;
    return { ...moved, set: (todo) => moved.set(todo)?.concat(`, ${priority}`) };
  }
  if (intent === 'rename' || intent === 'note' || intent === 'tag') return readRewording(intent, text, guide);
  if (intent !== 'priority') return { subject: text, set: () => `done = ${intent === 'done'}` };
  return priority ? { subject: plain, set: () => priority } : undefined;
}
