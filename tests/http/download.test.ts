import { expect, test } from 'vitest';
import { download } from '@/lib/http/download';

test.each([
  ['杭州.pdf', '_.pdf', '%E6%9D%AD%E5%B7%9E.pdf'],
  ['../a"\r\nb.ics', 'a b.ics', 'a%20b.ics'],
  ["Xi'an (2)\ud800.pdf", 'Xi_an (2).pdf', 'Xi%27an%20%282%29.pdf'],
  ['???.pdf', 'download.pdf', 'download.pdf'],
  [`${'a'.repeat(500)}.pdf`, `${'a'.repeat(80)}.pdf`, `${'a'.repeat(80)}.pdf`],
])('any title makes a safe file name (%#)', (name, ascii, encoded) => {
  expect(download('', { name, type: 'text/plain' }).headers.get('content-disposition')).toBe(
    `attachment; filename="${ascii}"; filename*=UTF-8''${encoded}`,
  );
});
