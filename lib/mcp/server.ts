import { McpServer } from '@modelcontextprotocol/sdk/server/mcp.js';
import { WebStandardStreamableHTTPServerTransport } from '@modelcontextprotocol/sdk/server/webStandardStreamableHttp.js';
import manifest from '@/package.json';
import { LIMITS } from '../limits';
import type { Owner } from '../settings/schema';
import { TODO_TOOLS } from './todo-tools';
import { WORLD_TOOLS } from './world-tools';

const instructions = ({ timeZone }: Owner) =>
  `The user's to-dos, the weather and trips. Dates and times are in ${timeZone}. ` +
  `Once updates and deletes touch more than ${LIMITS.rowsWithoutApproval} to-dos in ${LIMITS.mcpWindowMinutes} minutes, ` +
  'a change is "pending": it has not happened, and only the user can approve it, in Errand. Tell them, and do not try again.';

/** Each message gets a server of its own. Nothing is kept between two, so any instance can answer the next. */
export async function answerMcp(owner: Owner, request: Request, message: unknown): Promise<Response> {
  const server = new McpServer(
    { name: 'errand', version: manifest.version },
    { instructions: instructions(owner) },
  );
  for (const addTo of [...TODO_TOOLS, ...WORLD_TOOLS]) addTo(server, { owner, signal: request.signal });

  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await server.connect(transport);
  try {
    return await transport.handleRequest(request, { parsedBody: message });
  } finally {
    await server.close();
  }
}
