import { accounts } from './accounts';
import { agents } from './agents';
import { builtIn } from './built-in';
import type { Catalogue, Language } from './catalogue';
import { chat } from './chat';
import { common } from './common';
import { documents } from './documents';
import { memory } from './memory';
import { models } from './models';
import { quick } from './quick';
import { receipts } from './receipts';
import { reminders } from './reminders';
import { repeats } from './repeats';
import { research } from './research';
import { sessions } from './sessions';
import { settings } from './settings';
import { todos } from './todos';
import { transfer } from './transfer';
import { trips } from './trips';
import { weather } from './weather';

const catalogues = {
  common,
  accounts,
  chat,
  agents,
  quick,
  sessions,
  todos,
  repeats,
  receipts,
  reminders,
  weather,
  research,
  documents,
  trips,
  settings,
  models,
  builtIn,
  memory,
  transfer,
};

type Messages = { [Name in keyof typeof catalogues]: Record<keyof (typeof catalogues)[Name], string> };

declare module 'use-intl' {
  interface AppConfig {
    Messages: Messages;
  }
}

function inLanguage<C extends Catalogue>(catalogue: C, language: Language) {
  const entries = Object.entries(catalogue).map(([key, texts]) => [key, texts[language]]);
  return Object.fromEntries(entries) as Record<keyof C, string>;
}

/** What the browser needs, in one language. */
export function pageMessages(language: Language): Messages {
  const entries = Object.entries(catalogues).map(([name, catalogue]) => [
    name,
    inLanguage(catalogue, language),
  ]);
  return Object.fromEntries(entries) as Messages;
}
