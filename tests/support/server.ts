import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

/** An HTTP server on a free loopback port. `handle` gets the parsed URL and the body; what it returns is sent as JSON. */
export async function startServer(handle) {
  const server = createServer(async (request, response) => {
    const url = new URL(request.url, 'http://127.0.0.1');
    const bytes = await buffer(request);
    const result = await handle({ url, body: bytes.toString(), bytes, request, response });
    if (result === undefined) return;
    response.setHeader('content-type', 'application/json').end(JSON.stringify(result));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  return {
    origin: `http://127.0.0.1:${(server.address() as { port: number }).port}`,
    async close() {
      server.closeAllConnections();
      await new Promise((resolve) => server.close(resolve));
    },
  };
}
