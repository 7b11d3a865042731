/** "Which row is meant?" The model goes on with a statement. The examples are model-labelled. */
import type { Language } from '@/messages/catalogue';

export const pickQuestion = (message: string, titles: string[]) =>
  `Titles: ${titles.join(' | ')}\nMessage: ${message}\nWHERE title =`;

export const pickAnswer = (title: string) => ` '${title}'`;

const TASK = 'Find the title that the message is about. It may use other words for the same thing.';

const EXAMPLES: Record<Language, [titles: string, message: string, meant: string][]> = {
  en: [
    ['Buy bread|Return library books|Ring the vet', 'dropped the novels back', 'Return library books'],
    ['Get the car serviced|Wash the car', 'mechanic is finished with it', 'Get the car serviced'],
    ['Email Sam|Call Kim|Haircut', 'move the hairdresser to friday', 'Haircut'],
    ['Visit Uncle Joe|Gym', 'ditch the workout', 'Gym'],
    ['Book a table|Take out the rubbish|Tidy the garage', 'trash is out', 'Take out the rubbish'],
    ['Fill in visa form|Order ink', 'visa thing sorted', 'Fill in visa form'],
  ],
  zh: [
    ['买面包|还图书馆的书|给兽医打电话', '小说已经送回去了', '还图书馆的书'],
    ['汽车保养|洗车', '4S店弄完了，换了机油', '汽车保养'],
    ['给小山发邮件|给小金打电话|配眼镜', '验光挪到周五', '配眼镜'],
    ['看望舅舅|健身', '锻炼那条不要了', '健身'],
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
