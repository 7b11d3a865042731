import { expect, test } from 'vitest';
import { oddsOf } from '@/lib/built-in/runtime/choose';

/** Answers are strings of one-letter tokens, and `chances` gives each token's odds after a prefix. */
async function choose(answers, chances) {
  const asked = [];
  const odds = await oddsOf(
    answers.map((answer) => answer.split('')),
    async (after, wanted) => {
      asked.push(after.join(''));
      return new Map(wanted.map((token) => [token, Math.log(chances[after.join('')][token])]));
    },
  );
  return { odds: odds.map((each) => Number(each.toFixed(2))), asked };
}

test('the model runs only where the answers part, and only allowed tokens count', async () => {
  expect(await choose(['qqaxx', 'qqbyy'], { qq: { a: 0.3, b: 0.1 } })).toEqual({
    odds: [0.75, 0.25],
    asked: ['qq'],
  });
});

test('an answer wins that is likelier as a whole than the one whose first token leads', async () => {
  const { odds } = await choose(['ax', 'ay', 'bx', 'by'], {
    '': { a: 0.6, b: 0.4 },
    a: { x: 0.5, y: 0.5 },
    b: { x: 0.9, y: 0.1 },
  });
  expect(odds).toEqual([0.3, 0.3, 0.36, 0.04]);
});

test('a single answer needs no model, and twins give their odds to the first', async () => {
  expect(await choose(['ab'], {})).toEqual({ odds: [1], asked: [] });
  expect((await choose(['ab', 'ab'], {})).odds).toEqual([1, 0]);
});
