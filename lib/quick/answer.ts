import type { Language } from '@/messages/catalogue';
import { quickReplies } from '@/messages/quick';
import type { PassagesOutput } from '../documents/document';
import type { Fact } from '../memory/fact';
import type { Choice, StoredMessage } from '../sessions/stored-message';
import type { Owner } from '../settings/schema';
import type { Crud } from '../sql/description';
import type { Outcome } from '../sql/outcome';
import type { Todo } from '../todos/schema';
import { type MessageValues, translate } from '../translate';
import type { TravelInput, TravelOutput } from '../travel/trip';
import type { WeatherInput, WeatherOutput } from '../weather/report';

export type Call =
  | { tool: 'todo'; input: { crud: Crud; request: string }; output: Outcome<Todo> }
  | { tool: 'memory'; input: { crud: Crud; request: string }; output: Outcome<Fact> }
  | { tool: 'weather'; input: WeatherInput; output: WeatherOutput }
  | { tool: 'documents'; input: { query: string }; output: PassagesOutput }
  | { tool: 'travel'; input: TravelInput; output: TravelOutput };

/** What a command is carried out with. */
export interface Context {
  owner: Owner;
  /** Of the message, which need not be the owner's. */
  language: Language;
  request: string;
  sessionId: string;
  turn: string;
  callId: string;
  signal: AbortSignal;
  /** The session before this turn, oldest first. */
  earlier: () => Promise<StoredMessage[]>;
  /** Shows a call that is still at work. Its command must then answer, and be sure. */
  progress: (call: Call) => void;
}

export interface Answer {
  /** An answer that is not sure has changed nothing, so a model may still take the message. */
  sure: boolean;
  call?: Call;
  text: string;
  choices?: Choice[];
}

export const word = (
  { language }: Pick<Context, 'language'>,
  key: keyof typeof quickReplies,
  values?: MessageValues,
): string => translate(quickReplies[key], language, values);
