import { isToolUIPart } from 'ai';
import { textOf } from '../sessions/stored-message';
import type { Context } from './answer';

/** The call that ended the last reply. If its card asked a question, this message may be the answer. */
export const lastCall = async ({ earlier }: Context) =>
  (await earlier())
    .findLast((message) => message.role === 'assistant' && textOf(message))
    ?.parts.findLast(isToolUIPart);

export const LONGEST_PLACE = 40;
