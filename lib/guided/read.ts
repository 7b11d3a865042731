/** From a message to the requests that it makes. */
import type { Todo } from '../todos/schema';
import { readButton } from './buttons';
import type { Guide } from './guide';
import { requestOf } from './intent';
import { isNamed } from './likeness';
import { partsOf } from './parts';
import { rivalsOf } from './pick';
import { isEdit, matching, type Part, type Request, type Thread, todosAtHand } from './requests';
import { between, schedulesIn } from './text';
import { threadOf } from './thread';

/** "Sorry, I meant the gas bill" takes the last edit back, and makes it to that to-do. */
async function corrected(message: string, known: Todo[], { last, shown, request }: Thread, guide: Guide) {
  const { cues } = guide;
  if (!last || !isEdit(last) || !cues.corrects.test(message) || schedulesIn(message, guide).length > 0)
    return [];
  for (const { start, end } of between(message, cues.clause)) {
    const text = message.slice(start, end).replace(cues.move.rejected, '');
    const matches = await matching(text, known, guide);
    const [best] = matches;
    if (!best || !isNamed(best) || cues.denies.test(text) || shown.some(({ id }) => id === best.row.id))
      continue;
    const asksMore = [cues.likewise, cues.intents.delete, cues.adds, cues.question].some((cue) =>
      cue?.test(message),
    );
    if (asksMore || best.extra.length > 0 || rivalsOf(best, matches).length > 1) continue;
    const again: Request = { text, matches, intent: last, sure: true, shared: request };
    return [{ ...again, intent: 'undo' as const }, again];
  }
  return [];
}

/** A part that only names a to-do gets the edit of its neighbour: "move the demo and the review to Friday". */
async function requestsOf(parts: Part[], whole: () => Promise<Request>, thread: Thread, guide: Guide) {
  const read: (Request | undefined)[] = [];
  for (const part of parts) read.push(part.bare ? undefined : await requestOf(part, thread, guide));
  const common = read.some(Boolean) ? undefined : await whole();
  if (common && !isEdit(common.intent)) return [common];

  const requests: Request[] = [];
  for (const [index, part] of parts.entries()) {
    const [own, next] = [read[index], parts[index + 1]];
    const neighbour = common ?? read.slice(0, index).findLast(Boolean) ?? read.find(Boolean);
    if (own) requests.push(next?.bare ? { ...own, shared: next.text } : own);
    else if (
      neighbour &&
      isEdit(neighbour.intent) &&
      (neighbour.intent === 'move' || schedulesIn(part.text, guide).length === 0)
    )
      requests.push({ ...neighbour, ...part, shared: neighbour.text });
    else requests.push(await requestOf(part, thread, guide));
  }
  return requests;
}

export async function requestsIn(message: string, guide: Guide): Promise<Request[]> {
  const button = readButton(message);
  if (button) return [{ ...button, sure: true, matches: [] }];
  const [known, thread] = await Promise.all([todosAtHand(guide), threadOf(guide)]);
  const correction = await corrected(message, known, thread, guide);
  if (correction.length > 0) return correction;

  const whole = async () =>
    requestOf({ text: message, matches: await matching(message, known, guide) }, thread, guide);
  const joined: Request[] = [];
  for (const request of await requestsOf(await partsOf(message, known, guide), whole, thread, guide)) {
    const last = joined.at(-1);
    if (last?.intent !== request.intent || isEdit(request.intent)) joined.push(request);
    else {
      last.text += (guide.language === 'zh' ? '，' : ', ') + request.text;
      last.matches = await matching(last.text, known, guide);
    }
  }
  return joined;
}
