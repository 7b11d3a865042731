/** "Is it really done?" News about a to-do is in the past tense too. The examples are model-labelled. */
import type { Language } from '@/messages/catalogue';

export const finishedQuestion = (message: string, title: string) =>
  `To-do: "${title}"\nMessage: "${message}"\nThe to-do is`;

export const FINISHED_ANSWERS = [' done', ' still open'];

const TASK =
  'A person has a to-do, and sends a message. Decide whether it says that the to-do is done, or is only news, a complaint or a failed try.';

const EXAMPLES: Record<Language, [title: string, message: string, done: boolean][]> = {
  en: [
    ['Return library books', 'dropped the novels back', true],
    ['Post the parcel', 'the post office had closed', false],
    ['Get the car serviced', 'car is back from the garage', true],
    ['Pay rent', 'they put the rent up again', false],
    ['Tidy the shed', 'shed looks great now, took ages', true],
    ['Call Kim', 'Kim was out when I rang', false],
    ['Buy bread', 'grabbed a loaf on the way', true],
  ],
  zh: [
    ['还图书馆的书', '小说送回去了', true],
    ['寄包裹', '到邮局发现下班了', false],
    ['汽车保养', '车从4S店开回来了', true],
    ['交房租', '房租涨价了', false],
    ['收拾车库', '车库清爽多了，累死我了', true],
    ['给小金打电话', '小金的电话关机了', false],
    ['买面包', '顺路带了吐司回来', true],
  ],
};

export const finishedInstructions = (language: Language) =>
  [
    TASK,
    ...EXAMPLES[language].map(
      ([title, message, done]) => finishedQuestion(message, title) + FINISHED_ANSWERS[done ? 0 : 1],
    ),
    '',
  ].join('\n\n');
