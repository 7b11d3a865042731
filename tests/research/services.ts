import { randomUUID } from 'node:crypto';
import { beforeEach } from 'vitest';
import { config } from '@/lib/config';
import { researchTools } from '@/lib/research/tool';
import { startSearchServices } from '../support/search-services';

export function useSearchServices() {
  const current = {} as { services: Awaited<ReturnType<typeof startSearchServices>> };
  beforeEach(async () => {
    current.services = await startSearchServices();
    Object.assign(config().origins, current.services.origins);
    config().tavilyKey = undefined;
    return () => current.services.close();
  });
  return current;
}

export function switchToTavily() {
  config().origins.SEARXNG = 'off';
  config().tavilyKey = 'made-up';
}

export const tools = () => researchTools({ language: 'en' } as never);

/** By default with a query that no cache has seen. */
export const search = (name, input = {}) =>
  tools()[name].execute({ query: randomUUID(), ...input }, {} as never);
