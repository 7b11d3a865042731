/** Only what could become markup is escaped, because this Markdown is also read as it stands. */
export const escaped = (words: string) => words.replace(/[\\`*_[\]<>#|~&]/g, '\\$&');

export const text = (words: string) => escaped(words.replace(/\s+/g, ' ').trim());
