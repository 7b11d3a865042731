import { expect, test } from 'vitest';
import { isSight } from '@/lib/travel/sources/kinds';

test.each([
  ['Forbidden City', 'Imperial palace complex in Beijing, China', true],
  ['Railway Museum', 'Museum in Xihu District', true],
  ['High Line', 'Linear park in New York City', true],
  ['西湖风景名胜区', '', true],
  ['岳王庙', '位于杭州市西湖区的祠庙', true],
  ['Hyde Park Corner', 'London Underground station', false],
  ['Temple University', 'Public university in Philadelphia', false],
  ['Lake Street station', '', false],
  ['2016 G20 Hangzhou summit', '', false],
  ['Alibaba', 'Chinese technology company', false],
  ['西湖区 (杭州市)', '', false],
  ['浙江大学', '', false],
])('%s (%s) is a sight: %s', (title, description, sight) => {
  expect(isSight(title, description)).toBe(sight);
});
