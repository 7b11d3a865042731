/** "Which row is meant?" The model goes on with a statement. The examples are model-labelled. */
import type { Language } from '@/messages/catalogue';

export const pickQuestion = (message: string, titles: string[]) =>
  `Titles: ${titles.join(' | ')}\nMessage: ${message}\nWHERE title =`;

/** With no title, the message is about none of them. */
export const pickAnswer = (title = 'none of these') => ` '${title}'`;

const TASK =
  'Find the title that the message is about. It may use other words for the same thing. If it is about another thing or another person, the answer is none of these.';

const EXAMPLES: Record<Language, [titles: string, message: string, meant?: string][]> = {
  en: [
    ['Buy bread|Return library books|Ring the vet', 'dropped the novels back', 'Return library books'],
    ['Pay water bill|Pay rent', 'paid the electricity bill'],
    ['Get the car serviced|Wash the car', 'mechanic is finished with it', 'Get the car serviced'],
    ['Email Sam|Call Kim|Haircut', 'move the hairdresser to friday', 'Haircut'],
    ['Buy bread|Buy nails', 'bought the flowers'],
    ['Visit Uncle Joe|Gym', 'ditch the workout', 'Gym'],
    ['Call Kim', 'rang Peter'],
    ['Book a table|Take out the rubbish|Tidy the garage', 'trash is out', 'Take out the rubbish'],
    ['Fill in visa form|Order ink', 'visa thing sorted', 'Fill in visa form'],
  ],
  zh: [
    ['买面包|还图书馆的书|给兽医打电话', '小说已经送回去了', '还图书馆的书'],
    ['交网费|交房租', '物业费交了'],
    ['汽车保养|洗车', '4S店弄完了，换了机油', '汽车保养'],
    ['给小山发邮件|给小金打电话|配眼镜', '验光挪到周五', '配眼镜'],
    ['买面包|买钉子', '花买好了'],
    ['看望舅舅|健身', '锻炼那条不要了', '健身'],
    ['给小金打电话', '给老彭打过电话了'],
    ['订餐厅|扔垃圾|收拾车库', '垃圾倒了', '扔垃圾'],
    ['准备签证材料|买墨盒', '签证那个弄好了', '准备签证材料'],
  ],
};

export const pickInstructions = (language: Language) =>
  [
    TASK,
    ...EXAMPLES[language].map(
      ([titles, message, meant]) => pickQuestion(message, titles.split('|')) + pickAnswer(meant),
    ),
    '',
  ].join('\n\n');
