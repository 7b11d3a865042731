import { useState } from 'react';

const BLOCK = 20;

/** Messages in keyed blocks, counted from the first one shown, so that none changes its block when earlier ones load. */
export function useBlocks<Message extends { id: string }>(messages: Message[]): [number, Message[]][] {
  const [firstShown, setFirstShown] = useState(messages[0]?.id);
  if (firstShown === undefined && messages[0]) setFirstShown(messages[0].id);
  const origin = Math.max(
    messages.findIndex(({ id }) => id === firstShown),
    0,
  );

  const blocks = new Map<number, Message[]>();
  for (const [index, message] of messages.entries()) {
    const key = Math.floor((index - origin) / BLOCK);
    blocks.set(key, [...(blocks.get(key) ?? []), message]);
  }
  return [...blocks];
}
