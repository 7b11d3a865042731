/** A button sends a message that says all that it means, so nothing is kept between a question and its answer. */
import { guidedCommands } from '@/messages/guided';
import type { Choice, StoredMessage } from '../sessions/stored-message';
import type { Todo } from '../todos/schema';
import { translate } from '../translate';
import type { Guide } from './guide';
import { byWords } from './likeness';
import type { Intent, Request } from './requests';
import { dueOf, line } from './wording';

type Command = keyof typeof guidedCommands;

const COMMAND = /^(?<verb>[^#:：]{1,20}?)(?<ids>(?: ?#\d{1,9})*)(?:[:：] ?(?<text>.+))?$/s;

/** Such as "Move #4: an hour later". */
export function commandFor(intent: Intent, ids: number[], words: string, { language }: Guide): string {
  const verb = translate(guidedCommands[intent as Command], language);
  const needsWords = !['done', 'reopen', 'delete', 'forget'].includes(intent);
  return (
    [verb, ...ids.map((id) => `#${id}`)].join(' ') +
    (needsWords ? `${language === 'zh' ? '：' : ': '}${words}` : '')
  );
}

export function readButton(message: string): Pick<Request, 'intent' | 'ids' | 'text'> | undefined {
  const { verb, ids = '', text } = COMMAND.exec(message)?.groups ?? {};
  const [intent] =
    Object.entries(guidedCommands).find(([, verbs]) => Object.values<string>(verbs).includes(verb ?? '')) ??
    [];
  if (!intent || !(intent === 'remember' ? text : ids)) return undefined;
  return { intent: intent as Command, ids: ids.match(/\d+/g)?.map(Number) ?? [], text: text ?? message };
}

export function buttonFor({ intent, text, shared }: Request, todos: Todo[], guide: Guide): Choice {
  const [first] = todos;
  const message = commandFor(
    intent,
    todos.map(({ id }) => id),
    shared ? `${text}, ${shared}` : text,
    guide,
  );
  return first && todos.length === 1
    ? { label: first.title, detail: dueOf(first, guide), message }
    : { label: line(guide, 'allOfThem', { count: todos.length }), message };
}

/** A typed "yes" or "the second one" presses a button of the last reply. Null is a "no". */
export function pressed(
  message: string,
  last: StoredMessage | undefined,
  { cues }: Guide,
): string | null | undefined {
  const choices = last?.metadata?.choices ?? [];
  if (choices.length === 0) return undefined;
  if (cues.no.test(message)) return null;
  if (choices.length === 1 && cues.yes.test(message)) return choices[0]?.message;
  const place = cues.ordinals.findIndex((nth) => !/[\p{L}\d]/u.test(message.replace(nth, '')));
  const named = choices.filter(({ label }) => {
    const { shared, extra } = byWords(message, label);
    return shared.length > 0 && extra.length === 0;
  });
  // "The one for Daniel" picks, but "delete Daniel's" is a request of its own.
  const isPick =
    choices.length > 1 &&
    named.length === 1 &&
    ![...Object.values(cues.intents), cues.question].some((cue) => cue.test(message));
  return (choices[place] ?? (isPick ? named[0] : undefined))?.message;
}
