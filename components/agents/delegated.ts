/** Where a specialist's tool calls go. In the reply they are parts like any other, marked with their parent. */
import type { ReactNode } from 'react';
import type { ChatPart } from '@/lib/assistant/message';
import { delegationOf } from '@/lib/sessions/stored-message';

export type Call = Extract<ChatPart, { toolCallId: string }>;

/** What a card needs to show the work done for it. */
export interface Work {
  calls: Call[];
  live: boolean;
  show: (part: ChatPart) => ReactNode;
}

const isCall = (part: ChatPart): part is Call => 'toolCallId' in part;

export const callsFor = (parent: ChatPart, parts: ChatPart[]): Call[] =>
  isCall(parent)
    ? parts.filter(isCall).filter((call) => delegationOf(call)?.parent === parent.toolCallId)
    : [];

/** Only what is known to be a look-up is folded, so a new tool's receipt or approval can never be hidden. */
export function isLookUp(call: Call): boolean {
  if (call.state !== 'output-available' || call.type === 'tool-weather') return true;
  const { status } = call.output as { status?: string };
  return status === 'read' || status === 'unchanged';
}

const changeOf = (part: ChatPart) =>
  isCall(part) ? (part.output as { changeId?: string } | undefined)?.changeId : undefined;

/** Whether a part has a place of its own in the reply. */
export function standsAlone(part: ChatPart, parts: ChatPart[]): boolean {
  if (!isCall(part)) return true;
  // A write repeated after Retry is answered with its first receipt. Shown twice, it would look doubled.
  const change = changeOf(part);
  if (change) return parts.find((other) => changeOf(other) === change) === part;
  // Retry drops a parent that had no result, and its calls then have nothing to fold under.
  const parent = delegationOf(part)?.parent;
  return !isLookUp(part) || !parts.some((other) => isCall(other) && other.toolCallId === parent);
}

export const isHandoff = (part: ChatPart) =>
  (part.type === 'tool-delegate' || part.type === 'tool-hand_back') && part.output?.status === 'handed';
