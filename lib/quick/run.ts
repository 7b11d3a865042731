import { isAppError, toProblem } from '../errors';
import type { Answer, Context } from './answer';
import type { Command } from './command';
import { find, list } from './list';
import { undo } from './receipts';
import { weather } from './weather';
import { add, edit } from './write';

function carryOut(command: Command, context: Context): Promise<Answer | undefined> {
  switch (command.kind) {
    case 'add':
      return add(command, context);
    case 'complete':
    case 'move':
    case 'delete':
      return edit(command, context);
    case 'list':
      return list(command, context);
    case 'find':
      return find(command, context);
    case 'undo':
      return undo(context);
    case 'weather':
      return weather(command, context);
  }
}

/** Undefined when, on a closer look, the message is no command. A refusal, such as of a late undo, is an answer. */
export async function runCommand(command: Command, context: Context): Promise<Answer | undefined> {
  try {
    return await carryOut(command, context);
  } catch (error) {
    if (!isAppError(error) || error.status >= 500) throw error;
    return { sure: false, text: toProblem(error, context.language).message };
  }
}
