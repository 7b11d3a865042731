import type { ErrorCatalogue } from '../catalogue';

export const todoErrors = {
  bad_repeat: {
    status: 422,
    en: 'The repeat rule cannot use “{part}”. Give a daily, weekly, monthly or yearly RRULE, such as FREQ=WEEKLY;BYDAY=MO,TH.',
    zh: '重复规则中不能使用“{part}”。请使用按天、周、月或年的 RRULE，例如 FREQ=WEEKLY;BYDAY=MO,TH。',
  },
  endless_repeat: {
    status: 422,
    en: 'That repeat rule never comes round. Check its days, months and end date.',
    zh: '这条重复规则永远不会发生。请检查其中的日期、月份和结束时间。',
  },
} satisfies ErrorCatalogue;
