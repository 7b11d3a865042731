import type { UIMessage } from 'ai';
import type { Problem } from '../errors';

/** Something to pick from a reply. Picking it sends `message`. */
export interface Choice {
  label: string;
  detail?: string;
  message: string;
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
}

/** A message, whichever tools it used. */
export type StoredMessage = UIMessage<MessageMetadata>;

export function textOf({ parts }: Pick<StoredMessage, 'parts'>): string {
  return parts.flatMap((part) => (part.type === 'text' ? part.text : [])).join('\n\n');
}
