import type { UIMessage } from 'ai';
import type { Problem } from '../errors';

/** Something to pick from a reply. Picking it sends `message`. */
export interface Choice {
  label: string;
  detail?: string;
  message: string;
}

/** How a reply came about. */
export interface Details {
  totalMs: number;
  firstTokenMs?: number;
  /** Each agent that took part. */
  runs: { agent: string; state: 'running' | 'finished' | 'stopped' | 'failed' }[];
  /** Each call to a model, with the tools that it asked for. The nested model is `sql`. */
  steps: { agent: string; ms: number; inputTokens: number; outputTokens: number; tools: string[] }[];
}

export interface MessageMetadata {
  createdAt?: string;
  /** Of a reply. `interrupted` means that the process writing it ended. */
  state?: 'running' | 'finished' | 'stopped' | 'failed' | 'interrupted';
  error?: Problem;
  /** The reply claims a change, and the turn made none. */
  nothingSaved?: boolean;
  /** Rules wrote the reply, and no model. */
  quick?: boolean;
  choices?: Choice[];
  /** The rules could not help, and no model is connected. */
  offerModel?: boolean;
  /** Who wrote the reply. Left out when the assistant did, with no handoff. */
  speaker?: string;
  details?: Details;
}

/** Marks a tool call as a specialist's, made for the call `parent`, and in a plan for one of its steps. */
export type Delegation = { parent: string; agent: string; step?: string };

export const delegationOf = (part: { toolMetadata?: object }) =>
  (part.toolMetadata as { delegation?: Delegation } | undefined)?.delegation;

/** A message, whichever tools it used. */
export type StoredMessage = UIMessage<MessageMetadata>;

export function textOf({ parts }: Pick<StoredMessage, 'parts'>): string {
  return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n');
}
