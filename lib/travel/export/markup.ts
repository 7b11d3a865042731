/** Markdown from text that others wrote, which has to stay text. */
import { webAddress } from '../../http/web-address';

export const text = (words: string) =>
  words
    .replace(/\s+/g, ' ')
    .trim()
    .replace(/[!-/:-@[-`{-~]/g, '\\$&');

const target = (address: string) => `(<${address.replace(/[\\&|]/g, '\\$&')}>)`;

export function link(words: string, url: string | null): string {
  const address = webAddress(url);
  return address ? `[${text(words)}]${target(address)}` : text(words);
}

export function picture({ name, picture: url }: { name: string; picture: string | null }): string {
  const address = webAddress(url);
  return address ? `![${text(name)}]${target(address)}` : '';
}

export const list = (items: string[]) => items.map((item) => `- ${item}`).join('\n');

export const table = (head: string[], rows: string[][]) =>
  [head, head.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`).join('\n');

/** A heading with its blocks, or nothing if there are none. */
export function section(heading: string, ...blocks: (string | false)[]): string {
  const body = blocks.filter(Boolean);
  return body.length > 0 ? [`## ${text(heading)}`, ...body].join('\n\n') : '';
}
