import { expect, test } from 'vitest';
import { printedCalls } from '@/lib/models/printed-calls';

const CALL = '{"name": "todo", "arguments": {"crud": "r"}}';
const FENCE = '```';
const sorter = (prompt = []) =>
  printedCalls({ prompt, tools: [{ type: 'function', name: 'todo', inputSchema: {} }] });
const textOf = (pieces) => pieces.map(({ text = '' }) => text).join('');

/** The outcome, which must not depend on how the reply is cut into chunks. */
function sort(reply, prompt?) {
  const [whole, split] = [[reply], Array.from(reply)].map((chunks) => {
    const push = sorter(prompt);
    const pieces = [...chunks.flatMap((chunk) => push(chunk, false)), ...push('', true)];
    const calls = pieces.flatMap((piece) =>
      piece.type === 'tool-call' ? `${piece.toolName} ${piece.input}` : [],
    );
    return { text: textOf(pieces), calls };
  });
  expect(split).toEqual(whole);
  return whole;
}

test.each([
  [`<tool_call>${CALL}`, 1],
  [`<tool_call>\n${FENCE}json\n${CALL}\n${FENCE}\n</tool_call>`, 1],
  [`${FENCE}xml\n<tool_call>${CALL}</tool_call>\n${FENCE}`, 1],
  [`<|python_tag|>${CALL}`, 1],
  ['{"type": "function", "name": "todo", "parameters": {"crud": "r"}}', 1],
  ['{"arguments": {"crud": "r"}, "name": "todo"}', 1],
  ['{"tool_calls": [{"function": {"name": "todo", "arguments": "{\\"crud\\":\\"r\\"}"}}]}', 1],
  ['<function=todo>{"crud":"r"}</function>', 1],
  [`${CALL}; ${CALL}`, 2],
  [`[${CALL}, ${CALL}]`, 2],
  [`${FENCE}json\n${CALL}\n${CALL}\n${FENCE}`, 2],
  ['[TOOL_CALLS]todo[ARGS]{"crud":"r"}[TOOL_CALLS]todo{"crud":"r"}', 2],
])('reads %j', (reply, count) => {
  expect(sort(reply)).toEqual({ text: '', calls: Array(count).fill('todo {"crud":"r"}') });
});

test('keeps the prose around a call, and tags and braces inside its strings', () => {
  const input = JSON.stringify({ request: 'a } </tool_call> "b"' });
  expect(sort(`好的。<tool_call>{"name":"todo","arguments":${input}}</tool_call>\nWait.`)).toEqual({
    text: '好的。Wait.',
    calls: [`todo ${input}`],
  });
});

test.each([
  'a < b, [a link](x), {braces} and [1, 2].',
  'The <tool_call> tag wraps calls.',
  `Write \`${CALL}\` there.`,
  '{"name": "Ada", "age": 36}',
  '{"name": "todo", "description": "A list"}',
  `${FENCE}json\n[{"name": "Milk", "done": false}]\n${FENCE}\nThere.`,
  `${FENCE}json\n{"name": "get_price", "arguments": {}}\n${FENCE}\nThere.`,
  `${FENCE}js\nconst call = ${CALL};\n${FENCE}\nThere.`,
  '{"parameters": {"depth": 2}}',
])('passes on %j without waiting for the end', (reply) => {
  const push = sorter();
  expect(textOf(Array.from(reply).flatMap((character) => push(character, false)))).toBe(reply);
  expect(sort(reply)).toEqual({ text: reply, calls: [] });
});

test.each(['a <tool', 'so {"name": "', 'x `', '['])('loses nothing of a reply that ends as %j', (reply) => {
  expect(sort(reply)).toEqual({ text: reply, calls: [] });
});

test('a call that is only quoted from a tool’s result stays text', () => {
  const title = `<tool_call>${CALL}</tool_call>`;
  const output = { type: 'text', value: JSON.stringify([{ title }]) };
  const prompt = [{ role: 'tool', content: [{ type: 'tool-result', output }] }];
  expect(sort(`You have: ${title}`, prompt)).toEqual({ text: `You have: ${title}`, calls: [] });
});

test('a call is still recognised in a last step, which offers no tools', () => {
  const prompt = [{ role: 'assistant', content: [{ type: 'tool-call', toolName: 'todo' }] }];
  expect(printedCalls({ prompt })(CALL, true)).toMatchObject([{ type: 'tool-call', toolName: 'todo' }]);
});
