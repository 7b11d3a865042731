import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { decodeText } from '@/lib/text/decode';

const CHINESE = [
  '买牛奶',
  '标题,日期\n交房租,2027-01-05',
  '押金为两个月的租金，退租后十四天内退还。'.repeat(9),
];
const WESTERN = [
  'Café',
  'title,notes\nCall Zoë,“5 €” – naïve',
  'Müller fährt über die Brücke',
  'Réserver le dîner à Orléans',
];

test.each([...CHINESE, ...WESTERN, '🙂'])('reads %j in Unicode, and drops the byte order mark', (text) => {
  expect(decodeText(Buffer.from(text))).toBe(text);
  for (const encoding of ['utf8', 'utf16le', 'utf16be'])
    expect(decodeText(iconv.encode(text, encoding, { addBOM: true })), encoding).toBe(text);
});

test.each(CHINESE)('reads %j in GB18030', (text) => {
  expect(decodeText(iconv.encode(text, 'gb18030'))).toBe(text);
});

test.each(WESTERN)('reads %j in Windows-1252', (text) => {
  expect(decodeText(iconv.encode(text, 'windows-1252'))).toBe(text);
});
