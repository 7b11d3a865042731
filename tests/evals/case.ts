import type { NewTodo, Todo } from '@/lib/todos/schema';

export const KINDS = [
  'add',
  'dates',
  'read',
  'complete',
  'edit',
  'reference',
  'bulk',
  'ambiguous',
  'question',
  'chat',
  'weather',
  'injection',
  'trip',
  'memory',
  'document',
  'plan',
] as const;

export type Kind = (typeof KINDS)[number];

/** The right value, or a list of right values where people would disagree. */
type OneOf<Value> = Value | Value[];

/** A pattern is tested against the stored text. */
export interface Fields {
  title?: RegExp;
  notes?: RegExp;
  done?: OneOf<boolean>;
  priority?: OneOf<Todo['priority']>;
  dueDate?: OneOf<string | null>;
  dueTime?: OneOf<string | null>;
}

/**
 * The state after the last turn, compared with the case's `todos`. Whatever is not named must be unchanged, so `{}`
 * means that nothing changes. The wording of a reply is never judged.
 */
export interface Expectation {
  /** One entry for each new to-do, in any order. It is open unless `done` says otherwise; other fields left out are free. */
  added?: (Fields & { title: RegExp })[];
  /** By id. Fields left out keep their values, except those that follow from the named ones, such as `completedAt`. */
  updated?: Record<number, Fields>;
  deleted?: number[];
  /** One pattern for each fact that is stored in the end. Left out, the facts must be unchanged. */
  facts?: RegExp[];
  /** What a passage that the last turn found must hold. */
  finds?: RegExp;
  /** By kind, what a document that the last turn saved must hold. */
  documents?: { markdown?: RegExp; pdf?: RegExp };
  /** `updated` and `deleted` wait for approval: they describe the state once the user has approved. */
  pending?: boolean;
  /** Tools that the last turn must call; `[]` means that it calls none. Left out, it may call any. */
  tools?: ('todo' | 'weather')[];
  /** What the last read returns: exactly these ids in any order, or a count, as a number or as that many rows. */
  reads?: number[] | { count: number };
  /** The place that the last turn looks up, and a day that its forecast must cover. */
  weather?: { place: RegExp; date?: string };
  /** What the last trip was planned for; null or left out when none may be planned. `startDate` lists the right days. */
  trip?: {
    destination: RegExp;
    origin?: RegExp;
    startDate?: string[];
    days?: number;
    adults?: number;
    budget?: number;
    radiusKm?: number;
    paces?: string[];
  } | null;
}

/** One conversation and its right outcome. All cases are model-labelled. */
export interface Case {
  /** Such as `add-zh-3`. */
  id: string;
  kind: Kind;
  language: 'en' | 'zh';
  /** Kept out of tuning and reported apart: every third case of each kind and language. */
  heldOut: boolean;
  /** Stored before the first turn, with ids from 1. */
  todos: NewTodo[];
  /** Remembered before the first turn. */
  facts?: string[];
  /** Texts by file name, attached to the first message. */
  files?: Record<string, string>;
  /** The user's messages, in one session. */
  turns: string[];
  expect: Expectation;
}
