/** China Railway has no API: these are its website's own requests. They are made rarely, and a refusal is not retried. */
import { z } from 'zod';
import { clock } from '../../clock';
import { nowIn } from '../../dates/now';
import { AppError } from '../../errors';
import { callService, fetchJson, withQuery } from '../../http/client';
import { originOf } from '../../http/origin';
import type { Journey, Price } from '../trip';
import { onClock, readableList, toCall, type Way } from './offer';
import { parseStations, type Station, stationOf } from './rail-china-stations';

const SERVICE = '12306';
const ZONE = 'Asia/Shanghai';
const DAYS_ON_SALE = 15;
// It refuses by redirecting to an error page, too.
const REQUEST = { service: SERVICE, timeoutMs: 6000, retries: 0, redirects: 0 };

/** What a visit to the search page gives. */
interface Site {
  origin: string;
  stations: Station[];
  cookie: string;
  /** Its last letter changes. */
  path: string;
}

const pathSchema = z.string().regex(/^leftTicket\/\w+$/);
const timeSchema = z.string().regex(/^\d\d:\d\d$/);
const rowSchema = z
  .string()
  .transform((row) => row.split('|'))
  .transform((row) => ({
    train: row[3],
    from: row[6],
    to: row[7],
    leaves: row[8],
    takes: row[10],
    bookable: row[11] === 'Y',
    fares: row[39] ?? '',
  }))
  .pipe(
    z.object({
      train: z.string(),
      from: z.string(),
      to: z.string(),
      leaves: timeSchema,
      takes: timeSchema,
      bookable: z.boolean(),
      fares: z.string(),
    }),
  );
const replySchema = z.union([
  z.object({
    status: z.literal(true),
    data: z.object({ result: readableList(rowSchema), map: z.record(z.string(), z.string()).catch({}) }),
  }),
  z.object({ status: z.literal(false), c_url: pathSchema }),
]);

async function visit(origin: string, signal: AbortSignal): Promise<Site> {
  const get = (path: string, cacheMs: number) => ({
    ...REQUEST,
    url: `${origin}/otn/${path}`,
    signal,
    cacheMs,
  });
  const [stations, page] = await Promise.all([
    callService(get('resources/js/framework/station_name.js', 86_400_000), ({ bytes }) =>
      parseStations(bytes.toString()),
    ),
    callService(get('leftTicket/init', 600_000), ({ bytes, headers }) => ({
      path: pathSchema.parse(/CLeftTicketUrl\s*=\s*['"](.*?)['"]/.exec(bytes.toString())?.[1]),
      cookie: headers
        .getSetCookie()
        .map((cookie) => cookie.split(';')[0])
        .join('; '),
    })),
  ]);
  return { origin, stations, ...page };
}

/** The cheapest seat or berth, preferring one that is not sold out. A count from 3000 up marks standing room. */
function cheapestFare(fares: string): Price | null {
  const seats = [...fares.matchAll(/.(\d{5})(\d{4})/g)]
    .map(([, tenths, left]) => ({ amount: Number(tenths) / 10, left: Number(left) }))
    .filter(({ amount, left }) => amount > 0 && left < 3000)
    .toSorted((a, b) => a.amount - b.amount);
  const amount = (seats.find(({ left }) => left > 0) ?? seats[0])?.amount;
  if (amount === undefined) return null;
  const checkedAt = clock.now().toISOString();
  return {
    text: `¥${amount}`,
    money: { amount, currency: 'CNY' },
    per: 'person',
    source: 'railChina',
    checkedAt,
  };
}

async function ticketsLeft(site: Site, from: Station, to: Station, date: string, signal: AbortSignal) {
  const ask = (path: string) => {
    const url = withQuery(`${site.origin}/otn/${path}`, {
      'leftTicketDTO.train_date': date,
      'leftTicketDTO.from_station': from.code,
      'leftTicketDTO.to_station': to.code,
      purpose_codes: 'ADULT',
    });
    return fetchJson(
      { ...REQUEST, url, headers: { cookie: site.cookie }, signal, cacheMs: 120_000 },
      replySchema,
    );
  };
  const first = await ask(site.path);
  const reply = first.status ? first : await ask(first.c_url);
  if (!reply.status) throw new AppError('search_failed', { service: SERVICE });
  return reply.data;
}

const preferring = <Row>(rows: Row[], wanted: (row: Row) => boolean) =>
  rows.some(wanted) ? rows.filter(wanted) : rows;

async function search(site: Site, way: Way, signal: AbortSignal): Promise<Journey[]> {
  const { date } = way;
  const [from, to] = await Promise.all(
    [way.from, way.to].map((place) => stationOf(place, site.stations, signal)),
  );
  if (!from || !to) return [];
  const { result, map } = await ticketsLeft(site, from, to, date, signal);
  const nameOf = (code: string) =>
    map[code] ?? site.stations.find((station) => station.code === code)?.name ?? code;
  // A suspended train is listed as leaving at 24:00.
  const running = result.filter(({ leaves }) => leaves < '24:00');
  // A city's stations include those of its counties, which can be hours from its centre.
  const central = preferring(
    running,
    (row) => nameOf(row.from).startsWith(from.name) && nameOf(row.to).startsWith(to.name),
  );
  // When none can be booked, the day's sale may not have opened, and the timetable is still of use.
  return preferring(central, ({ bookable }) => bookable).map((row): Journey => {
    const start = onClock(`${date}T${row.leaves}`, ZONE);
    const minutes = Number(row.takes.slice(0, 2)) * 60 + Number(row.takes.slice(3));
    const [fs, ts] = [row.from, row.to].map(
      (code) => `${encodeURIComponent(nameOf(code))},${encodeURIComponent(code)}`,
    );
    return {
      id: `railChina:${date}:${row.train}:${row.from}:${row.to}`,
      mode: 'train',
      from: toCall(nameOf(row.from), start),
      to: toCall(nameOf(row.to), start.add({ minutes })),
      minutes,
      services: [row.train],
      transfers: 0,
      estimated: false,
      price: cheapestFare(row.fares),
      url: `https://kyfw.12306.cn/otn/leftTicket/init?linktypeid=dc&fs=${fs}&ts=${ts}&date=${date}&flag=N,N,Y`,
      source: 'railChina',
    };
  });
}

/** A search for each direction of one trip. They share one visit to the site. */
export function railChinaSearch(signal: AbortSignal): (way: Way) => Promise<Journey[]> {
  let site: Promise<Site> | undefined;
  return async (way) => {
    const origin = originOf('RAIL_CHINA', SERVICE);
    const today = nowIn(ZONE).toPlainDate();
    if (today.until(way.date).days >= DAYS_ON_SALE)
      throw new AppError('trains_not_on_sale', { date: way.date, days: DAYS_ON_SALE });
    site ??= visit(origin, signal);
    return search(await site, way, signal);
  };
}
