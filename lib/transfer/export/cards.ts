import type { Language } from '@/messages/catalogue';
/** What a tool's card says, as blocks of Markdown. */
import { transferTexts } from '@/messages/transfer-texts';
import { weather } from '@/messages/weather';
import type { Fact } from '../../memory/fact';
import type { Outcome } from '../../sql/outcome';
import type { Todo } from '../../todos/schema';
import { translate } from '../../translate';
import { link, list, table } from '../../travel/export/markup';
import { dotted, wordingFor } from '../../travel/export/wording';
import type { Trip } from '../../travel/trip';
import { conditionOf, UNITS } from '../../weather/conditions';
import type { WeatherReport } from '../../weather/report';
import { text } from './markdown';
import type { Card } from './schema/outputs';

function rowLine(row: Todo | Fact): string {
  if ('text' in row) return text(row.text);
  const { title, dueDate, dueTime, timeZone, repeat, tags, priority, notes, done } = row;
  const due = [dueDate, dueTime, timeZone].filter(Boolean).join(' ');
  const marks = { high: '!', normal: '', low: '↓' };
  return dotted(
    `${done ? '☑' : '☐'} ${text(title)}`,
    due,
    repeat,
    marks[priority],
    ...tags.map((tag) => text(`#${tag}`)),
    notes && text(notes),
  );
}

function receipt(outcome: Outcome<Todo | Fact>, language: Language): string[] {
  const say = (key: keyof typeof transferTexts, count = 0) =>
    translate(transferTexts[key], language, { count });
  if (outcome.status === 'failed') return [text(outcome.error)];
  if (outcome.status === 'unchanged') return [say('unchanged')];
  if (outcome.status === 'read') {
    const { items, rows } = outcome;
    if (items?.length) return [list(items.map(rowLine))];
    if (!rows[0]) return [say('nothingFound')];
    const cell = (value: unknown) => text(typeof value === 'string' ? value : JSON.stringify(value ?? null));
    return [
      table(
        Object.keys(rows[0]).map(text),
        rows.map((row) => Object.values(row).map(cell)),
      ),
    ];
  }
  const { status, rowCount, rows } = outcome.change;
  const lines = rows.map(({ before, after }) =>
    [before && `~~${rowLine(before)}~~`, after && rowLine(after)].filter(Boolean).join(' → '),
  );
  return [`**${say(status, rowCount)}**`, list(lines)];
}

function forecast({ place, days, asked, units }: WeatherReport, language: Language): string[] {
  const degrees = (value: number | null) => (value === null ? '?' : Math.round(value));
  const lines = days
    .filter(({ date }) => date >= asked.first && date <= asked.last)
    .map(({ date, code, low, high, rainChance }) =>
      dotted(
        date,
        translate(weather[conditionOf(code)], language),
        `${degrees(low)} – ${degrees(high)}${UNITS[units].temperature}`,
        rainChance !== null && `☂ ${rainChance}%`,
      ),
    );
  return [`**${text(place.name)}**`, list(lines), link('Open-Meteo', 'https://open-meteo.com/')];
}

function itinerary({ title, wish, out, back, hotel, days }: Trip): string[] {
  const { service, journeyLines, labelled, stopName, price } = wordingFor(wish);
  const journeys = [out, back].flatMap((journey) =>
    journey ? dotted(service(journey), ...journeyLines(journey)) : [],
  );
  const stay = hotel ? [dotted(labelled('hotel', hotel.name), price(hotel.price))] : [];
  const plans = days.map(({ date, stops }) =>
    dotted(date, ...stops.map((stop) => `${stop.start} ${text(stopName(stop))}`)),
  );
  return [`**${text(title)}**`, list([...[...journeys, ...stay].map(text), ...plans])];
}

export function cardBlocks({ type, output }: Card, language: Language): string[] {
  if ('error' in output)
    return [text(typeof output.error === 'string' ? output.error : output.error.message)];
  const nothing = [translate(transferTexts.nothingFound, language)];
  switch (type) {
    case 'tool-todo':
    case 'tool-trip_todos':
    case 'tool-memory':
      return receipt(output, language);
    case 'tool-weather':
      return forecast(output, language);
    case 'tool-travel':
      return 'trip' in output ? itinerary(output.trip) : [];
    case 'tool-wikipedia':
    case 'tool-web_search':
      return 'sources' in output ? [list(output.sources.map(({ title, url }) => link(title, url)))] : nothing;
    case 'tool-documents':
    case 'tool-read_document':
      return output.status === 'found'
        ? [list(output.passages.map((found) => `**${text(found.name)}** ${text(found.text)}`))]
        : nothing;
    case 'tool-write_document':
    case 'tool-make_pdf':
      return [translate(transferTexts.saved, language, { name: text(output.document.name) })];
    case 'tool-delegate':
      return 'text' in output ? [output.text] : [];
    case 'tool-plan':
      return [
        list(
          output.steps.map(({ state, task, result }) =>
            dotted(`${state === 'done' ? '☑' : '☐'} ${text(task)}`, result && text(result)),
          ),
        ),
      ];
    default:
      return [];
  }
}
