/** "Which words are the titles?" The model goes on with a statement. The examples are model-labelled. */
import type { Language } from '@/messages/catalogue';

export const titlesQuestion = (message: string, chosen: string[]) =>
  `Message: ${message}\nINSERT INTO todos (title) VALUES\n${chosen.map((title) => `${titleAnswer(title, true)}\n`).join('')}`;

export const titleAnswer = (title: string, more: boolean) => `('${title}')${more ? ',' : ';'}`;

const TASK =
  'Write one row for each new task in the message. A title copies the words that name the task, without the request around them, reasons or chatter.';

const EXAMPLES: Record<Language, [message: string, ...titles: string[]][]> = {
  en: [
    ['argh really must return those shoes sometime', 'return those shoes'],
    ['stick eggs, rice and olive oil on there', 'eggs', 'rice', 'olive oil'],
    ['remmind me 2 email Jo and Sam about the lease', 'email Jo and Sam about the lease'],
    ['ring the vet and wash the car', 'ring the vet', 'wash the car'],
    ['my visa expires soon so I should renew the visa, put that down', 'renew the visa'],
    ['pick up fish and chips for Dad', 'pick up fish and chips for Dad'],
    ['two things: 🎁 wrap the gifts; bleed the radiators', '🎁 wrap the gifts', 'bleed the radiators'],
    ['we are out of soap so buy some', 'we are out of soap so buy some'],
    ['book the hall, they fill up fast', 'book the hall'],
    ['choir and then drinks with Ali', 'choir', 'drinks with Ali'],
    ['heads up, insurance renewal is due', 'insurance renewal'],
    ['buy nails, glue and tape', 'buy nails', 'glue', 'tape'],
    ['print and sign the contract, Mo is waiting', 'print and sign the contract'],
  ],
  zh: [
    ['唉 回头得把鞋退了', '把鞋退了'],
    ['来几条 鸡蛋 大米 橄榄油', '鸡蛋', '大米', '橄榄油'],
    ['提酲我给小周和老李发租约', '给小周和老李发租约'],
    ['给兽医打电话，还有洗车', '给兽医打电话', '洗车'],
    ['签证快到期了，要去续签证，写上', '续签证'],
    ['牙膏用完了 要买', '牙膏用完了 要买'],
    ['两件事：🎁包礼物；修暖气', '🎁包礼物', '修暖气'],
    ['订场地，晚了就没了', '订场地'],
    ['合唱排练然后跟阿力吃饭', '合唱排练', '跟阿力吃饭'],
    ['把钥匙和门卡还给房东', '把钥匙和门卡还给房东'],
    ['买钉子、拖地和浇花', '买钉子', '拖地', '浇花'],
    ['去银行 办房贷的事，老婆催了', '去银行 办房贷的事'],
  ],
};

export const titlesInstructions = (language: Language) =>
  [
    TASK,
    ...EXAMPLES[language].map(
      ([message, ...titles]) =>
        titlesQuestion(message, titles.slice(0, -1)) + titleAnswer(titles.at(-1) ?? '', false),
    ),
    '',
  ].join('\n--\n');
