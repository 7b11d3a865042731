import { db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { trips } from '@/db/schema/trips';
import { planning } from '@/messages/planning';
import type { Change } from '../changes/change';
import { getChanges } from '../changes/receipts';
import { type Proposal, recordChange, whileWriting } from '../changes/record';
import { nowIn } from '../dates/now';
import { calendarDay, localeOf, wordClock } from '../dates/wording';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import { clip } from '../text/clip';
import type { NewTodo, Todo } from '../todos/schema';
import { type MessageValues, translate } from '../translate';
import { trainLinksHome } from './links';
import { addDays } from './schedule/time';
import type { Way } from './sources/offer';
import { lastDay } from './stay';
import { getTrip, isOwnTrip } from './store';
import type { Journey, SearchLink, Trip } from './trip';

/** Far enough ahead for a choice of seats, and within the two weeks in which Chinese trains are on sale. */
const BOOK_DAYS_AHEAD = 14;

function packingList({ wish, gathered }: Trip): (keyof typeof planning)[] {
  const weather = gathered.weather.found;
  const [cold, hot] = wish.units === 'metric' ? [8, 27] : [46, 80];
  const needed = {
    basics: true,
    passport: wish.origin !== null && wish.origin.countryCode !== wish.destination.countryCode,
    umbrella: weather.some(({ wet }) => wet),
    coat: weather.some(({ low }) => low !== null && low < cold),
    sunscreen: weather.some(({ high }) => high !== null && high > hot),
  };
  return (Object.keys(needed) as (keyof typeof needed)[]).filter((item) => needed[item]);
}

const addresses = (links: SearchLink[], ...kinds: SearchLink['for'][]) =>
  links
    .filter((link) => kinds.includes(link.for))
    .map(({ url }) => url)
    .join('\n');

function todosFor(owner: Owner, trip: Trip): NewTodo[] {
  const { origin, destination, startDate, days } = trip.wish;
  const say = (key: keyof typeof planning, values?: MessageValues) =>
    translate(planning[key], owner.language, values);
  const today = nowIn(owner.timeZone).toPlainDate().toString();
  const locale = localeOf(owner);
  const day = (date: string) => calendarDay(date, today, locale);
  const notBeforeToday = (date: string) => (date < today ? today : date);
  const booking = (title: string, notes: string, date = startDate) => ({
    title,
    notes,
    dueDate: notBeforeToday(addDays(date, -BOOK_DAYS_AHEAD)),
  });

  function journey(chosen: Journey | null, { from, to, date }: Way, links: SearchLink[]) {
    // Elsewhere both ways are booked together, but a Chinese train home goes on sale later.
    const bookFor =
      from.countryCode === 'CN' && to.countryCode === 'CN' && chosen?.mode !== 'flight' ? date : startDate;
    if (!chosen) {
      const title = say('bookTravel', { from: from.name, to: to.name, date: day(date) });
      return booking(title, addresses(links, 'trains', 'flights'), bookFor);
    }
    const values = {
      mode: chosen.mode,
      services: chosen.services.join(' + '),
      from: chosen.from.name,
      to: chosen.to.name,
      date: day(chosen.from.date),
      time: wordClock({ dueDate: chosen.from.date, dueTime: chosen.from.time, timeZone: null }, locale),
    };
    return booking(say('bookJourney', values), chosen.url ?? addresses(links, `${chosen.mode}s`), bookFor);
  }

  const hotel = trip.hotel?.name ?? say('aHotel', { place: destination.name });
  const linksHome = [...trainLinksHome(trip.wish), ...trip.links.filter((link) => link.for === 'flights')];
  const all = [
    ...(origin
      ? [
          journey(trip.out, { from: origin, to: destination, date: startDate }, trip.links),
          journey(trip.back, { from: destination, to: origin, date: lastDay(trip.wish) }, linksHome),
        ]
      : []),
    ...(days > 1
      ? [
          booking(
            say('bookHotel', { hotel, date: day(startDate), nights: days - 1 }),
            trip.hotel?.url ?? addresses(trip.links, 'hotels'),
          ),
        ]
      : []),
    {
      title: say('pack', { place: destination.name }),
      notes: packingList(trip)
        .map((item) => say(item))
        .join('\n'),
      dueDate: notBeforeToday(addDays(startDate, -1)),
    },
  ];
  return all.map((todo) => ({
    ...todo,
    title: clip(todo.title, LIMITS.titleCharacters),
    notes: todo.notes.slice(0, LIMITS.notesCharacters),
    tags: [say('tag')],
  }));
}

/** The booking and packing to-dos, as one change. Asked again, it gives the same change, unless that was undone. */
export function addTripTodos(owner: Owner, id: string, proposal?: Proposal): Promise<Change<Todo> | null> {
  return whileWriting(owner, async () => {
    const trip = await getTrip(owner.id, id);
    const [row] = await db
      .select({ todosChange: trips.todosChange })
      .from(trips)
      .where(isOwnTrip(owner.id, id));
    const [earlier] = await getChanges(owner.id, row?.todosChange ? [row.todosChange] : []);
    if (earlier?.status === 'applied' && !earlier.expired) return earlier as Change<Todo>;

    const change = await recordChange<Todo>(
      owner,
      'todos',
      () => db.insert(todos).values(todosFor(owner, trip)),
      proposal,
    );
    await db.update(trips).set({ todosChange: change?.id }).where(isOwnTrip(owner.id, id));
    return change;
  });
}
