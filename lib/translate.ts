import { createTranslator } from 'use-intl/core';
import type { Catalogue, Language } from '@/messages/catalogue';

export type MessageValues = Record<string, string | number | Date>;

/** Formats one catalogue entry on the server. Pages use `useTranslations`. */
export function translate(entry: Catalogue[string], language: Language, values: MessageValues = {}): string {
  return createTranslator({ locale: language, messages: { entry: entry[language] } })('entry', values);
}
