export const LANGUAGES = ['en', 'zh'] as const;

export type Language = (typeof LANGUAGES)[number];

/** ICU messages. Both languages stand side by side, so that neither can be left out. */
export type Catalogue = Record<string, Record<Language, string>>;

/** The key is the error's public `code`. */
export type ErrorCatalogue = Record<string, Record<Language, string> & { status: number }>;
