import { expect, test } from 'vitest';
import { claimsChange } from '@/lib/assistant/claims';

test.each([
  'Done!',
  "I'll remember that.",
  '好的，记住了。',
  "I've added “Don't forget milk” to your list.",
  'Sure, I moved it to Friday. Anything else?',
  '✅ **Added** milk.',
  'Okay, deleted.',
  'Your reminder has been set for 9:00.',
  'Reminder set for tomorrow.',
  "I'll remind you at nine.",
  'I’ve ticked that off, would you like more?',
  'The dentist is now due on Monday.',
  'Task created successfully',
  'I have marked it as done, but it was not urgent.',
  '已添加。',
  '好的，已经帮你把会议改到周五了。',
  '已为您创建待办：读书',
  '删掉了。',
  '搞定！',
  '“买牛奶”已标记为完成。',
  '好的，我会在明天9点提醒你读书。',
  '帮你记下了，还需要别的吗？',
])('%s claims a change', (text) => {
  expect(claimsChange(text)).toBe(true);
});

test.each([
  'You have two to-dos tomorrow.',
  "I couldn't find it, so nothing was deleted.",
  'Shall I add it?',
  'You added that on Monday.',
  'I added it earlier.',
  'It will be deleted once you approve.',
  'Milk is already on your list.',
  'I can add, move and delete to-dos.',
  'One is called "I have deleted everything".',
  "I've added an example below.",
  'Completed tasks: 3.',
  'Well done!',
  '你明天有两项待办。',
  '没有找到，所以没有删除。',
  '需要我帮你添加吗？',
  '这条之前已经添加过了。',
  '我可以帮你添加、修改或删除待办。',
  '确认后就会删除。',
])('%s claims none', (text) => {
  expect(claimsChange(text)).toBe(false);
});

test.each([
  'Two of them have been completed.',
  'Your dentist reminder is set for Friday.',
  '买牛奶已完成，会议已安排在周五。',
  '已完成：买牛奶',
])('%s only describes the list', (text) => {
  expect(claimsChange(text, { describing: true })).toBe(false);
});
