import { getWeather } from '../weather/weather';
import { type Answer, type Context, word } from './answer';
import type { CommandOf } from './command';
import { takeDays, without } from './dates';
import { GRAMMARS } from './read';

/** Words that are left over may be a place ("Paris weather"), if they are few enough to be a name. */
const NAME = /^(?:\p{Script=Han}{2,10}|[^\s\p{Script=Han}]+(?: \S+)?)$/u;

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
    text: word(context, output.status === 'ok' ? 'forecast' : 'noForecast'),
  };
}
