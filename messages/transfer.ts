import type { Catalogue } from './catalogue';

const APPS =
  'todoist_csv {Todoist} ticktick_csv {TickTick} google_tasks_json {Google Tasks} ical_vtodo {iCalendar} todo_txt {todo.txt}';

export const transfer = {
  dropHint: {
    en: 'Drop to import to-dos, or on the message box to attach',
    zh: '松开即可导入待办；拖到输入框则作为附件',
  },
  title: { en: 'Import a file', zh: '导入文件' },
  reading: { en: 'Reading the file…', zh: '正在读取文件…' },
  found: {
    en: '{count, plural, =0 {No new to-dos} one {# to-do to add} other {# to-dos to add}}',
    zh: '{count, plural, =0 {没有新的待办} other {将添加 # 条待办}}',
  },
  format: {
    en: `{format, select, ${APPS} checklist {Checklist} spreadsheet {Spreadsheet} other {Errand export}}`,
    zh: `{format, select, ${APPS} checklist {清单} spreadsheet {表格} other {Errand 导出文件}}`,
  },
  duplicates: { en: '{count, number} already here', zh: '{count, number} 条已存在' },
  firstRows: { en: 'The first to-dos', zh: '前几条待办' },
  more: { en: 'and {count, number} more', zh: '还有 {count, number} 条' },
  others: {
    en: 'Also adds {sessions, plural, one {# chat} other {# chats}}, {trips, plural, one {# trip} other {# trips}}, {documents, plural, one {# document} other {# documents}} and {facts, plural, one {# fact} other {# facts}}, and replaces your settings. Undo takes back only the to-dos.',
    zh: '还将添加 {sessions} 个对话、{trips} 个行程、{documents} 份文档和 {facts} 条记忆，并覆盖当前设置。撤销只会收回待办。',
  },
  skipped: {
    en: '{count, plural, one {# entry} other {# entries}} cannot be imported',
    zh: '{count, number} 条无法导入',
  },
  warnings: { en: '{count, plural, one {# warning} other {# warnings}}', zh: '{count, number} 条提示' },
  atLine: { en: 'Line {line}: {reason}', zh: '第 {line} 行：{reason}' },
  dateOrder: { en: 'Order of day and month', zh: '日和月的顺序' },
  ambiguous: {
    en: '“{value}” on line {line} can be read either way.',
    zh: '第 {line} 行的“{value}”两种读法都说得通。',
  },
  choose: { en: 'Choose…', zh: '请选择…' },
  dmy: { en: 'Day first (31/12)', zh: '日在前（31/12）' },
  mdy: { en: 'Month first (12/31)', zh: '月在前（12/31）' },
  import: { en: 'Import', zh: '导入' },
  importing: {
    en: '{total, plural, =0 {Importing…} other {Importing {done, number} of #…}}',
    zh: '{total, plural, =0 {正在导入…} other {正在导入 {done, number} / #…}}',
  },
  imported: {
    en: 'Imported {count, plural, one {# to-do} other {# to-dos}}',
    zh: '已导入 {count, number} 条待办',
  },
  finished: { en: 'Import finished', zh: '导入完成' },

  importHint: {
    en: 'From Todoist, TickTick, Google Tasks, iCalendar, todo.txt, a checklist, a CSV file or Errand. You see a preview first.',
    zh: '支持 Todoist、滴答清单、Google Tasks、iCalendar、todo.txt、清单、CSV 表格和 Errand 导出文件，导入前可先预览。',
  },
  chooseFile: { en: 'Choose a file', zh: '选择文件' },
  json: { en: 'Export everything', zh: '导出全部数据' },
  jsonHint: {
    en: 'To-dos, chats, trips, documents, memory and settings. A file over 20 MB must be split before it is imported.',
    zh: '待办、对话、行程、文档、记忆和设置。超过 20 MB 的文件需拆分后才能导入。',
  },
  csv: { en: 'To-dos as a spreadsheet', zh: '待办导出为表格' },
  csvHint: { en: 'For Excel, Numbers or Google Sheets.', zh: '可用 Excel、WPS 或 Numbers 打开。' },
  ics: { en: 'To-dos for another app', zh: '待办导出到其他应用' },
  icsHint: {
    en: 'For apps that read iCalendar tasks, such as Thunderbird.',
    zh: '适用于 Thunderbird 等支持 iCalendar 任务的应用。',
  },
  feed: { en: 'Calendar feed', zh: '日历订阅' },
  feedOff: {
    en: 'Shows dated to-dos and trips in your calendar app.',
    zh: '在日历应用中查看有日期的待办和行程。',
  },
  feedOn: {
    en: 'On. Anyone with its address can read your dated to-dos and trips.',
    zh: '已开启。知道地址的人都能看到你有日期的待办和行程。',
  },
  createFeed: { en: 'Create address', zh: '生成地址' },
  revokeFeed: { en: 'Revoke address', zh: '停用地址' },
  feedAddress: { en: 'Feed address', zh: '订阅地址' },
  feedReach: {
    en: 'Google Calendar and Outlook fetch a feed from their own servers, so for them Errand needs a public address.',
    zh: 'Google 日历和 Outlook 通过各自的服务器读取订阅，因此 Errand 需要有公网地址。',
  },
  exportChat: { en: 'Export chat as Markdown', zh: '将对话导出为 Markdown' },
} satisfies Catalogue;
