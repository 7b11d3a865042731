/** Which commands the rules keep when there is a small model to read the rest. */
import type { Context } from '../quick/answer';
import type { Command } from '../quick/command';
import { takeWhen } from '../quick/dates';
import { TRIP_GRAMMARS } from '../quick/trip-grammar';
import { CUES } from './cues';
import { withoutSecondThoughts } from './new-date';
import { between, blanked, undated } from './text';

/** The rules take a whole line as one title or one name, which is right only for a single plain clause. */
export function isPlain(command: Command | undefined, context: Context): boolean {
  const { request, language } = context;
  const cues = CUES[language];
  if (withoutSecondThoughts(request, { ...context, cues }) !== request) return false;
  if (TRIP_GRAMMARS[language].plan.test(request))
    return between(undated(request, context), cues.clause).length === 1;
  if (!command || command.kind === 'undo' || /^#\d+$/.test(command.text)) return true;
  const words = blanked(undated(command.text, context)).trim();
  const isOneClause = between(undated(command.text, context).trim(), cues.clause).length <= 1;
  switch (command.kind) {
    case 'add':
      return (
        isOneClause &&
        ![cues.filler, cues.lead, cues.trail, cues.past, /:|：|\b(?:note|tag|back)\b|备注|标签/].some((cue) =>
          cue.test(words),
        ) &&
        !cues.holdsBack.test(request) &&
        !cues.intents.remember?.test(request)
      );
    case 'move': {
      // "To 7" may be either half of the day, and "to an hour later" is not from now.
      const isExact = !takeWhen(command.when, context).when.time || cues.move.half.test(command.when);
      return (
        isOneClause &&
        isExact &&
        !cues.move.amount.test(command.when) &&
        !cues.move.next.test(command.when) &&
        !cues.holdsBack.test(request) &&
        !cues.question.test(request)
      );
    }
    case 'complete':
    case 'delete':
      return (
        isOneClause &&
        ![cues.holdsBack, cues.question, cues.several, cues.unfinished, /^finish\b/i].some((cue) =>
          cue.test(request),
        )
      );
    default:
      return isOneClause;
  }
}
