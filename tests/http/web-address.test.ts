import { expect, test } from 'vitest';
import { webAddress } from '@/lib/http/web-address';

test.each([
  ['HTTPS://Inn.example/a b', 'https://inn.example/a%20b'],
  ['http://inn.example', 'http://inn.example/'],
  ['https://guest:word@inn.example/', null],
  ['javascript:void 0', null],
  ['www.inn.example', null],
  [undefined, null],
  [7, null],
])('%s is linked to as %s', (text, address) => {
  expect(webAddress(text)).toBe(address);
});
