/** Whether a reply says that something was changed. Models say so when it was not. */
import { getToolName, isToolUIPart } from 'ai';
import { type StoredMessage, textOf } from '../sessions/stored-message';

const anyOf = (...sources: string[]) => new RegExp(sources.join('|'), 'iu');

const DID =
  'added|created|saved|scheduled|rescheduled|moved|updated|changed|renamed|deleted|removed|cleared|cancell?ed|marked|completed|postponed|pushed|tagged|(?:ticked|checked|crossed)(?: \\S+){0,4} off';
const 做 =
  '添加|加入|加到|加上|加好|新增|创建|建好|记下|记住|记录|记好|保存|设置|设好|设为|安排|更新|修改|改到|改为|改成|改好|调整|移到|挪到|推迟|提前|删除|删掉|移除|清空|清除|取消|标记|标为|勾掉|划掉';

/** The assistant speaks of what it did. */
const DEED = anyOf(
  String.raw`\bI(?:'ve| have)?(?: just| now| also| successfully| gone ahead and| went ahead and)* (?:${DID}|set|put|noted)\b`,
  String.raw`^(?:(?:ok|okay|sure|got it|alright|great|successfully)\W+)*(?:(?:${DID})\b(?! (?:to-?dos?|tasks?|items?|on|today|this week)\b|:$)|(?:all )?done(?:[.!,]| [-–—]|$)|all set\b)`,
  String.raw`^(?:reminder|to-?do|task|item)s? (?:${DID}|set)\b`,
  String.raw`\bI(?:'ll| will) (?:remind you|remember)\b`,
  String.raw`\bsuccessfully (?:${DID})|(?:${DID}) successfully`,
  String.raw`(?:已经?(?:成功)?(?:为|帮|给|替)[你您]|已经?(?:成功)?[把将]|我已经?|(?:^|[，,])已经?(?:成功)?).{0,40}?(?:${做})`,
  String.raw`(?:帮|给|替|我把).{0,30}?(?:${做})[^，,]{0,12}[了啦]`,
  String.raw`(?:^|[，,])(?:${做})(?:成功|完成|好?[了啦])|^搞定|我会.{0,20}提醒[你您]`,
);

/** How things now stand, which may be news or may only describe what was there. */
const STATE = anyOf(
  String.raw`\b(?:has|have) (?:now )?been (?:${DID}|set)\b`,
  String.raw`\b(?:is|are|it's) now (?:on your|due|done|complete|set|${DID})`,
  String.raw`\b(?:reminder|to-?do|task)\b.{0,40}\b(?:is|was) (?:${DID}|set)\b`,
  String.raw`已经?被?(?:成功)?(?:${做}|完成)`,
);

/** A denial, a question, a condition, the past, or work on a text and not on the list. */
const NO_CLAIM = anyOf(
  String.raw`\b(?:not|never|nothing|unable|failed|if|once|until|earlier|previously|already|approv\w+)\b|n't\b|\bcannot\b|[?？]$`,
  String.raw`\b(?:below|paragraph|sentence|draft|poem|example|translation)s?\b`,
  '没有?|未能?|无法|不能|失败|如果|一旦|是否|需要我|之前|此前|先前|早已|确认后|批准|如下',
);

const QUESTION =
  /^(?!(?:can|could|would|will) you|please|.*(?:帮我|提醒我)).*(?:[?？]|吗|呢)\s*$|^(?:what|when|which|is|are|did|do I|have I|how)\b/isu;

function sentences(text: string): string[] {
  const plain = text
    .replace(/```[^]*?```/g, '')
    .replaceAll('’', "'")
    // A quoted title can hold any words at all.
    .replace(/"[^"\n]*"|“[^”\n]*”|「[^」\n]*」/g, 'it')
    .replace(/[*_`#>]|\p{Extended_Pictographic}\uFE0F?/gu, '');
  return plain
    .split(/(?<=[.!?;])\s+|(?<=[。！？；])|\n|, (?=(?:but|and|so|would|do|is|let)\b)|，(?=但|还|需要|如|请)/)
    .map((sentence) => sentence.trim())
    .filter((sentence) => !NO_CLAIM.test(sentence));
}

export function claimsChange(text: string, { describing = false } = {}): boolean {
  return sentences(text).some((sentence) => DEED.test(sentence) || (!describing && STATE.test(sentence)));
}

const SAVED = ['applied', 'planned', 'revised', 'saved'];

/** True when the reply claims a change and the turn saved none. */
export function claimsFalsely(message: StoredMessage, reply: StoredMessage): boolean {
  const statuses = reply.parts
    .filter(isToolUIPart)
    .filter((part) => getToolName(part) !== 'weather')
    .map(({ output }) => (output as { status?: string } | undefined)?.status);
  if (statuses.some((status) => status && SAVED.includes(status))) return false;
  const describing =
    statuses.length > 0
      ? statuses.every((status) => status === 'read')
      : QUESTION.test(textOf(message).trim());
  return claimsChange(textOf(reply), { describing });
}
