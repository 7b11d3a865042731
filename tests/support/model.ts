import { afterEach, beforeAll, beforeEach } from 'vitest';
import { config } from '@/lib/config';
import { type ModelServer, startModelServer } from './model-server';

/** Connects this file's tests to a scripted model, and verifies its script after each. Usable once a test runs. */
export function useModelServer() {
  const server = {} as ModelServer;
  beforeAll(async () => {
    Object.assign(server, await startModelServer());
    return () => server.close();
  });
  beforeEach(() => {
    const unset = { apiKey: undefined, sqlModel: undefined, contextTokens: undefined };
    Object.assign(config(), unset, { baseUrl: server.baseUrl, model: 'scripted' });
  });
  afterEach(() => server.verify());
  return server;
}
