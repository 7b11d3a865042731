/** "Which words are the place?" The examples are model-labelled. */
import type { Language } from '@/messages/catalogue';

export const placeQuestion = (message: string) => `Message: ${message}\nPlace:`;

export const placeAnswer = (place = 'none') => ` ${place}`;

const TASK = 'Copy the name of the town or place that the sender asks about or is going to, or write none.';

const EXAMPLES: Record<Language, [message: string, place?: string][]> = {
  en: [
    ['is it baking over in cape town', 'cape town'],
    ['do i need a coat'],
    ['from Leeds to Rome for 4 days, put something together', 'Rome'],
    ['how cold is Athens, Georgia', 'Athens, Georgia'],
    ['i fancy a holiday with my wife'],
    ['and oslo?', 'oslo'],
    ['good for a run outside?'],
  ],
  zh: [
    ['成都那边要穿外套不', '成都'],
    ['出门冷不冷'],
    ['从南京去西安待四天，弄个行程', '西安'],
    ['乌鲁木齐风大吗', '乌鲁木齐'],
    ['想带老婆出去散散心'],
    ['那青岛呢', '青岛'],
    ['适合晒被子吗'],
  ],
};

export const placeInstructions = (language: Language) =>
  [
    TASK,
    ...EXAMPLES[language].map(([message, place]) => placeQuestion(message) + placeAnswer(place)),
    '',
  ].join('\n\n');
