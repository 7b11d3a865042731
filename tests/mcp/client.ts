import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { expect, onTestFinished } from 'vitest';

/** The official client. Having listed the tools, it checks each result against the tool's output schema. */
export async function connect({ origin }, headers = {}) {
  const client = new Client({ name: 'test', version: '1' });
  onTestFinished(() => client.close());
  await client.connect(
    new StreamableHTTPClientTransport(new URL('/api/mcp', origin), { requestInit: { headers } }),
  );
  const { tools } = await client.listTools();
  const send = async (name, input) =>
    JSON.parse(JSON.stringify(await client.callTool({ name, arguments: input })));
  return {
    tools,
    call: async (name, input = {}) => {
      const { isError, content, structuredContent } = await send(name, input);
      expect(isError, content[0].text).toBeUndefined();
      expect(JSON.parse(content[0].text)).toEqual(structuredContent);
      return structuredContent;
    },
    refusal: async (name, input) => {
      const { isError, content } = await send(name, input);
      expect(isError).toBe(true);
      return content[0].text;
    },
  };
}
