import { isToolUIPart } from 'ai';
import type { StoredMessage } from '../sessions/stored-message';
import { textOf } from '../sessions/stored-message';
import { latestTrip } from '../travel/store';
import { travelWithProgress } from '../travel/travel';
import type { TravelInput, TravelOutput } from '../travel/trip';
import { type Answer, type Context, word } from './answer';
import { takeWhen } from './dates';
import { bareWords } from './read';
import { TRIP_GRAMMARS } from './trip-grammar';
import { readRevision, readTrip } from './trip-request';

const LONGEST = 400;

/** "Which day does it start?" "Friday": the answer completes the request that was asked about. */
function answerToQuestion(text: string, earlier: StoredMessage[], context: Context): TravelInput | undefined {
  const asked = earlier
    .findLast((message) => message.role === 'assistant' && textOf(message))
    ?.parts.findLast(isToolUIPart);
  const output = asked?.type === 'tool-travel' ? (asked.output as TravelOutput | undefined) : undefined;
  if (output?.status !== 'unanswerable') return undefined;
  const input = asked?.input as TravelInput;
  if (output.error.code === 'trip_which_stop') return { ...input, drop: text };
  const { when, rest } = takeWhen(text, context);
  if (when.date && !rest) return { ...input, startDate: when.date };
  const needsPlace = /place|destination/.test(output.error.code) && text.length <= 40;
  return needsPlace ? { ...input, destination: rest, startDate: when.date ?? input.startDate } : undefined;
}

async function readTravel(context: Context, isOtherCommand: boolean): Promise<TravelInput | undefined> {
  const { owner, sessionId, language, request } = context;
  if (request.length > LONGEST) return undefined;
  const text = bareWords(request, language);
  if (TRIP_GRAMMARS[language].plan.test(text) && !/\b(?:reminder|to-?do|task)\b/i.test(text))
    return readTrip(text, context);
  const revision = readRevision(text, context);
  if (revision) return (await latestTrip(owner.id, sessionId)) && revision;
  return isOtherCommand ? undefined : answerToQuestion(text, await context.earlier(), context);
}

/** Plans or revises a trip. `isOtherCommand` says that the words can also be read as something else. */
export async function trip(context: Context, isOtherCommand: boolean): Promise<Answer | undefined> {
  const input = await readTravel(context, isOtherCommand);
  if (!input) return undefined;
  const { owner, language, sessionId, turn, signal } = context;
  for await (const output of travelWithProgress(
    { owner: { ...owner, language }, input, where: { sessionId, turn } },
    signal,
  )) {
    const call = { tool: 'travel', input, output } as const;
    if (output.status === 'planning') context.progress(call);
    // "Remove milk" names no stop, so it is about a to-do.
    else if (isOtherCommand && output.status === 'unanswerable' && output.error.code === 'trip_no_such_stop')
      break;
    else
      return {
        sure: output.status !== 'unanswerable' || !input.revise,
        call,
        text: word(context, 'trip', { status: output.status }),
      };
  }
  return undefined;
}
