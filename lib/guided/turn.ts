/** The guided turn: a small model answers narrow questions, and code does the rest. See docs/guided-turn.md. */
import { undo } from '../quick/receipts';
import { add } from './add';
import { edit } from './edit';
import { forget, remember } from './facts';
import { Doubt, type Guide, type Reply } from './guide';
import { isLikely } from './likeness';
import { withoutSecondThoughts } from './new-date';
import { trip, weather } from './places';
import { requestsIn } from './read';
import type { Request } from './requests';
import { show } from './show';
import { line } from './wording';

/** Undefined when it is conversation, which the model answers in its own words. */
function carryOut(request: Request, guide: Guide): Promise<Reply | undefined> | Reply | undefined {
  switch (request.intent) {
    case 'add':
      return add(request, guide);
    case 'show':
      return show(request, guide);
    case 'weather':
      return weather(request, guide);
    case 'trip':
      return trip(request, guide);
    case 'remember':
      return remember(request, guide);
    case 'forget':
      return forget(request, guide);
    case 'undo':
      return undo(guide);
    case 'research':
      return { text: line(guide, 'tooHard'), offerModel: true };
    case 'remark':
      return isLikely(request.matches[0]) ? { text: line(guide, 'leftAlone') } : undefined;
    case 'chat':
      return undefined;
    default:
      return edit(request, guide);
  }
}

/** A reply to each request in the message, or none if it makes none. */
export async function* guidedReplies(message: string, guide: Guide): AsyncGenerator<Reply> {
  const requests = await requestsIn(withoutSecondThoughts(message, guide), guide);
  for (const request of requests) {
    if (requests.length > 1 && request.intent === 'remark') continue;
    try {
      const reply = await carryOut(request, guide);
      if (reply) yield reply;
    } catch (error) {
      if (!(error instanceof Doubt)) throw error;
      yield error.reply;
    }
  }
}
