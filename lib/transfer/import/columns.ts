import type { Header } from './table';

/** The headings that each part goes by, the likeliest first, without case, spaces or punctuation. */
const HEADINGS = {
  title:
    'title tasktitle taskname task subject todo todoitem summary actionitem name item tasks todos action content what description taskdescription 标题 任务标题 任务名称 任务名 任务 主题 待办事项 待办 事项 事项名称 名称 任务内容 工作内容 工作事项 内容 標題 任務 主旨',
  notes:
    'notes note description taskdescription details detail comments comment remarks body content memo 备注 附注 说明 描述 任务描述 详情 内容 任务内容 笔记 注释 備註',
  due: 'duedate due deadline dueon dueby dueat datedue duedatetime targetdate enddate date when 截止日期 截止时间 截止日 截止 到期日 到期日期 到期时间 期限 完成期限 计划完成日期 计划完成时间 结束日期 日期',
  time: 'duetime time 截止时间 到期时间 时间',
  zone: 'timezone zone 时区',
  done: 'done completed complete isdone iscompleted finished checked status state 是否完成 已完成 完成 状态 完成状态 任务状态 完成情况 狀態',
  percent: '%complete percentcomplete progress 完成百分比 %已完成 进度',
  priority: 'priority importance prio 优先级 重要性 重要程度 紧急程度 优先度 優先級',
  tags: 'tags tag labels label categories category 标签 类别 分类 標籤',
  project:
    'project projects projectname list listname folder bucketname 项目 项目名称 所属项目 清单 清单名称 列表',
  parent: 'parent parenttask 父任务 上级任务',
  repeat: 'repeat repeats recurrence recurring rrule 重复 重复规则 重复周期',
  created: 'createdat created createddate datecreated createdtime 创建时间 创建日期',
  completed:
    'completedat datecompleted completeddate completedon completiondate completedtime 完成日期 完成时间',
  reminderOn: 'reminderonoff 提醒开关',
  reminderDate: 'reminderdate 提醒日期',
  reminderTime: 'remindertime 提醒时间',
};

export type Part = keyof typeof HEADINGS;

/** The column of each part that the header has. A column serves one part. */
export function columnsOf({ names }: Header): Map<Part, string> {
  const columns = new Map<Part, string>();
  const free = new Set(names);
  for (const [part, headings] of Object.entries(HEADINGS)) {
    const name = headings.split(' ').find((heading) => free.delete(heading));
    if (name) columns.set(part as Part, name);
  }
  return columns;
}
