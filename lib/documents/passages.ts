import type { Passage } from './document';

/** Bytes follow tokens more closely than characters do: this is about 300 in either language. */
const PASSAGE_BYTES = 900;

/** Where to cut what is too long, best first: paragraphs, sentences, lines, words, and then anywhere. */
const CUTS = [/(?<=\n\n)/, /(?<=[.!?]\s|[。！？；])/, /(?<=\n)/, /(?<=[\s，、])/, /(.{200})/su];

function pieces(text: string, [cut, ...finer] = CUTS): string[] {
  if (!cut || Buffer.byteLength(text) <= PASSAGE_BYTES) return [text];
  return text.split(cut).flatMap((piece) => pieces(piece, finer));
}

const isHeading = (piece: string) => /^#{1,6} /.test(piece);

/** Joins small pieces up again. A heading begins a passage, and stays with what it heads. */
function passageTexts(text: string): string[] {
  const texts: string[] = [];
  let [open, size, onlyHeadings] = ['', 0, true];
  for (const piece of text.split(/^(?=#{1,6} )/m).flatMap((section) => pieces(section))) {
    const bytes = Buffer.byteLength(piece);
    if (!onlyHeadings && (isHeading(piece) || size + bytes > PASSAGE_BYTES)) {
      texts.push(open);
      [open, size, onlyHeadings] = ['', 0, true];
    }
    open += piece;
    size += bytes;
    onlyHeadings &&= isHeading(piece) && !piece.trim().includes('\n') && size < PASSAGE_BYTES;
  }
  return [...texts, open].map((passage) => passage.trim()).filter(Boolean);
}

/** No passage crosses a page, so that each can be cited by one. */
export function toPassages(pages: string[], { numbered }: { numbered: boolean }): Passage[] {
  return pages
    .flatMap((page, at) => passageTexts(page).map((text) => ({ page: numbered ? at + 1 : null, text })))
    .map((passage, at) => ({ index: at + 1, ...passage }));
}
