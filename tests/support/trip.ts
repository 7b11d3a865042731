import type { Plan } from '@/lib/travel/store';
import type { Hotel, Journey, Price, Source, Spot, Stop } from '@/lib/travel/trip';
import type { Language } from '@/messages/catalogue';

const DATES = ['2031-04-11', '2031-04-12', '2031-04-13'] as const;

const price = (amount: number, source: Source, per: Price['per'] = 'person', currency = 'CNY'): Price => ({
  text: `${currency === 'CNY' ? '¥' : '€'}${amount}`,
  money: { amount, currency },
  per,
  source,
  checkedAt: '2031-04-01T02:30:00.000Z',
});

const stop = (kind: Stop['kind'], spot: Spot | null, start: string, end: string, km?: number): Stop => ({
  kind,
  spot,
  start,
  end,
  travel: km
    ? { km, minutes: Math.round(km < 2 ? km * 14 : 10 + km * 3), mode: km < 2 ? 'walk' : 'ride' }
    : null,
});

/** Three made-up days in Hangzhou from Tokyo, with one of everything: a failed source, an unknown price, a failed check. */
export function sampleTrip(language: Language = 'en', pictures = 'https://pictures.example'): Plan {
  const say = (en: string, zh: string) => (language === 'zh' ? zh : en);
  const spot = (id: string, name: string, north: number, east: number, more: Partial<Spot> = {}): Spot => ({
    id,
    kind: 'sight',
    name,
    latitude: 30.25 + north / 1000,
    longitude: 120.15 + east / 1000,
    description: null,
    url: `https://guide.example/${id}`,
    picture: `${pictures}/${id}.jpg`,
    indoor: false,
    hours: null,
    price: null,
    source: 'wikivoyage',
    ...more,
  });
  const garden = spot('garden', say('Heron Garden', '白鹭园'), 2, -12, {
    description: say(
      'A walled garden of ponds, rockeries and zigzag bridges, laid out by a silk merchant. Come early, before the tour groups, and take tea in the pavilion by the water.',
      '一位丝绸商人修建的园林，池塘、假山与九曲桥错落其间。建议赶在旅行团之前入园，在临水的亭子里喝一杯茶（另收费），再慢慢走到湖边。',
    ),
    hours: '08:00-17:00',
    price: price(40, 'wikivoyage'),
  });
  const pagoda = spot('pagoda', say('Evening Bell Pagoda', '晚钟塔'), -18, -4, { source: 'wikipedia' });
  const museum = spot('museum', say('Museum of Fans', '扇子博物馆'), 20, 8, {
    description: say('Six centuries of painted fans in a former mill.', '旧厂房里陈列着六百年来的扇面。'),
    indoor: true,
    hours: 'Tu-Su 09:00-16:30',
    price: price(0, 'wikivoyage'),
  });
  const library = spot('library', say('Old Library', '藏书楼'), 26, 14, { indoor: true, picture: null });
  const terraces = spot('terraces', say('Tea Terraces', '梯田茶园'), -30, -40);
  const food = { kind: 'food', indoor: true, picture: null } as const;
  const noodles = spot('noodles', say('Willow Noodle House', '柳下面馆'), -4, -6, {
    ...food,
    price: price(35, 'wikivoyage'),
  });
  const kitchen = spot('kitchen', say('Lakeside Kitchen', '湖畔小厨'), -10, 6, {
    ...food,
    source: 'overpass',
  });

  const tokyo = { name: say('Tokyo Narita', '东京成田'), timeZone: 'Asia/Tokyo' };
  const hangzhou = { name: say('Hangzhou Xiaoshan', '杭州萧山'), timeZone: 'Asia/Shanghai' };
  const flight = { mode: 'flight', transfers: 0, estimated: false, source: 'kiwi' } as const;
  const out: Journey = {
    ...flight,
    id: 'out',
    minutes: 210,
    services: ['ZZ 101'],
    price: price(1280, 'kiwi'),
    url: 'https://flights.example/out',
    from: { ...tokyo, date: DATES[0], time: '08:30' },
    to: { ...hangzhou, date: DATES[0], time: '11:00' },
  };
  const back: Journey = {
    ...flight,
    id: 'back',
    minutes: 180,
    services: ['ZZ 102'],
    price: null,
    url: null,
    from: { ...hangzhou, date: DATES[2], time: '17:10' },
    to: { ...tokyo, date: DATES[2], time: '21:10' },
  };
  const hotel: Hotel = {
    id: 'osmanthus',
    name: say('Osmanthus Court Hotel', '桂花庭酒店'),
    at: { latitude: 30.252, longitude: 120.16 },
    stars: 4,
    rating: 8.9,
    price: price(164, 'trivago', 'party', 'EUR'),
    url: 'https://hotels.example/osmanthus',
    picture: `${pictures}/hotel.jpg`,
    source: 'trivago',
  };
  const inn: Hotel = {
    ...hotel,
    id: 'inn',
    name: say('Canal Inn', '运河客栈'),
    stars: null,
    rating: null,
    price: null,
    picture: null,
  };

  return {
    title: say('3 days in Hangzhou', '杭州 3 日游'),
    wish: {
      destination: {
        name: say('Hangzhou', '杭州'),
        region: say('Zhejiang', '浙江'),
        country: say('China', '中国'),
        countryCode: 'CN',
        latitude: 30.25,
        longitude: 120.15,
        timeZone: hangzhou.timeZone,
      },
      origin: {
        name: say('Tokyo', '东京'),
        region: null,
        country: say('Japan', '日本'),
        countryCode: 'JP',
        latitude: 35.69,
        longitude: 139.69,
        timeZone: tokyo.timeZone,
      },
      startDate: DATES[0],
      days: 3,
      adults: 2,
      budget: { amount: 6000, currency: 'CNY' },
      currency: 'CNY',
      interests: [say('gardens', '园林')],
      pace: 'normal',
      radiusKm: null,
      language,
      units: 'metric',
    },
    gathered: {
      weather: {
        found: [
          { date: DATES[0], kind: 'forecast', code: 1, high: 22, low: 13, rainChance: 10, wet: false },
          { date: DATES[1], kind: 'forecast', code: 63, high: 17, low: 12, rainChance: 85, wet: true },
          { date: DATES[2], kind: 'past', code: null, high: 21, low: 12, rainChance: null, wet: false },
        ],
        notes: [],
      },
      spots: { found: [garden, pagoda, museum, library, terraces, noodles, kitchen], notes: [] },
      trains: {
        found: { out: [], back: [] },
        notes: [
          {
            code: 'service_timeout',
            message: say('Transitous took too long to answer.', 'Transitous 响应超时。'),
          },
        ],
      },
      flights: { found: { out: [out], back: [back] }, notes: [] },
      hotels: { found: [hotel, inn], notes: [] },
    },
    links: [
      { for: 'trains', site: 'Trip.com', url: 'https://trains.example/?from=Tokyo&to=Hangzhou' },
      { for: 'flights', site: 'Google Flights', url: 'https://flights.example/?q=Tokyo%20to%20Hangzhou' },
      { for: 'hotels', site: 'Booking.com', url: 'https://hotels.example/?city=Hangzhou' },
    ],
    revisions: { paces: {}, dropped: [] },
    out,
    back,
    hotel,
    days: [
      [
        stop('lunch', noodles, '12:45', '13:45'),
        stop('sight', garden, '14:00', '15:30', 0.9),
        stop('sight', pagoda, '15:50', '17:20', 2.4),
        stop('dinner', kitchen, '18:00', '19:15', 1.3),
      ],
      [
        stop('sight', library, '09:30', '11:30'),
        stop('lunch', null, '12:00', '13:00'),
        stop('sight', museum, '15:00', '17:00', 0.9),
      ],
      [stop('sight', terraces, '09:30', '11:30'), stop('lunch', null, '12:00', '13:00')],
    ].map((stops, index) => ({ date: DATES[index]!, pace: 'normal', stops })),
    costs: {
      known: [
        { amount: 2710, currency: 'CNY' },
        { amount: 164, currency: 'EUR' },
      ],
      unknown: 5,
    },
    checks: [
      { name: 'overlap', state: 'passed', faults: [] },
      { name: 'repeat', state: 'passed', faults: [] },
      { name: 'arrival', state: 'passed', faults: [] },
      { name: 'distance', state: 'passed', faults: [] },
      { name: 'hours', state: 'failed', faults: [{ date: DATES[1], spot: museum.name }] },
      { name: 'budget', state: 'unknown', faults: [] },
    ],
  };
}
