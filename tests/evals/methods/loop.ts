import { randomUUID } from 'node:crypto';
import { namedFile } from '@/lib/built-in/choice';
import { runJob } from '@/lib/built-in/runtime/supervisor';
import { config } from '@/lib/config';
import { chatCompletions } from '../../support/model-wire';
import { startServer } from '../../support/server';
import type { Method } from '../attempt';
import { errand } from './errand';

const MAX_TOKENS = 256;

/** Tools and their results, in the notation that SmolLM3 and Qwen3 were trained on. */
function linesOf({ messages, tools = [] }) {
  const offer = `\n\nYou may call these functions:\n<tools>\n${tools.map((tool) => JSON.stringify(tool.function)).join('\n')}\n</tools>\nTo call one, reply with <tool_call>{"name": …, "arguments": {…}}</tool_call>`;
  return messages.map(({ role, content, tool_calls: calls = [] }) => {
    if (role === 'tool') return { role: 'user', text: `<tool_response>\n${content}\n</tool_response>` };
    const printed = calls.map(
      ({ function: call }) =>
        `<tool_call>${JSON.stringify({ name: call.name, arguments: JSON.parse(call.arguments) })}</tool_call>`,
    );
    return { role, text: [content, ...printed, role === 'system' && tools.length > 0 ? offer : ''].join('') };
  });
}

/** The tool loop on the built-in model, which is served to it as a local server would, with its prompts cached. */
export const toolLoop: Method = {
  appliesTo: () => true,
  async attempt(testCase) {
    const files = namedFile();
    if (!files) throw new Error('The loop method needs --model-file.');
    const server = await startServer(async ({ body: json, response }) => {
      const body = JSON.parse(json);
      let text = '';
      const input = { lines: linesOf(body), maxTokens: MAX_TOKENS };
      await runJob('write', input, { files, user: '', onText: (more) => (text += more) });
      const answer = { id: randomUUID(), text, reasoning: undefined, calls: [] };
      if (!body.stream) return chatCompletions.whole(answer, body);
      const { opening, closing } = chatCompletions.stream(answer, body);
      const events = [...opening, ...closing].map((event) =>
        typeof event === 'string' ? event : JSON.stringify(event),
      );
      response.writeHead(200, { 'content-type': 'text/event-stream' });
      response.end(events.map((event) => `data: ${event}\n\n`).join(''));
    });
    const { modelFile, guided, baseUrl, model } = config();
    Object.assign(config(), {
      modelFile: undefined,
      guided: 'off',
      baseUrl: `${server.origin}/v1`,
      model: files.name,
    });
    try {
      return await errand.attempt(testCase);
    } finally {
      Object.assign(config(), { modelFile, guided, baseUrl, model });
      await server.close();
    }
  },
};
