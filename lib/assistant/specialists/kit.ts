import type { Agent } from '../../agents/agent';
import type { Owner } from '../../settings/schema';

/** What an agent's tools are made with. */
export interface Kit {
  owner: Owner;
  where: { sessionId: string; turn: string };
}

export interface Specialist extends Agent<Kit> {
  /** How the assistant can turn to it outside a plan: by asking for a result, or by handing the session over. */
  reached?: 'asked' | 'handed';
}

/** The usual instruction: the task, then the results of the plan's steps that it needs. */
export const TASK = '{input}\n\n{results}';
