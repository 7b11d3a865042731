import type { Piece, Sorter } from './sorting';

const OPEN = '<think>';
const CLOSE = '</think>';
/** A small model may also copy the wrapping in which it was shown a tool's result or the date. */
const TAGS = [OPEN, '<tool_response>', '<context>'];

const hasLoneQuote = (text: string) => text.split("'").length % 2 === 0;

/** Some chat templates open the tag themselves, so the reply only closes it. One inside an SQL string is data. */
function onlyCloses(reply: string): boolean {
  const at = reply.indexOf(CLOSE);
  if (at < 0 || reply.slice(0, at).includes(OPEN)) return false;
  return !(hasLoneQuote(reply.slice(0, at)) && hasLoneQuote(reply.slice(at)));
}

/**
 * Makes reasoning of the tagged text that a reply starts with. The SDK's own middleware takes a tag anywhere,
 * even from a to-do's title, and leaves an unclosed thought in a whole reply, where it would be read as SQL.
 */
export function thoughts(): Sorter {
  let stage: 'start' | 'thinking' | 'thought' | 'answering' = 'start';
  let close = CLOSE;
  let held = '';

  function take(length: number): string {
    const taken = held.slice(0, length);
    held = held.slice(length);
    return taken;
  }

  function sort(ended: boolean): Piece[] {
    if (stage === 'answering') return [{ type: 'text', text: take(held.length) }];
    if (stage === 'thinking') {
      const end = held.indexOf(close);
      // Trailing space waits with the tag, so that an empty thought leaves no part behind.
      const sure = end >= 0 ? end : ended ? held.length : Math.max(held.length - close.length, 0);
      const thought: Piece = { type: 'reasoning', text: take(held.slice(0, sure).trimEnd().length) };
      if (end < 0) return [thought];
      [stage, held] = ['thought', held.trimStart().slice(close.length)];
      return [thought, ...sort(ended)];
    }

    const start = held.trimStart();
    if (stage === 'thought') held = start;
    const tag = TAGS.find((each) => start.startsWith(each));
    const mayBeOpen = stage === 'start' || close !== CLOSE;
    if (tag) [stage, close, held] = ['thinking', tag.replace('<', '</'), start.slice(tag.length)];
    else if (mayBeOpen && onlyCloses(held)) [stage, close] = ['thinking', CLOSE];
    else if (ended || ![...TAGS, CLOSE].some((each) => each.startsWith(start))) stage = 'answering';
    else return [];
    return sort(ended);
  }

  return (text, ended) => {
    held += text;
    return sort(ended);
  };
}
