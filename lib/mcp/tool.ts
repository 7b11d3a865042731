import type { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import type { CallToolResult, ToolAnnotations } from '@modelcontextprotocol/sdk/types.js';
import type { z } from 'zod';
import { type Problem, toProblem } from '../errors';
import type { Owner } from '../settings/schema';

interface Asker {
  owner: Owner;
  signal: AbortSignal;
}

interface Definition<Input, Output> {
  description: string;
  annotations: ToolAnnotations;
  input: z.ZodType<Input>;
  output: z.ZodType<Output>;
  run: (input: Input, asker: Asker) => Promise<NoInfer<Output> | { error: Problem }>;
}

const failure = ({ message }: Problem): CallToolResult => ({
  isError: true,
  content: [{ type: 'text', text: message }],
});

/** The result is sent as text too, for clients that read no structured content. */
const success = (result: object): CallToolResult => ({
  structuredContent: { ...result },
  content: [{ type: 'text', text: JSON.stringify(result) }],
});

/** Gives the way to add the tool to a server. Left to the SDK, an unexpected error's own words would reach the client. */
export function mcpTool<Input, Output extends object>(
  name: string,
  { input, output, run, ...about }: Definition<Input, Output>,
) {
  const schemas: Record<'inputSchema' | 'outputSchema', z.ZodType> = {
    inputSchema: input,
    outputSchema: output,
  };
  return (server: McpServer, asker: Asker): void => {
    server.registerTool(name, { ...about, ...schemas }, async (given) => {
      try {
        const result = await run(given as Input, asker);
        return 'error' in result ? failure(result.error) : success(result);
      } catch (error) {
        asker.signal.throwIfAborted();
        return failure(toProblem(error, asker.owner.language));
      }
    });
  };
}
