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

export async function weather(
  { text, evidence }: CommandOf<'weather'>,
  context: Context,
): Promise<Answer | undefined> {
  const { owner, language, signal } = context;
  const grammar = GRAMMARS[language];
  const { date, days, rest } = takeDays(text, context);
  const announced = grammar.place?.exec(rest)?.groups?.place;
  const named = announced && without(announced, grammar.weatherWords) ? announced : undefined;
  const left = without(named ? rest.replace(named, ' ') : rest, grammar.weatherWords);
  const leads = !named && NAME.test(left) && (!grammar.place || rest.startsWith(left));
  const understood = !left || leads;
  if (!understood && evidence === 'hint') return undefined;

  const place = leads ? left : named;
  const input = { ...(place && { place }), ...(date && { date, days }) };
  const output = await getWeather({ ...owner, language }, input, signal);
  if (output.status === 'unanswerable' && evidence === 'hint' && place) return undefined;
  return {
    sure: understood && output.status !== 'unanswerable',
    call: { tool: 'weather', input, output },
    text: word(
      context,
      output.status === 'ok' ? 'forecast' : asksForPlace(output) ? 'whichPlace' : 'noForecast',
    ),
  };
}

/** "Weather for where?" "Paris": the same days, for that place. Words that name no place are no answer. */
export async function weatherThere(context: Context): Promise<Answer | undefined> {
  const { owner, language, request, signal } = context;
  if (request.length > LONGEST_PLACE) return undefined;
  const asked = await lastCall(context);
  if (asked?.type !== 'tool-weather' || !asksForPlace(asked.output as WeatherOutput | undefined))
    return undefined;
  const place = bareWords(request, language).replace(/^(?:(?:in|for) |在)/i, '');
  const input = { ...(asked.input as WeatherInput), place };
  const output = await getWeather({ ...owner, language }, input, signal);
  if (asksForPlace(output)) return undefined;
  const sure = output.status === 'ok';
  return {
    sure,
    call: { tool: 'weather', input, output },
    text: word(context, sure ? 'forecast' : 'noForecast'),
  };
}
