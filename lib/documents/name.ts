const LONGEST_STEM = 120;

const EXTENSION = /\.[a-z]\w{0,7}$/i;

/** One short line. It is only ever a label, so it may look like a path. */
export function toName(given: string): string {
  const line = given
    .toWellFormed()
    .normalize()
    .replace(/[\p{Cc}\p{Bidi_Control}\s]+/gu, ' ')
    .trim();
  const [extension = ''] = EXTENSION.exec(line) ?? [];
  const stem = Array.from(line.slice(0, line.length - extension.length))
    .slice(0, LONGEST_STEM)
    .join('');
  return stem + extension || 'document';
}

export const stemOf = (name: string) => name.replace(/\.(md|markdown|txt|pdf)$/i, '');
