import { type Grammar, pattern as p, rules } from './command';

const TODO = "(?:to[- ]?do(?:'?s)?|tasks?|reminders?|chores?|errands?)";
const OURS = `(?:(?:my|the|our) )?(?:(?:[\\w']+ ){0,2}${TODO}(?: list)?|(?:shopping |grocery |check)?list(?: of (?:${TODO}|things)(?: to \\w+)?)?|agenda|calendar)`;
const ANY_LIST = `(?:${OURS}|(?:my|the) (?:[\\w']+ ){1,3}list)`;
const TEXT = '(?<text>.+?)';
const WHEN =
  '(?<when>(?:for|on|at|by|in|every|next|this|to(?:day|night|morrow)|\\w+day)\\b.{0,50}?|[#!].{1,50}?)';
const ADD = '(?:add|put|place|include|write|jot|note)(?: down)?';
const DELETE = '(?:delete|remove|erase)';
const DONE = '(?:done|completed?|finished)';
const REMIND = '(?:remind me|(?:be|get) reminded)';
const REMINDER = `(?:(?:set|make|create|add|open|give)(?: up| me)? |i need )?(?:an? )?(?:new )?(?:reminder|to-?do|task)(?: for me)?`;
const NO_QUESTION = '(?!.*\\b(?:what|how|who|when|where|why|which)\\b)';
const NO_ORDER = `(?!(?:${ADD}|${DELETE}|set|make|create|change|turn|move|clear|wipe|empty|cancel|take|play|start|get rid)\\b)`;
const SKY = '(?:rain|snow|storm|wind|fog|cloud|sunn|humid|hot|cold|warm|chill|freez)(?:y|gy|ing|er)?';

