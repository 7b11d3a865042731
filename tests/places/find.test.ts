import { expect, test } from 'vitest';
import { findPlace } from '@/lib/places/find';
import { surroundings } from '@/lib/places/place';
import { useOpenMeteo } from '../weather/service';

const service = useOpenMeteo();

async function find(text, language: 'en' | 'zh' = 'en') {
  const place = await findPlace(text, { language });
  return place && [place.name, ...surroundings(place)].join(', ');
}

test.each([
  ['北京市, 中国', ['北京', '北京市', '中国北京']],
  [
    '杭州, 浙江, 中国',
    [
      '杭州',
      '杭州市',
      '浙江杭州',
      '浙江省杭州市',
      '中国浙江省杭州',
      '杭州，浙江',
      '浙江 杭州',
      '杭州, China',
    ],
  ],
  ['杭州, 四川, 中国', ['四川杭州']],
  ['安吉县, 浙江, 中国', ['安吉', '安吉县']],
  ['安吉, 广西壮族自治区, 中国', ['广西安吉']],
  ['東京, 东京都, 日本', ['东京', '日本东京']],
  ['Beijing, China', ['beijing']],
  ['Hangzhou, Zhejiang, China', ['Hangzhou, Zhejiang Province, China']],
  ['Paris, Île-de-France, France', ['Paris', ' PARIS  france ', 'Paris, ile de france']],
  [
    'Paris, Texas, United States',
    ['Paris, Texas', 'Paris TX', 'Paris (Texas)', 'Paris, TX, U.S.A.', 'Paris TX, USA'],
  ],
  ['Portland, Oregon, United States', ['Portland', 'Portland, OR']],
  ['Portland, Maine, United States', ['Portland ME', 'Portland Maine', 'portland maine united states']],
  ['Cambridge, England, United Kingdom', ['Cambridge, UK', 'Cambridge England']],
  ['London, Ontario, Canada', ['London ON']],
  ['New York, United States', ['New York', 'New York NY']],
])('finds %s', async (expected, texts) => {
  for (const text of texts) expect(await find(text), text).toBe(expected);
});

test.each([
  'Paris, Narnia',
  'Paris Germany',
  'Paris, Texas, France',
  'Paris, NY',
  '广东杭州',
  'Xyzzy',
  ',',
  '',
  '杭'.repeat(500),
])('finds nothing rather than another place (%#)', async (text) => expect(await find(text)).toBeNull());

test('gives a Chinese reader the Chinese name', async () => {
  expect(await find('Portland ME', 'zh')).toBe('波特兰, 缅因州, 美国');
});

test('asks once for a well-known city, and remembers it', async () => {
  await find('杭州');
  await find('杭州');
  expect(service.requests.map((url) => url.searchParams.get('language'))).toEqual(['zh']);
});

test('lets the service narrow a name with too many namesakes', async () => {
  service.overrides['/v1/search'] = ({ results }) => ({
    results: results.length > 1 ? Array(100).fill(results[1]) : results,
  });
  expect(await find('Portland, Maine')).toBe('Portland, Maine, United States');
});

test.each([400, () => ({ error: true, reason: 'Broken' })])(
  'a failed service is not “no such place”',
  async (failure) => {
    service.overrides['/v1/search'] = failure;
    await expect(find('Paris')).rejects.toThrow('Open-Meteo');
  },
);

test('a loose match by the service does not drop the region', async () => {
  const paris = { name: 'Paris', latitude: 49, longitude: 2, country_code: 'FR' };
  service.overrides['/v1/search'] = () => ({ results: [paris] });
  expect(await find('Paris TX')).toBeNull();
  expect([await find('Paris France'), await find('Paris City')]).toEqual(['Paris', 'Paris']);
});
