import type { Language } from '@/messages/catalogue';
import { LIMITS } from '../limits';
import { hasChinese } from '../text/chinese';
import { chinese } from './chinese';
import type { Command, Grammar } from './command';
import { english } from './english';

export const GRAMMARS: Record<Language, Grammar> = { en: english, zh: chinese };

/** Room for a title and the words around it. It also bounds the work of every pattern. */
const LONGEST = LIMITS.titleCharacters + 200;

const oneLine = (message: string) => message.trim().replace(/\s+/g, ' ').replaceAll('’', "'");

/** The message without its greetings and thanks. */
export const bareWords = (message: string, language: Language): string =>
  oneLine(message).replace(GRAMMARS[language].opening, '').replace(GRAMMARS[language].closing, '');

function readIn(language: Language, line: string): Command | undefined {
  const { opening, rules } = GRAMMARS[language];
  const words = bareWords(line, language);
  for (const { kind, evidence, pattern } of rules) {
    const match = pattern.exec(words);
    if (!match) continue;
    const { text = '', when = '' } = match.groups ?? {};
    if (kind === 'undo') return { kind };
    if (kind === 'move') return { kind, evidence, text: text.trim(), when: when.trim() };
    // "Milk is done?" asks, where "Milk is done" tells.
    if (kind === 'complete' && /[?？]$/.test(line) && !opening.test(line)) continue;
    const whole = language === 'zh' ? `${when}${text}` : `${text} ${when.replace(/^for /i, '')}`;
    return { kind, evidence, text: whole.trim() };
  }
  return undefined;
}

/** The command in a message, if the rules know one, and the language to answer in. */
export function readCommand(message: string, usual: Language): { language: Language; command?: Command } {
  const inChinese = hasChinese(message);
  const language = inChinese ? 'zh' : /[a-z]/i.test(message) ? 'en' : usual;
  if (message.length > LONGEST || message.trim().includes('\n')) return { language };

  const line = oneLine(message);
  // "Add 牛奶" is English with a Chinese title.
  const tried: Language[] = !inChinese ? ['en'] : /^[a-z]+:? /i.test(line) ? ['en', 'zh'] : ['zh'];
  for (const each of tried) {
    const command = readIn(each, line);
    if (command) return { language: inChinese ? each : language, command };
  }
  return { language };
}
