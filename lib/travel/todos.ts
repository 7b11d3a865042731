import { Temporal } from 'temporal-polyfill';
import { db } from '@/db/client';
import { todos } from '@/db/schema/todos';
import { trips } from '@/db/schema/trips';
import { planning } from '@/messages/planning';
import type { Change } from '../changes/change';
import { getChanges } from '../changes/receipts';
import { type Proposal, recordChange, whileWriting } from '../changes/record';
import { nowIn } from '../dates/now';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import { clip } from '../text/clip';
import type { NewTodo, Todo } from '../todos/schema';
import { type MessageValues, translate } from '../translate';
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

function todosFor(owner: Owner, trip: Trip): NewTodo[] {
  const { origin, destination, startDate, days } = trip.wish;
  const say = (key: keyof typeof planning, values?: MessageValues) =>
    translate(planning[key], owner.language, values);
  const today = nowIn(owner.timeZone).toPlainDate().toString();
  const shifted = (by: number) => Temporal.PlainDate.from(startDate).add({ days: by }).toString();
  const notBeforeToday = (date: string) => (date < today ? today : date);
  const links = (...kinds: SearchLink['for'][]) =>
    trip.links
      .filter((link) => kinds.includes(link.for))
      .map(({ url }) => url)
      .join('\n');
  const booking = (title: string, notes: string) => ({
    title,
    notes,
    dueDate: notBeforeToday(shifted(-BOOK_DAYS_AHEAD)),
  });

  function journey(chosen: Journey | null, from: string, to: string, date: string) {
    if (!chosen) return booking(say('bookTravel', { from, to, date }), links('trains', 'flights'));
    const values = {
      mode: chosen.mode,
      services: chosen.services.join(' + '),
      from: chosen.from.name,
      to: chosen.to.name,
      date: chosen.from.date,
      time: chosen.from.time,
    };
    return booking(say('bookJourney', values), chosen.url ?? links(`${chosen.mode}s`));
  }

  const hotel = trip.hotel?.name ?? say('aHotel', { place: destination.name });
  const all = [
    ...(origin
      ? [
          journey(trip.out, origin.name, destination.name, startDate),
          journey(trip.back, destination.name, origin.name, shifted(days - 1)),
        ]
      : []),
    ...(days > 1
      ? [
          booking(
            say('bookHotel', { hotel, date: startDate, nights: days - 1 }),
            trip.hotel?.url ?? links('hotels'),
          ),
        ]
      : []),
    {
      title: say('pack', { place: destination.name }),
      notes: packingList(trip)
        .map((item) => say(item))
        .join('\n'),
      dueDate: notBeforeToday(shifted(-1)),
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
