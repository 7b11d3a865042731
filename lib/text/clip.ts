/** At most `most` characters, the last being an ellipsis if any were cut. It never splits a surrogate pair. */
export function clip(text: string, most: number): string {
  if (text.length <= most) return text;
  const characters = Array.from(text);
  return characters.length > most ? `${characters.slice(0, most - 1).join('')}…` : text;
}
