/** "Is the message about this one?" Asked of one text at a time, a small model tells near misses apart. The examples are model-labelled. */
import type { Language } from '@/messages/catalogue';

export const sameQuestion = (message: string, title: string) =>
  `Message: "${message}"\nTo-do: "${title}"\nThe two are about`;

export const SAME_ANSWERS = [' the same thing', ' different things'];

const TASK =
  'A person has a to-do, and sends a message. Decide whether the message speaks of the same thing and the same person as the to-do, perhaps in other words, or of a different one.';

const EXAMPLES: Record<Language, [message: string, title: string, same: boolean][]> = {
  en: [
    ['dropped the novels back', 'Return library books', true],
    ['paid the electricity bill', 'Pay water bill', false],
    ['rang my sister', 'Call Dad', false],
    ['mechanic is finished with it, tick that off', 'Get the car serviced', true],
    ['bought the flowers', 'Buy bread', false],
    ['move the hairdresser to friday', 'Haircut', true],
    ['emailed Peter', 'Email Kim about the lease', false],
    ['ditch the workout, too tired', 'Gym', true],
    ['scrubbed the bath', 'Scrub the patio', false],
    ['visa thing is sorted at last', 'Fill in visa form', true],
    ['push the massage back an hour', 'Doctor', false],
    ['spoke to my mother', 'Ring Mum', true],
  ],
  zh: [
    ['小说已经送回去了', '还图书馆的书', true],
    ['物业费交了', '交网费', false],
    ['给我姐打过电话了', '给爸爸打电话', false],
    ['4S店弄完了，换了机油，勾掉吧', '汽车保养', true],
    ['花买好了', '买面包', false],
    ['验光挪到周五', '配眼镜', true],
    ['给老彭发消息了', '给小金发消息', false],
    ['锻炼那条不要了，太累', '健身', true],
    ['浴缸刷了', '刷鞋', false],
    ['签证那个总算弄好了', '准备签证材料', true],
    ['按摩推迟一小时', '看医生', false],
    ['跟老妈聊过了', '联系母亲', true],
  ],
};

export const sameInstructions = (language: Language) =>
  [
    TASK,
    ...EXAMPLES[language].map(
      ([message, title, same]) => sameQuestion(message, title) + SAME_ANSWERS[same ? 0 : 1],
    ),
    '',
  ].join('\n\n');