export const english: Grammar = {
  opening: p`^(?:(?:please|hey|hi|ok(?:ay)?|just|kindly|also|now|actually|go ahead and|(?:can|could|will|would) you|you can
    |i(?: want| need|'d like| would like)(?: you)? to(?= (?:${ADD}|${DELETE}|set|make|create|remind|be|move|mark|clear)\b))[ ,]+)+`,
  closing: p`(?:[ ,.!?]|\b(?:please|thanks|thank you)\b)+$`,

  rules: [
    ...rules(
      'undo',
      'verb',
      p`^(?:undo|revert)(?: (?:that|it|this|(?:the |my )?last (?:change|one|action)))?$`,
    ),
    ...rules(
      'complete',
      'named',
      p`^(?:check|cross|tick|mark|scratch) (?:off ${TEXT}) (?:on|from|in) ${ANY_LIST}$`,
      p`^(?:check|cross|tick|scratch) ${TEXT} off(?: (?:of |on |from )?${ANY_LIST})?$`,
      p`^(?:check|cross|tick) off ${TEXT}$`,
      p`^mark ${TEXT} (?:as )?${DONE}(?: (?:on|in) ${ANY_LIST})?$`,
    ),
    ...rules(
      'delete',
      'named',
      p`^(?:${DELETE}|take|drop|cancel|get rid of) ${TEXT} (?:from|off(?: of)?|on) ${OURS}$`,
      p`^(?:${DELETE}|cancel) (?:the |my )?${TODO}:? (?:to |for |about )?(?!list$)${TEXT}$`,
    ),
    ...rules(
      'add',
      'named',
      p`^(?:to-?do|task|reminder) ?[:：] ?${TEXT}$`,
      p`^(?:${WHEN},? )?(?:please )?${REMIND} to ${TEXT}$`,
      p`^${REMIND} ${WHEN},? (?:to|that|about|of) ${TEXT}$`,
      p`^${REMINDER}(?: ${WHEN})?(?: to| that| about| called|[:,]) ${TEXT}$`,
      p`^(?:set|make|create|add)(?: up)? (?:an? )?(?:new )?(?:reminder|to-?do|task) (?:for )?${TEXT}$`,
      p`^(?:(?:i )?don'?t (?:let me |want to )?forget|(?:help me (?:to )?|i (?:need|have) to )remember) to ${TEXT}$`,
      p`^${ADD} ${TEXT} (?:to|on|onto|in) (?:(?:my|the) )?(?:[\w']+ ){0,2}${TODO}(?: list)?(?: ${WHEN})?$`,
      p`^(?:${ADD} )?(?:to|on) ${OURS}(?:,? (?:please )?${ADD}|:) ${TEXT}$`,
    ),
    ...rules(
      'add',
      'verb',
      p`^${ADD} ${TEXT} (?:to|on|onto|in) ${OURS}(?: ${WHEN})?$`,
      p`^i need ${TEXT} (?:to be )?(?:added|put) (?:to|on) ${OURS}$`,
      p`^add:? ${TEXT}$`,
    ),
    ...rules('add', 'hint', p`^${REMIND} (?:about|of|that) ${NO_QUESTION}(?!.*\blist\b)${TEXT}$`),
    ...rules(
      'move',
      'verb',
      p`^(?:move|reschedule|postpone|push|delay|defer|snooze) ${TEXT}(?: back)? (?:to|until|till) (?<when>(?:(?! to ).)+)$`,
      p`^(?:reschedule|postpone) (?<text>.+) for (?<when>.+)$`,
    ),
    ...rules('move', 'hint', p`^change (?<text>.+) to (?<when>.+)$`),
    ...rules('delete', 'verb', p`^${DELETE} ${TEXT}$`),
    ...rules('delete', 'hint', p`^(?:cancel|drop|get rid of) ${TEXT}$`),
    ...rules(
      'complete',
      'verb',
      p`^(?:complete|finish|tick|done:?|(?:i'?m |i am )?(?:done|finished) with) (?!with )${TEXT}$`,
      p`^(?:i(?:'ve| have)? )?(?:just |already )?(?:finished|completed) ${TEXT}$`,
      p`^i(?:'ve| have)? (?:just |already )?(?:did|done) ${TEXT}$`,
    ),
    ...rules(
      'find',
      'named',
      p`\b(?:if|whether) (?:i(?:'ve| have)? (?:added|put|have) )?${TEXT}(?: is| are)? (?:on|in|to) ${ANY_LIST}$`,
      p`^(?:(?:when|(?:at )?what time) )?(?:is(?: there)?|are|do i have|(?:did|have) i (?:put|add(?:ed)?|got)) ${TEXT} (?:on|in|to) ${ANY_LIST}$`,
      p`^(?:is there|do i have) an? ${TODO} (?:set )?(?:to|for|about) ${TEXT}$`,
      p`^(?:check|search) ${OURS} for ${TEXT}$`,
    ),
    ...rules(
      'list',
      'named',
      p`^${NO_ORDER}(?<text>.*\b(?:(?<!\b(?:things?|what|how|want|like|have|need) )to do|to-?do'?s?|to do list|tasks|reminders|chores|errands|agenda)\b.*)$`,
      p`^${NO_ORDER}(?<text>.*\b(?:my (?:\w+ ){0,3}|the (?:shopping |grocery )?)lists?\b(?! of (?!${TODO}|things)).*)$`,
      p`^(?<text>what(?: else| things)? (?:do |must |should )?i (?:still )?(?:have|need|got) (?:left )?to (?:do|get done)\b(?! (?:to|if|when|for a)\b).*)$`,
      p`^(?<text>.*\b(?:i (?:wanted|want|was trying) to remember|you to remind me)\b(?! to ).*)$`,
    ),
    ...rules(
      'weather',
      'named',
      p`^${NO_ORDER}(?<text>.*\b(?:weather|forecast|umbrella|raincoat|air quality|uv index|humidity)\b.*)$`,
      p`^${NO_ORDER}(?<text>.*\b(?:it(?:'s)? (?:\w+ ){0,3}${SKY}|${SKY} (?:is it|will it|outside|today|tomorrow))\b.*)$`,
    ),
    ...rules('weather', 'hint', p`^${NO_ORDER}(?<text>.*\b(?:temperature|degrees?|${SKY})\b.*)$`),
    ...rules(
      'complete',
      'hint',
      p`^i(?:'ve| have)? (?:just |already )?(?<text>(?:\w+ed|bought|paid|sent|took|made|got|went|wrote|read|fed|met) .+)$`,
      p`^(?!(?:is|are|what|which|how)\b)${TEXT}(?:'s| is| are)? ${DONE}$`,
    ),
    ...rules('list', 'hint', p`^(?<text>(?:what|show|list|any|do i|is there|overdue|today|tomorrow|#).*)$`),
  ],

  it: p`^(?:it|that|this)(?: one)?$`,
  vague: p`\b(?:do|an?|the|to|for|me|my|new|another|some(?:thing)?|stuff|things?|it|this|that|these|them|one|items?|entry|later|event|list|${TODO})\b`,
  elsewhere: p`\b(?:(?:play|wish) ?lists?|songs?|tracks?|tunes?|albums?|artists?|music|podcasts?|radio|queue|library|favou?rites?
    |cart|basket|bag|channels?|events?|photos?|friends?|orders?|contacts?|e-?mails?|address|number|accounts?|cards?|users?|money|funds|dollars|reservations?|bookings?
    |flights?|tables?|alarms?|timers?|volume|lights?|brightness|colou?r|devices?|settings?|history|tweet|plus|minus|sum)\b
    |^(?:up|this|that|these|those|me|more|another)\b
    |^(?:[\d.,]+|one|two|three|four|five|six|seven|eight|nine|ten|\w+(?:teen|ty)|eleven|twelve) ?(?:$|[+*/-]|(?:and|to|with|\w+ and|hundred|thousand)\b)
    |\b(?:to|onto|into|in|on|as) `,
  compound: p`(?:\b(?:and|then|also)|[.,;?]) (?:(?:add|put|delete|remove|move|mark|show|what|what's)\b|(?:remind|tell) me\b)|\b(?:if|unless) `,
  and: p`\b(?:and|then)\b|[,;]`,
  overdue: p`\b(?:overdue|past due|late)\b`,
  done: p`\b(?:completed|finished|(?<!get )done)\b`,
  week: p`\b(?:(?<next>next)|this|the) week(?:'s)?\b`,
  tag: p`(?:#|\btag(?:ged)?(?: with| as)? #?)(?<tag>[^\s,?]+)`,
  listWords: p`\b(?:${TODO}|what'?s?|which|is|are|there|on|in|for|of|to|do|does|i|me|my|the|an?|all|any(?:thing)?|every(?:thing)?
    |have|got|get|need|must|should|show|tell|give|read|see|hear|check|lists?|items?|things?|open|due|left|else|still|up|back|now
    |current|with|agenda|schedule|calendar|plans?|planned|coming|look|like|s)\b`,
  weatherWords: p`\b(?:weather|forecast|umbrella|raincoat|jacket|coat|air quality|uv index|humidity|temperature|degrees?|conditions?|${SKY}
    |what'?s?|how'?s?|is|are|it'?s?|will|would|be|going|supposed|to|do|does|i|we|me|my|an?|the|there|need|should|take|bring|wear|tell
    |show|give|get|check|know|let|if|like|look|outside|out|here|today|right|now|current(?:ly)?|many|much|getting|have|any|of|for|in|on|at|chance|report|s)\b`,
  place: p`\b(?:in|for|at|near) (?!(?:in|for|at|on)\b)(?:the )?(?<place>\S.*?)(?= (?:right now|now|like|going|be|for|on|in|at)\b|$)`,
};
