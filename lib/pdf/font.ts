import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { create, type Font } from 'fontkit';
import { FONT_FILE } from './font-file';

/** Letters that Unicode does not take apart into a base and an accent. */
const PLAIN: Record<string, string> = { ł: 'l', Ł: 'L', ı: 'i', ħ: 'h', Ħ: 'H', ə: 'e', Ə: 'E' };

/** Noto Sans SC has Latin, Greek, Cyrillic, Chinese and kana. `printable` keeps anything else from printing as a box. */
export async function loadFont() {
  const bytes = await readFile(path.join(/* turbopackIgnore: true */ process.cwd(), FONT_FILE));
  const font = create(bytes) as Font;
  const has = (text: string) =>
    Array.from(text).every((one) => font.hasGlyphForCodePoint(one.codePointAt(0)!));

  function substitute(character: string): string {
    if (character === '\n') return character;
    if (/[\p{C}\p{M}]/u.test(character)) return character === '\t' ? '    ' : '';
    if (has(character)) return character;
    const plain = PLAIN[character] ?? character.normalize('NFKD').replace(/\p{M}/gu, '');
    if (has(plain)) return plain;
    // An emoji can go unnoticed, but the reader should see that a word or a currency is missing.
    return /[\p{L}\p{N}\p{Sc}]/u.test(character) ? '?' : '';
  }

  return { bytes, printable: (text: string) => text.normalize().replace(/[^ -~]/gu, substitute) };
}
