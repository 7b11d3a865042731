import type { Catalogue, ErrorCatalogue } from '../catalogue';

export const importErrors = {
  import_empty: {
    status: 422,
    en: 'That file is empty. Export it again, or choose another.',
    zh: '这个文件是空的。请重新导出，或选择其他文件。',
  },
  import_unknown_format: {
    status: 422,
    en: 'That file is not a list of to-dos that Errand can read. Use CSV, iCalendar, Google Tasks JSON, todo.txt or a checklist. Save a workbook as CSV, and unpack a ZIP, first.',
    zh: 'Errand 无法从这个文件中读出待办。请使用 CSV、iCalendar、Google Tasks JSON、todo.txt 或清单文件；表格请先另存为 CSV，压缩包请先解压。',
  },
  import_broken_json: {
    status: 422,
    en: 'That JSON file is damaged or cut short. Export it again.',
    zh: '这个 JSON 文件已损坏或不完整。请重新导出。',
  },
  import_no_title_column: {
    status: 422,
    en: 'No column in that table holds the titles. Add a header row, and name that column Title or Task.',
    zh: '表格中找不到标题列。请添加表头，并把该列命名为“标题”或“任务”。',
  },
  import_too_many: {
    status: 413,
    en: 'One import takes at most {limit, number} to-dos. Split the file and import each part.',
    zh: '一次最多导入 {limit, number} 条待办。请拆分文件后分别导入。',
  },
  import_ambiguous_dates: {
    status: 422,
    en: 'Line {line} has the date “{value}”, and the file does not show whether the day or the month comes first. Choose with dateOrder=dmy (day first) or dateOrder=mdy (month first).',
    zh: '第 {line} 行的日期“{value}”无法判断是日在前还是月在前。请用 dateOrder=dmy（日在前）或 dateOrder=mdy（月在前）指定。',
  },
} satisfies ErrorCatalogue;

/** What an import says about one row. */
export const importRemarks = {
  noTitle: { en: 'It has no title.', zh: '没有标题。' },
  longTitle: {
    en: 'Its title is longer than {limit, number} characters.',
    zh: '标题超过了 {limit, number} 个字符。',
  },
  openQuote: { en: 'A quotation mark is opened and never closed.', zh: '引号没有闭合。' },
  cutShort: { en: 'It is cut short: END:VTODO is missing.', zh: '内容不完整：缺少 END:VTODO。' },
  notATask: { en: '“{value}” is not a task.', zh: '“{value}”不是任务。' },
  deleted: { en: '“{value}” had been deleted.', zh: '“{value}”已被删除。' },
  invalid: { en: 'Its {value} is not valid.', zh: '{value} 字段无效。' },
  badDate: {
    en: '“{value}” could not be read as a date, and was left out.',
    zh: '无法识别日期“{value}”，已略去。',
  },
  badTime: {
    en: '“{value}” could not be read as a time, and was left out.',
    zh: '无法识别时间“{value}”，已略去。',
  },
  badRepeat: {
    en: 'The repeat “{value}” could not be used, and was left out.',
    zh: '无法使用重复规则“{value}”，已略去。',
  },
  badZone: {
    en: 'The time zone “{value}” is unknown, so your own is used.',
    zh: '无法识别时区“{value}”，已改用你的时区。',
  },
  badValue: { en: '“{value}” could not be read, and was left out.', zh: '无法识别“{value}”，已略去。' },
  longNotes: {
    en: 'Its notes were cut to {limit, number} characters.',
    zh: '备注已截短为 {limit, number} 个字符。',
  },
  badTags: {
    en: 'Tags that were too many or too long were left out: {value}',
    zh: '标签过多或过长，已略去：{value}',
  },
  cancelled: { en: 'It had been cancelled, and came in as done.', zh: '该任务已取消，按已完成导入。' },
  occurrence: {
    en: 'A change to one occurrence of “{value}” was left out. The series came in.',
    zh: '“{value}”的单次改动已略去，重复任务本身已导入。',
  },
  extraCells: {
    en: 'It has more cells than the header. These were left out: {value}',
    zh: '这一行的单元格比表头多，已略去：{value}',
  },
  unusedColumns: { en: 'These columns were left out: {value}', zh: '以下列未导入：{value}' },
  leftOut: {
    en: '“{value}” was left out: a to-do has no place for it.',
    zh: '待办中没有对应的字段，已略去“{value}”。',
  },
  alarm: {
    en: 'The reminder “{value}” was left out. A dated to-do has one, at its time or up to a year before.',
    zh: '提醒“{value}”已略去：有日期的待办只能设一个提醒，且须在到期时或到期前一年之内。',
  },
  fromCompletion: {
    en: 'It repeated from the day it was done, and now repeats on fixed days.',
    zh: '原本从完成当天起算的重复，已改为按固定日期重复。',
  },
  events: {
    en: 'Events and journal entries are not to-dos, and were left out: {value} in all.',
    zh: '日程和日志不是待办，已略去，共 {value} 条。',
  },
  starts: { en: 'Starts: {value}', zh: '开始时间：{value}' },
  subtask: { en: 'Subtask of: {value}', zh: '上级任务：{value}' },
} satisfies Catalogue;
