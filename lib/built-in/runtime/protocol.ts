/** What the server and the model's process say to each other. */

export interface Setup {
  modelFile: string;
  embeddingFile?: string;
  /** Where evaluated instructions are kept. */
  cacheFolder: string;
  threads?: number;
}

export interface Line {
  role: 'system' | 'user' | 'assistant';
  text: string;
}

export const CONTEXT_TOKENS = 4096;

/** Instructions and system lines hold nothing of a user's, because what the model makes of them is kept on disk. */
export interface Jobs {
  choose: {
    input: { instructions: string; question: string; answers: string[] };
    output: Tokens & { odds: number[] };
  };
  write: { input: { lines: Line[]; maxTokens: number }; output: Tokens & { cutOff: boolean } };
  /** No vectors means no embedding model. */
  embed: { input: { texts: string[] }; output: { vectors?: number[][] } };
}

export interface Tokens {
  cached: number;
  read: number;
  written: number;
}

export type Job = { [Kind in keyof Jobs]: { kind: Kind; input: Jobs[Kind]['input'] } }[keyof Jobs];

/** The first message is the `Setup`. After it, one job runs at a time. */
export type Request = Job | { kind: 'stop' };

export type Report =
  | { type: 'text'; text: string }
  | { type: 'done'; output?: unknown }
  | { type: 'failed'; cause: 'memory' | 'context' | 'other'; detail: string };
