/** "What does this message want?" The examples are model-labelled. */
import type { Language } from '@/messages/catalogue';

export const LABELS = [
  'add',
  'done',
  'change',
  'delete',
  'show',
  'weather',
  'trip',
  'remember',
  'forget',
  'remark',
  'chat',
  'research',
] as const;

export type Label = (typeof LABELS)[number];

/** `listed` is the to-do that the message seems to be about, if any. */
export const intentQuestion = (message: string, listed?: string) =>
  `Message: ${message}\n${listed ? `On the list: ${listed}\n` : ''}Intent:`;

const TASK = `People send messages to their to-do list assistant. Each message has one intent:
add: a new task, errand or appointment to put on the list
done: the sender has finished a task
change: a listed task gets another date, time, priority, name, note or tag, or is unticked
delete: remove a task from the list
show: a question about the list or the schedule
weather: a question about the weather
trip: plan or change a trip or an outing
remember: keep or correct a lasting fact about the sender
forget: drop such a fact
remark: a comment, a feeling, news of other people, or something not done yet. Nothing is to change
chat: a greeting, thanks, or a general question
research: look things up, compare, or write a document`;

type Example = [message: string, intent: Label, listed?: string];

const EXAMPLES: Record<Language, Example[]> = {
  en: [
    ['gotta return those shoes', 'add'],
    ['dropped the books off this morning', 'done', 'Return library books'],
    ["I haven't rung the vet yet", 'remark', 'Ring the vet'],
    ['the vet is on friday now', 'change', 'Ring the vet'],
    ['anything on this weekend', 'show'],
    ['haircut sat 11am', 'add'],
    ['ditch the gym one', 'delete', 'Gym'],
    ['water bill sorted', 'done', 'Pay water bill'],
    ['how far away is the moon', 'chat'],
    ['do i need a coat in Oslo', 'weather'],
    ['the visa form is really urgent', 'change', 'Fill in visa form'],
    ['buy flowers for Ann', 'add', 'Buy bread'],
    ['my sister already booked her flights', 'remark', 'Book flights'],
    ["just so you know, I don't drink coffee", 'remember'],
    ['sorry, I meant 5', 'change', 'Meet Sam'],
    ['when is my massage', 'show', 'Massage'],
    ['untick the rent', 'change', 'Pay rent'],
    ["lawn's mowed", 'done'],
    ["we're out of dish soap", 'add'],
    ['4 days in Rome in May, put something together', 'trip'],
    ['that should say Joan, not John', 'change', 'Email John'],
    ['the car is back from its service', 'done', 'Get the car serviced'],
    ['ugh, dreading this exam', 'remark', 'Exam'],
    ['team lunch got pushed two days', 'change', 'Team lunch'],
    ["I'm seeing the optician on the 9th at half ten", 'add'],
    ['cheers, you are a star', 'chat'],
    ["party's off, take it off my list", 'delete', 'Party at Jo’s'],
    ['did I pay the fine?', 'show', 'Pay the fine'],
    ["you can forget that I'm a nurse", 'forget'],
    ['remember to defrost the chicken', 'add'],
    ['no rush on the garage', 'change', 'Tidy the garage'],
    ['for the plumber one, note that the code is 4471', 'change', 'Plumber'],
    ['spoke to Kim', 'done', 'Call Kim'],
    ['compare the best e-readers and write it up', 'research'],
    ["leave the meeting where it is, don't move it", 'remark', 'Meeting'],
    ['call Kim again next week, important', 'add', 'Call Kim'],
    ['wipe all the finished stuff', 'delete'],
    ['just the urgent ones', 'show'],
    ['pencil the invoice in for thursday', 'change', 'Send invoice'],
    ['dishes r all away', 'done'],
    ['what a long day', 'remark'],
    ["I'll do the ironing tomorrow instead", 'change', 'Ironing'],
    ['whats left', 'show'],
    ['I live in Leeds now, not York', 'remember'],
    ['can I undo things if I delete them?', 'chat'],
    ['insurance runs out on the 20th', 'add'],
    ['nearly finished the report', 'remark', 'Write report'],
    ['yep, handled', 'done', 'Book a table'],
    ['shift all of today to monday', 'change'],
  ],
  zh: [
    ['得把鞋退了', 'add'],
    ['书早上已经还回去了', 'done', '还图书馆的书'],
    ['兽医的电话还没打', 'remark', '给兽医打电话'],
    ['体检改周五了', 'change', '体检'],
    ['周末有啥事吗', 'show'],
    ['周六上午11点剪头发', 'add'],
    ['健身那条不要了', 'delete', '健身'],
    ['网费缴了', 'done', '交网费'],
    ['月亮离我们有多远', 'chat'],
    ['成都要穿外套吗', 'weather'],
    ['签证材料很急', 'change', '准备签证材料'],
    ['给小安买束花', 'add', '买面包'],
    ['我姐机票早就订好了，真快', 'remark', '订机票'],
    ['跟你说一下，我不喝咖啡', 'remember'],
    ['不是，五点', 'change', '见老张'],
    ['按摩约的什么时候', 'show', '按摩'],
    ['房租勾错了，恢复一下', 'change', '交房租'],
    ['地拖过咯', 'done'],
    ['“画蛇添足”怎么解释？', 'chat'],
    ['下周二交材料', 'add'],
    ['洗洁精用完了，要买', 'add'],
    ['五月去西安待四天，帮我弄个行程', 'trip'],
    ['不是小王，是小黄', 'change', '给小王发邮件'],
    ['车保养完开回来了', 'done', '汽车保养'],
    ['唉，这考试好烦', 'remark', '考试'],
    ['团建往后延两天', 'change', '团建'],
    ['9号十点半约了配眼镜', 'add'],
    ['多谢，你真棒', 'chat'],
    ['聚会取消了，去掉吧', 'delete', '生日聚会'],
    ['罚款我交了没', 'show', '交罚款'],
    ['我是护士这件事可以忘了', 'forget'],
    ['记得把鸡肉解冻', 'add'],
    ['车库的事不急', 'change', '收拾车库'],
    ['水管工那条备注一下门禁是4471', 'change', '约水管工'],
    ['跟小金聊过了', 'done', '给小金打电话'],
    ['对比一下几款电子书，写份报告', 'research'],
    ['会议别动，不用改', 'remark', '会议'],
    ['下周再给小金打一次电话，重要', 'add', '给小金打电话'],
    ['完成了的都清理掉', 'delete'],
    ['重要的列一下', 'show'],
    ['发票放周四', 'change', '寄发票'],
    ['昨晚十二点才睡 困', 'remark'],
    ['今天真是累死了', 'remark'],
    ['衣服还是明天再熨吧', 'change', '熨衣服'],
    ['还剩些什么', 'show'],
    ['我现在住苏州了，不在南京', 'remember'],
    ['删掉的东西还能找回来吗', 'chat'],
    ['车险20号到期', 'add'],
    ['报告快写完了', 'remark', '写报告'],
    ['嗯，弄好了', 'done', '订餐厅'],
    ['今天的全挪到周一', 'change'],
  ],
};

export const exampleMessages = (language: Language): string[] =>
  EXAMPLES[language].flatMap(([message, , listed]) => (listed ? [message, listed] : message));

export const intentInstructions = (language: Language) =>
  [
    TASK,
    ...EXAMPLES[language].map(([message, intent, listed]) => `${intentQuestion(message, listed)} ${intent}`),
    '',
  ].join('\n\n');
