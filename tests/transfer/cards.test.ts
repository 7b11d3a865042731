import { expect, test } from 'vitest';
import { cardBlocks } from '@/lib/transfer/export/cards';
import { OUTPUTS } from '@/lib/transfer/export/schema/outputs';
import { sampleTrip } from '../support/trip';

const trip = { ...sampleTrip(), id: crypto.randomUUID(), updatedAt: '2027-01-01T00:00:00.000Z' };

test('a trip’s card passes validation whole, and is written out day by day', () => {
  const output = OUTPUTS['tool-travel'].parse({ status: 'planned', trip });
  expect(output).toEqual({ status: 'planned', trip });
  const markdown = cardBlocks({ type: 'tool-travel', output }, 'en').join('\n');
  for (const { date } of trip.days) expect(markdown).toContain(`- ${date}`);
});

test('a source that is no web address is refused', () => {
  const sources = [{ title: 'A', url: 'javascript:void(0)', text: '' }];
  const { error } = OUTPUTS['tool-wikipedia'].safeParse({
    status: 'found',
    outside: true,
    sources,
    pictures: [],
  });
  expect(error?.issues[0].path).toEqual(['sources', 0, 'url']);
});
