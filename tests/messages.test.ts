import { createTranslator } from 'use-intl';
import { expect, test } from 'vitest';
import { pageMessages } from '@/messages';
import { LANGUAGES } from '@/messages/catalogue';

test.each(LANGUAGES)('every message of the page in %s is valid ICU', (locale) => {
  const messages = pageMessages(locale);
  const faults = [];
  // A missing value is a FORMATTING_ERROR, and only says that this test gave none.
  const onError = ({ code, message }) => code === 'INVALID_MESSAGE' && faults.push(message);
  const t = createTranslator({ locale, messages, onError });
  for (const [name, catalogue] of Object.entries(messages))
    for (const key of Object.keys(catalogue)) t(`${name}.${key}`, {});
  expect(faults).toEqual([]);
});
