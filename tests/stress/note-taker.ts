import { newTurn } from '../support/client';

export const askToNote = (title: string) => newTurn(`Would you keep <${title}> in mind for me?`);

/**
 * A model that adds the to-do which `askToNote` names, and then says so. It reads each request afresh, so any
 * number of turns can share it. For a title in `forgotten` it writes once more, in other words.
 */
export function takeNote(body, forgotten = new Set<string>()) {
  const prompt = JSON.stringify(body.messages);
  const [, title] = /keep <([\w-]+)> in mind/.exec(prompt);
  const adding = (request: string) => ({ tool: 'todo', input: { crud: 'c', request } });

  if (!body.tools?.length) {
    const rows = prompt.includes('note it once more') ? `SELECT '${title}'` : `VALUES ('${title}')`;
    return { sql: `INSERT INTO todos (title) ${rows}` };
  }
  if (forgotten.delete(title)) return adding('note it once more');
  return body.messages.some(({ role }) => role === 'tool') ? { text: `Noted ${title}.` } : adding('note it');
}
