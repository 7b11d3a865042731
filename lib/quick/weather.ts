import type { WeatherInput, WeatherOutput } from '../weather/report';
import { getWeather } from '../weather/weather';
import { type Answer, type Context, word } from './answer';
import { lastCall, LONGEST_PLACE } from './asked';
import type { CommandOf } from './command';
import { takeDays, without } from './dates';
import { bareWords, GRAMMARS } from './read';

/** Words that are left over may be a place ("Paris weather"), if they are few enough to be a name. */
const NAME = /^(?:\p{Script=Han}{2,10}|[^\s\p{Script=Han}]+(?: \S+)?)$/u;

const asksForPlace = (output?: WeatherOutput) =>
  output?.status === 'unanswerable' && ['place_missing', 'place_not_found'].includes(output.error.code);

export async function forecast(input: WeatherInput, context: Context) {
  const { owner, language, signal } = context;
  const output = await getWeather({ ...owner, language }, input, signal);
  const key = output.status === 'ok' ? 'forecast' : asksForPlace(output) ? 'whichPlace' : 'noForecast';
  return { call: { tool: 'weather', input, output } as const, text: word(context, key) };
}

export async function weather(
  { text, evidence }: CommandOf<'weather'>,
  context: Context,
): Promise<Answer | undefined> {
  const grammar = GRAMMARS[context.language];
  const { date, days, rest } = takeDays(text, context);
  const announced = grammar.place?.exec(rest)?.groups?.place;
  const named = announced && without(announced, grammar.weatherWords) ? announced : undefined;
  const left = without(named ? rest.replace(named, ' ') : rest, grammar.weatherWords);
  const leads = !named && NAME.test(left) && (!grammar.place || rest.startsWith(left));
  const understood = !left || leads;
  if (!understood && evidence === 'hint') return undefined;

  const place = leads ? left : named;
  const answer = await forecast({ ...(place && { place }), ...(date && { date, days }) }, context);
  const answerable = answer.call.output.status !== 'unanswerable';
  if (!answerable && evidence === 'hint' && place) return undefined;
  return { ...answer, sure: understood && answerable };
}

/** "Weather for where?" "Paris": the same days, for that place. Words that name no place are no answer. */
export async function weatherThere(context: Context): Promise<Answer | undefined> {
  const { language, request } = context;
  if (request.length > LONGEST_PLACE) return undefined;
  const asked = await lastCall(context);
  if (asked?.type !== 'tool-weather' || !asksForPlace(asked.output as WeatherOutput | undefined))
    return undefined;
  const place = bareWords(request, language).replace(/^(?:(?:in|for) |在)/i, '');
  const answer = await forecast({ ...(asked.input as WeatherInput), place }, context);
  const { output } = answer.call;
  return asksForPlace(output) ? undefined : { ...answer, sure: output.status === 'ok' };
}
