import type { Piece, Sorter } from './sorting';

const OPEN = '<think>';
const CLOSE = '</think>';

const hasLoneQuote = (text: string) => text.split("'").length % 2 === 0;

/** Some chat templates open the tag themselves, so the reply only closes it. One inside an SQL string is data. */
function onlyCloses(reply: string): boolean {
  const at = reply.indexOf(CLOSE);
  if (at < 0 || reply.slice(0, at).includes(OPEN)) return false;
  return !(hasLoneQuote(reply.slice(0, at)) && hasLoneQuote(reply.slice(at)));
}

/**
 * Makes reasoning of the `<think>` text that a reply starts with. The SDK's own middleware takes the tag anywhere,
 * even from a to-do's title, and leaves an unclosed thought in a whole reply, where it would be read as SQL.
 */
export function thoughts(): Sorter {
  let stage: 'start' | 'thinking' | 'thought' | 'answering' = 'start';
  let held = '';

  function take(length: number): string {
    const taken = held.slice(0, length);
    held = held.slice(length);
    return taken;
  }

  return (text, ended) => {
    const pieces: Piece[] = [];
    held += text;
    if (stage === 'start') {
      const start = held.trimStart();
      if (start.startsWith(OPEN)) [stage, held] = ['thinking', start.slice(OPEN.length)];
      else if (onlyCloses(held)) stage = 'thinking';
      else if (ended || !(OPEN.startsWith(start) || CLOSE.startsWith(start))) stage = 'answering';
    }
    if (stage === 'thinking') {
      const end = held.indexOf(CLOSE);
      // Trailing space waits with the tag, so that an empty thought leaves no part behind.
      const sure = end >= 0 ? end : ended ? held.length : Math.max(held.length - CLOSE.length, 0);
      pieces.push({ type: 'reasoning', text: take(held.slice(0, sure).trimEnd().length) });
      if (end >= 0) [stage, held] = ['thought', held.trimStart().slice(CLOSE.length)];
    }
    if (stage === 'thought') {
      held = held.trimStart();
      if (held) stage = 'answering';
    }
    if (stage === 'answering') pieces.push({ type: 'text', text: take(held.length) });
    return pieces;
  };
}
