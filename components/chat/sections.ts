/** A blank line, and then a line that cannot continue a list or indented code. */
const BREAK = /(?<=\n\n)(?=[^\s*+\d-]|\*\*)/;
/** Fenced code and HTML can hold blank lines. */
const UNBREAKABLE = /```|~~~|</;

/** Cuts Markdown into parts that read the same alone, so that a growing text has only its last part parsed again. */
export function sectionsOf(text: string): string[] {
  // A link's or a footnote's definition counts everywhere.
  if (text.includes(']:')) return [text];
  const end = UNBREAKABLE.exec(text)?.index ?? text.length;
  const sections = text.slice(0, end).split(BREAK);
  return sections.with(-1, sections.at(-1) + text.slice(end));
}
