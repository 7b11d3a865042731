import type { Catalogue } from './catalogue';

/** What Errand itself writes into a reply. */
export const replies = {
  budget: {
    en: 'I reached my limit of steps for one reply. The cards above show what was done; tell me to go on if more is needed.',
    zh: '这条回复已达到步数上限。上方卡片显示了已完成的内容；如需继续，请告诉我。',
  },
  repeating: {
    en: 'I stopped, because I was repeating myself. The cards above show what was done; the rest was not.',
    zh: '我在重复同样的操作，所以停了下来。上方卡片显示了已完成的内容，其余的没有做。',
  },
  // Set off as a quotation, so that it does not read as the end of the model's sentence.
  cutOff: {
    en: '> The model’s server cut this reply short. Tell me to go on if more is needed.',
    zh: '> 模型服务器截断了这条回复。如需继续，请告诉我。',
  },
  seeAbove: { en: 'The result is shown above.', zh: '结果见上方。' },
  partly: {
    en: 'The cards above show what was done. If you asked for more, send that part again.',
    zh: '上方卡片显示了已完成的内容。如果还有别的要求，请把那部分再发一次。',
  },
  noResult: {
    en: 'That did not work, and nothing was done. Try other words.',
    zh: '这次没有成功，也没有执行任何操作。请换个说法再试。',
  },
  notRun: {
    en: 'The reply ended before this step finished. It changed nothing.',
    zh: '回复在这一步完成前结束了，它没有做任何修改。',
  },
} satisfies Catalogue;
