import type { ErrorCode } from '../errors';
import { currencyNamed } from '../travel/currency';
import { latestTrip } from '../travel/store';
import { travelWithProgress } from '../travel/travel';
import type { TravelInput, TravelOutput } from '../travel/trip';
import { type Answer, type Context, word } from './answer';
import { lastCall, LONGEST_PLACE } from './asked';
import { takeWhen } from './dates';
import { bareWords } from './read';
import { TRIP_GRAMMARS } from './trip-grammar';
import { readRevision, readTrip } from './trip-request';

const LONGEST = 400;

const PLACE_ASKED: Partial<Record<ErrorCode, 'destination' | 'origin'>> = {
  trip_destination_missing: 'destination',
  trip_place_not_found: 'destination',
  trip_which_place: 'destination',
  trip_origin_not_found: 'origin',
  trip_which_origin: 'origin',
};

/** "Which day does it start?" "Friday": the answer completes the request that was asked about. */
async function answerToQuestion(text: string, context: Context): Promise<TravelInput | undefined> {
  const asked = await lastCall(context);
  const output = asked?.type === 'tool-travel' ? (asked.output as TravelOutput | undefined) : undefined;
  if (output?.status !== 'unanswerable') return undefined;
  const input = asked?.input as TravelInput;
  const { code, message } = output.error;
  if (code === 'trip_which_stop') return { ...input, drop: text };
  if (code === 'trip_which_currency') {
    const currency = currencyNamed(text, context.owner);
    return currency ? { ...input, currency } : undefined;
  }
  const { when, rest } = takeWhen(text, context);
  if (when.date && !rest) return { ...input, startDate: when.date };
  const end = PLACE_ASKED[code];
  // One of the places offered may be longer than a name that is typed.
  if (!end || (text.length > LONGEST_PLACE && !message.includes(text))) return undefined;
  const place = rest.replace(/^(?:(?:from|to) |[从去])|出发$/gi, '');
  return { ...input, [end]: place, startDate: when.date ?? input.startDate };
}

async function readTravel(context: Context, isOtherCommand: boolean): Promise<TravelInput | undefined> {
  const { owner, sessionId, language, request } = context;
  if (request.length > LONGEST) return undefined;
  const text = bareWords(request, language);
  if (TRIP_GRAMMARS[language].plan.test(text) && !/\b(?:reminder|to-?do|task)\b/i.test(text))
    return readTrip(text, context);
  const revision = readRevision(text, context);
  if (revision) return (await latestTrip(owner.id, sessionId)) && revision;
  return isOtherCommand ? undefined : answerToQuestion(text, context);
}

/** Plans or revises a trip. `isOtherCommand` says that the words can also be read as something else. */
export async function trip(context: Context, isOtherCommand: boolean): Promise<Answer | undefined> {
  const input = await readTravel(context, isOtherCommand);
  return input && travel(input, context, isOtherCommand);
}

export async function travel(
  input: TravelInput,
  context: Context,
  isOtherCommand = false,
): Promise<Answer | undefined> {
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
