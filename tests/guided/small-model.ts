import { beforeEach } from 'vitest';
import { config } from '@/lib/config';
import { useModelServer } from '../support/model';

/** A scripted model behind a server that takes a grammar. It gives these answers, in order, and is asked nothing else. */
export function useSmallModel() {
  const server = useModelServer();
  beforeEach(() => void (config().guided = 'grammar'));
  return Object.assign(server, { answers: (...texts) => server.script(...texts.map((text) => ({ text }))) });
}

export const [SAME, DIFFERENT] = ['the same thing', 'different things'];
