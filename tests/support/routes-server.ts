import { afterAll, beforeAll } from 'vitest';
import { request as callRoute } from './api';
import { startServer } from './server';

/** Serves the route handlers over real HTTP, without Next. An answer is sent once it is whole. */
export function useRoutesServer() {
  const server = {} as Awaited<ReturnType<typeof startServer>>;
  beforeAll(async () => {
    const started = await startServer(async ({ bytes, request, response }) => {
      const body = bytes.length > 0 ? bytes : undefined;
      const answer = await callRoute(request.method, server.origin + request.url, body, request.headers);
      response
        .writeHead(answer.status, [...answer.headers].flat())
        .end(Buffer.from(await answer.arrayBuffer()));
    });
    Object.assign(server, started);
  });
  afterAll(() => server.close());
  return server;
}
