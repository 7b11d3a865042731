import { Temporal } from 'temporal-polyfill';

// Replies in the shapes of Transitous, 12306, Kiwi.com and trivago. Every timetable, fare and hotel is made up.

const CITIES = [
  ['Shanghai', '上海', 31.2, 121.5, 'Asia/Shanghai', 'SHA'],
  ['Hangzhou', '杭州', 30.3, 120.2, 'Asia/Shanghai', 'HGH'],
  ['Beijing', '北京', 39.9, 116.4, 'Asia/Shanghai', 'PEK'],
  ['Guangzhou', '广州', 23.1, 113.3, 'Asia/Shanghai', 'CAN'],
  ['Tokyo', '東京', 35.7, 139.7, 'Asia/Tokyo', 'HND'],
  ['London', '伦敦', 51.5, -0.1, 'Europe/London', 'LHR'],
  ['Paris', '巴黎', 48.9, 2.3, 'Europe/Paris', 'CDG'],
  ['New York', '纽约', 40.7, -74, 'America/New_York', 'JFK'],
].map(([name, chinese, lat, lon, tz, airport]: [string, string, number, number, string, string]) => ({
  name,
  chinese,
  lat,
  lon,
  tz,
  airport,
}));

const degreesApart = (a, b) => Math.hypot(a.lat - b.lat, a.lon - b.lon);
const cityAt = (lat, lon) => CITIES.find((city) => degreesApart(city, { lat, lon }) < 0.4);
const cityNamed = (text) => CITIES.find(({ name, chinese }) => text === name || text === chinese);
const hhmm = (minutes) =>
  [Math.floor(minutes / 60), minutes % 60].map((part) => String(part).padStart(2, '0')).join(':');

/** A train of 140 minutes each hour, 20 minutes after the search's start. */
export function plan(query) {
  const [from, to] = ['fromPlace', 'toPlace'].map((name) => {
    const [lat, lon] = query.get(name).split(',');
    return cityAt(lat, lon);
  });
  if (!from || !to) return { itineraries: [] };
  const station = ({ name, tz }) => ({ name: `${name} Central`, tz });
  const itineraries = Array.from({ length: 15 }, (_, hour) => {
    const at = (minutes) => Temporal.Instant.from(query.get('time')).add({ hours: hour, minutes }).toString();
    const legs = [
      { mode: 'WALK', from: { name: 'START' }, to: station(from), startTime: at(10), endTime: at(20) },
      {
        mode: 'HIGHSPEED_RAIL',
        from: station(from),
        to: station(to),
        startTime: at(20),
        endTime: at(160),
        displayName: `EX ${100 + hour}`,
      },
      { mode: 'WALK', from: station(to), to: { name: 'END' }, startTime: at(160), endTime: at(170) },
    ];
    return { duration: 9600, startTime: at(10), endTime: at(170), transfers: 0, legs };
  });
  return { itineraries };
}

const STATIONS = [
  ['北京', 'BJP', 'beijing', '北京'],
  ['北京南', 'VNP', 'beijingnan', '北京'],
  ['上海', 'SHH', 'shanghai', '上海'],
  ['上海虹桥', 'AOH', 'shanghaihongqiao', '上海'],
  ['杭州', 'HZH', 'hangzhou', '杭州'],
  ['杭州东', 'HGH', 'hangzhoudong', '杭州'],
  ['广州', 'GZQ', 'guangzhou', '广州'],
  ['宿州', 'OXH', 'suzhou', '宿州'],
  ['苏州', 'SZH', 'suzhou', '苏州'],
];

export const stationList = () =>
  `var station_names ='${STATIONS.map(([name, code, pinyin, city], index) => `@x|${name}|${code}|${pinyin}|x|${index}|0|${city}|||`).join('')}';`;

/** A train each hour from 06:30: an hour and ¥73 nearby, five hours and ¥553 to or from Beijing. */
export function leftTickets(query) {
  const [from, to] = ['from', 'to'].map((end) => {
    const [, , , city] = STATIONS.find(([, code]) => code === query.get(`leftTicketDTO.${end}_station`));
    return STATIONS.findLast((station) => station[3] === city);
  });
  const [minutes, fare] = [from[3], to[3]].includes('北京') ? [300, '05530'] : [60, '00730'];
  const result = Array.from({ length: 16 }, (_, index) => {
    const leaves = 390 + index * 60;
    return Object.assign(Array(56).fill(''), {
      3: `G${101 + index}`,
      6: from[1],
      7: to[1],
      8: hhmm(leaves),
      9: hhmm((leaves + minutes) % 1440),
      10: hhmm(minutes),
      11: 'Y',
      39: `M093000008O${fare}0021O005003000`,
    }).join('|');
  });
  return { status: true, data: { result, map: { [from[1]]: from[0], [to[1]]: to[0] } } };
}

export function flights({ flyFrom, flyTo, departureDate, adults = 1, currency = 'EUR' }) {
  const [from, to] = [flyFrom, flyTo].map(cityNamed);
  const itineraries = (from && to ? ['08:00', '13:00', '18:00'] : []).map((time, index) => {
    const minutes = 60 + Math.round(degreesApart(from, to)) * 5;
    const day = departureDate.split('/').toReversed().join('-');
    const start = Temporal.PlainDateTime.from(`${day}T${time}`).toZonedDateTime(from.tz);
    const hop = {
      from: from.airport,
      to: to.airport,
      departureTime: start.toPlainDateTime().toString(),
      arrivalTime: start.add({ minutes }).withTimeZone(to.tz).toPlainDateTime().toString(),
      durationSeconds: minutes * 60,
    };
    const segments = [
      {
        ...hop,
        fromName: `${from.name} Airport`,
        toName: `${to.name} Airport`,
        flightNumber: `ZZ${10 + index}`,
      },
    ];
    const price = (90 + index * 20) * adults * (currency === 'CNY' ? 8 : 1);
    const bookingUrl = `https://flights.example/${index}`;
    return {
      id: String(index),
      price,
      priceFormatted: `${price} ${currency}`,
      bookingUrl,
      outbound: { ...hop, stops: 0, segments },
      inbound: null,
    };
  });
  return { currency, resultsCount: itineraries.length, itineraries, error: null };
}

export function hotels({ latitude, longitude, arrival, departure, rooms = 1, currency = 'USD' }) {
  const nights = Temporal.PlainDate.from(arrival).until(departure).days;
  const money = new Intl.NumberFormat('en', {
    style: 'currency',
    currency,
    currencyDisplay: 'narrowSymbol',
    maximumFractionDigits: 0,
  });
  const accommodations = ['Willow Court Hotel', 'Lantern Inn', 'The Grand Meridian'].map((name, index) => {
    const nightly = [80, 50, 200][index] * rooms * (currency === 'CNY' ? 6 : 1);
    return {
      accommodation_id: `100-${index}`,
      accommodation_name: name,
      hotel_rating: [4, 3, 5][index],
      review_rating: ['8.7', '8.1', '9.2'][index],
      latitude: latitude + 0.004 * index,
      longitude: longitude - 0.003,
      deals: [nightly + 15, nightly].map((price) => ({
        advertiser: 'Made-up Bookings',
        price_per_night: money.format(price),
        price_per_stay: money.format(price * nights),
        currency,
        deal_url: `https://hotels.example/${index}/${price}`,
      })),
    };
  });
  return { accommodations };
}
