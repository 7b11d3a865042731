import type { Language } from '@/messages/catalogue';
import { quickReplies } from '@/messages/quick';
import type { Choice, StoredMessage } from '../sessions/stored-message';
import type { Owner } from '../settings/schema';
import type { Crud } from '../sql/description';
import type { Outcome } from '../sql/outcome';
import type { Todo } from '../todos/schema';
import { type MessageValues, translate } from '../translate';
import type { WeatherInput, WeatherOutput } from '../weather/report';

/** What a command is carried out with. */
export interface Context {
  owner: Owner;
  /** Of the message, which need not be the owner's. */
  language: Language;
  request: string;
  turn: string;
  callId: string;
  signal: AbortSignal;
  /** The session before this turn, oldest first. */
  earlier: () => Promise<StoredMessage[]>;
}

export interface Answer {
  /** An answer that is not sure has changed nothing, so a model may still take the message. */
  sure: boolean;
  call?:
    | { tool: 'todo'; input: { crud: Crud; request: string }; output: Outcome<Todo> }
    | { tool: 'weather'; input: WeatherInput; output: WeatherOutput };
  text: string;
  choices?: Choice[];
}

export const word = (
  { language }: Pick<Context, 'language'>,
  key: keyof typeof quickReplies,
  values?: MessageValues,
): string => translate(quickReplies[key], language, values);
