import type { Language } from '@/messages/catalogue';
import { transferTexts } from '@/messages/transfer-texts';
import { getSession } from '../../sessions/sessions';
import type { StoredMessage } from '../../sessions/stored-message';
import type { Owner } from '../../settings/schema';
import { translate } from '../../translate';
import { cardBlocks } from './cards';
import { everyMessage } from './json';
import { escaped, text } from './markdown';
import type { Card } from './schema/outputs';

const quoted = (blocks: string[]) =>
  blocks
    .filter(Boolean)
    .join('\n\n')
    .replace(/^(?=.|\n)/gm, '> ');

/** A reply is Markdown already. What the user typed is not, and stays text. */
function blocksOf({ role, parts, metadata }: StoredMessage, language: Language): string[] {
  const say = (key: keyof typeof transferTexts, name = '') =>
    translate(transferTexts[key], language, { name });
  const body = parts.map((part) => {
    if (part.type === 'text')
      return role === 'user' ? escaped(part.text).replace(/\r?\n/g, '  \n') : part.text.trim();
    if (part.type === 'file') return quoted([say('attached', text(part.filename ?? ''))]);
    return 'output' in part && part.output ? quoted(cardBlocks(part as object as Card, language)) : '';
  });
  const failure = metadata?.error ? quoted([text(metadata.error.message)]) : '';
  return [`## ${role === 'user' ? say('you') : 'Errand'}`, ...body, failure].filter(Boolean);
}

export async function sessionMarkdown(
  owner: Owner,
  id: string,
): Promise<{ title: string; markdown: string }> {
  const { title } = await getSession(owner.id, id);
  const blocks = (await everyMessage(owner.id, id)).flatMap((message) => blocksOf(message, owner.language));
  return { title, markdown: `${[`# ${text(title)}`, ...blocks].join('\n\n')}\n` };
}
