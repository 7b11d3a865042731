import type { Catalogue } from './catalogue';

export const agents = {
  agent: {
    en: '{name, select, assistant {Assistant} planner {Trip planner} keeper {To-do keeper} researcher {Researcher} writer {Writer} router {Router} sql {SQL writer} other {{name}}}',
    zh: '{name, select, assistant {主助手} planner {行程规划师} keeper {待办管家} researcher {研究员} writer {写作助手} router {任务分派} sql {SQL 生成} other {{name}}}',
  },
  tool: {
    en: '{name, select, todo {To-dos} weather {Weather} travel {Trip} trip_todos {Trip to-dos} wikipedia {Wikipedia} web_search {Web search} documents {Documents} read_document {Read a document} write_document {Write a document} make_pdf {Make a PDF} memory {Memory} plan {Plan} delegate {Ask a specialist} hand_back {Hand back} give_up {End early} other {{name}}}',
    zh: '{name, select, todo {待办} weather {天气} travel {行程} trip_todos {行程待办} wikipedia {维基百科} web_search {网页搜索} documents {文档} read_document {阅读文档} write_document {撰写文档} make_pdf {生成 PDF} memory {记忆} plan {计划} delegate {委派任务} hand_back {交回对话} give_up {提前结束} other {{name}}}',
  },
  state: {
    en: '{state, select, waiting {Waiting} running {Working…} stopped {Stopped} failed {Failed} skipped {Skipped: it needs a step that failed} other {Done}}',
    zh: '{state, select, waiting {等待中} running {进行中…} stopped {已停止} failed {失败} skipped {已跳过：前置步骤失败} other {已完成}}',
  },
  steps: { en: '{count, plural, one {# step} other {# steps}}', zh: '{count} 个步骤' },
  stepsAndAnswer: {
    en: '{count, plural, =0 {Answer} one {# step and the answer} other {# steps and the answer}}',
    zh: '{count, plural, =0 {答复} other {# 个步骤和答复}}',
  },

  planning: { en: 'Making a plan…', zh: '正在制定计划…' },
  plan: { en: 'Plan', zh: '计划' },
  planStopped: { en: 'Plan stopped', zh: '计划已停止' },
  progress: { en: '{done} of {total} done', zh: '已完成 {done}/{total}' },
  resultOf: { en: 'the result of step {step}', zh: '第 {step} 步的结果' },
  resume: { en: 'Resume', zh: '继续' },

  handedTo: { en: '{name} takes over', zh: '{name}接手对话' },
  handedBack: { en: 'Back with the assistant', zh: '已交回主助手' },
  listening: { en: '{name} is listening', zh: '正在与{name}对话' },
  takeBack: { en: 'Back to the assistant', zh: '返回主助手' },

  details: { en: 'Details', zh: '详情' },
  totalTime: { en: 'Total time', zh: '总用时' },
  firstToken: { en: 'First token', zh: '首字用时' },
  tokensIn: { en: 'Tokens in', zh: '输入 token' },
  tokensOut: { en: 'Tokens out', zh: '输出 token' },
  runs: { en: 'Who took part', zh: '参与的助手' },
  calls: { en: '{count, plural, one {# model call} other {# model calls}}', zh: '{count} 次模型调用' },
  time: { en: 'Time', zh: '用时' },
  in: { en: 'In', zh: '输入' },
  out: { en: 'Out', zh: '输出' },
  ms: { en: '{ms, number} ms', zh: '{ms, number} 毫秒' },
  seconds: { en: '{seconds, number, ::.0} s', zh: '{seconds, number, ::.0} 秒' },
  noModel: { en: 'No model was called for this reply.', zh: '这条回复没有调用模型。' },
} satisfies Catalogue;
