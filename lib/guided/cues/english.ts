import { pattern as p } from '../../quick/command';
import type { Cues } from './cues';

const TODOS = "(?:to[- ]?do'?s?|tasks?|reminders?|items?|entries|entry)";
const LIST = `(?:(?:my|the|our) (?:\\w+ )?(?:list|calendar|diary)|(?:my )?to[- ]?dos?(?: list)?|list)`;
const CHATTER = `(?:oh|ah|ugh+|argh|hey|hi|ok(?:ay)?|so|well|right|yeah|yes|yep|also|and|then|plus|but|actually|just|btw|fyi|um+|hmm+|oops|lol|haha|sorry|sry|wait|no|nope|nah)`;
const PLEASE = '(?:please|pls|plz|thanks|thx|ty|thank you|cheers)';
const ASKING = `(?:(?:can|could|would|will) (?:you|u|ya|we)(?: mind| be so kind as to)?|i(?:'?d like| want| need) (?:you|u) to)`;
const FORGET = `(?:(?:i )?(?:don'?t|do not|can'?t|mustn'?t|must not) (?:let me |want to )?forget)`;
const REMIND = '(?:remind me|ping me|nudge me)';
const NEW = `(?:(?:set|make|create|add)(?: up| me)? )?(?:an? |one |two |three |four |some |a few )?(?:new|another|more) ${TODOS}`;
const SET = `(?:set|make|create|add)(?: up| me)? an? (?:${TODOS}|note(?= to (?!the\\b|my\\b|.*:)| of))`;
const PUT = '(?:add|put|stick|pop|chuck|throw|write|jot|note|pencil)';
const DELETE = `(?:del(?:e?te?)?|nuke|remove|erase|scrap|ditch|bin|trash|nix|axe|kill|wipe|purge|get rid|clear|clean (?:out|up)|scratch(?! .*off)|chuck|toss|drop(?! .*off)|take\\b.*\\b(?:off|out of) ${LIST}|take (?:it|that|them)(?: one)? (?:off|out))`;
const NOT = `(?:\\b(?:not|never|no longer|cannot)\\b|n't\\b|\\b(?:have|has|had|did|do|does|is|was|are|were|ca|wo|ai|could)nt\\b)`;
const NUMBER =
  '\\d+(?:\\.\\d+)?|an?|one|two|three|four|five|six|seven|eight|nine|ten|fifteen|twenty|thirty|forty[- ]five|forty|ninety';
const HOUR = '\\d{1,2}(?:[:.]\\d\\d)?|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve';
const DEGREE = '(?:(?:really|very|super|quite|pretty|so|that|too|a|an|as) )*';
const HIGH =
  '(?:(?:high(?:est|er)?|top)[- ]?pri(?:o|ority)?|prio(?:rity)?:? (?:to |is )?high|urgent(?:ly)?|important|asap|critical)';
const LOW = `(?:low(?:est|er)?[- ]?pri(?:o|ority)?|prio(?:rity)?:? (?:to |is )?low|no (?:rush|hurry)|(?:not|isn'?t) ${DEGREE}(?:urgent|important|priority)|unimportant|less important)`;

export const english: Cues = {
  intents: {
    add: p`\b(?:need to|needs? (?:doing|\w+ing)|ha(?:ve|s) to|got ?ta|got to|must|should|${PUT})\b`,
    done: p`\b(?:done|did|finished|completed?|sorted|handled|tick(?:ed)?|(?:check|cross)(?:ed)?\b.*\boff|taken care|dealt with|already|paid|bought|sent)\b|✅|✔`,
    reopen: p`\b(?:re-?open|un-?(?:tick|check|mark|complete|done)|(?:put|bring|add)\b.*\bback|by (?:mistake|accident)|accidentally|after all|not (?:done|finished))\b|${NOT} actually`,
    move: p`\b(?:mov(?:e|ed)|push(?:ed)?|bump(?:ed)?|shift(?:ed)?|resched\w*|postponed?|delay(?:ed)?|defer|snooze|extended|instead|make (?:it|that)|meant|changed?|switch(?:ed)?|now|earlier|later)\b`,
    delete: p`(?<!\b(?:the|my|an?|all|is) )\b${DELETE}\b(?!'s| (?:is|was|day)\b)`,
    priority: p`\b(?:pri|(?:de)?prio\w*|urgent|important|asap|critical|rush|hurry|can wait|back ?burner|flag)\b`,
    rename: p`\b(?:rename|retitle|reword|typo|should (?:say|be|read)|call (?:it|that)|change|meant|not)\b`,
    note: p`\bnotes?\b`,
    tag: p`\b(?:tag|label)\b|#[a-z]`,
    show: p`\b(?:${TODOS}|show|tell me|only|list|schedule|agenda|calendar|plate|due|overdue|left|coming up|planned|busy|free|when|what time|anything|(?:do|did|have|am) i|i (?:have|got|need)|on for)\b`,
    research: p`\b(?:(?:write|draft) me|write (?:it|that) up|(?:as|into|it) an? pdf)\b`,
    weather: p`\b(?:weather|forecast|umbrella|brolly|coat|jacket|temp(?:erature)?|degrees|(?:rain|snow|storm|wind|fog|cloud|sun|humid|hot|cold|warm|chill|freez|pour)(?:n?y|gy|ing|er)?|air quality|aqi|wet|dry)\b`,
    trip: p`\b(?:trip|itinerary|getaway|holiday|vacation|outing|plan|(?:days?|nights?|weekend) in|within \d+ ?km|day (?:\d|one|two|three)|(?:first|second|third|last) day)\b`,
    remember: p`\b(?:remember(?! to\b)|keep in mind|bear in mind|for (?:future reference|the record)|(?:just )?so (?:you|u) know|fyi|note that|from now on|update what)\b`,
    forget: p`(?<!${NOT} (?:let me )?)\bforget\b|\bstop remembering\b|\b(?:from|your) memory\b|${NOT} (?:need to )?remember\b`,
  },
  adds: p`^(?:(?:${CHATTER}|${PLEASE}|${ASKING})\W+)*(?:add\b(?! (?:an? )?(?:note|tag|label|\w+ (?:days?|hours?|weeks?))\b| .*\bback\b)|${NEW}|${SET}|\w+ things (?:for|to add to) the list|(?:task|reminder):|to-?do\b|note to self)
    |\b${REMIND}\b(?! (?:what|when|where|who|how|which|why)\b)|${FORGET}|\bremember to\b|\b${PUT}\b(?!.*\bback\b).*\b(?:on|to|onto|in) ${LIST}|\badd (?:that|it)(?: for me| please)?\W*$`,
  forecast: p`\b(?:weather|forecast)\b`,
  renames: p`\bre(?:name|title|word)\b`,
  undoes: p`\b(?:undo|revert)\b`,
  ticks: p`\b(?:tick|check|cross|scratch)\b.*\boff\b|\bmark\b.*\b(?:done|completed?|finished)\b|^tick\b`,
  cancels: p`\b(?:cancel|forget(?: about)?|never ?mind|nvm)\b`,
  field: p`\b(?:notes?|tags?|labels?|priority|flag|date|time|deadline|repeat|alarm)\b`,
  arranges: p`\b(?:booked|paid|bought|got|called|rang|confirmed|scheduled|arranged|signed up|prepared|prepped)\b`,
  question: p`^(?!.*\b(?:${ASKING}(?! (?:please )?(?:tell|show|list|read|check (?:if|wh|the weather)|remind me (?:wh|how)))|${REMIND}(?! wh| how))|(?:${CHATTER}\W+)*(?:how about|what about))
    (?:.*\?\W*$|(?:${CHATTER}\W+)*(?:wh?at'?s?|when'?s?|where'?s?|which|who|why|how'?s?|(?:is|are|was|were|am|do|does|did|have|has|can|should|will) (?:i|there|we|you|u)|is|are|any(?:thing)?)\b)`,
  holdsBack: p`\b(?:don'?t|do not|no (?:longer )?need to|never|stop) (?:\w+ ){0,2}(?:${DELETE}|remind\w*|move|change|touch|tick|mark|add|cancel|put|reschedule)\b|^(?:what )?if i\b|\b(?:thinking (?:of|about)|wondering|might|maybe i|i wish|leave (?:it|that)|stays)\b`,
  denies: p`${NOT}|\b(?:yet|forgot)\b`,
  past: p`\b(?:\w\w+ed(?<!eed|\bshed|\bbed|hundred)|(?:is|are|r|'s) (?:all |now |finally )?(?:in|out|away|back|over|clean|gone|off)|has had|(?:thr|fl|dr)ew|made|(?<=i |just |already |'ve |have )(?:put|set|read|cut)|had|saw|ran|told|found|hung|swept|built|left|came|bought|paid|sent|took|went|wrote|did|done|sold|gave|spoke|rang|fed|met|got (?!to\b|an?\b)|yesterday|last (?:night|week))\b`,
  corrects: p`\b(?:meant|wrong one|i mean|(?:that|it) was)\b|^(?:wait|no|sorry|oops)\b`,
  unfinished: p`${NOT}|\b(?:yet|still|almost|nearly|half(?:way)?|started|starting|working on|forgot|failed|tried|trying|about to|going to|gonna|will|need to|have to|gotta|should|must)\b|'ll\b`,
  someoneElse: p`^(?!.*\bfor (?:me|us)\b)(?:${CHATTER}\W+)*(?:my (?:\w*mate|friend|brother|sister|colleague|coworker|neighbou?r|boss|cousin)|he|she|everyone(?: else)?)\b|\b(?:finished|did|done|paid|booked|sent|submitted) (?:his|her|their)\b`,
  likewise: p`^(?:(?:oh|ok) )?(?:and|n|also|plus|(?:what|how) about)\b|\bsame (?:goes )?(?:for|with)\b|\b(?:too|as well)\W*$`,
  yes: p`^(?:y|yes|yeah|yep|yup|ok(?:ay)?|sure|do it|go ahead|correct|right)(?:\W+${PLEASE})?\W*$`,
  no: p`^(?:n|no|nope|nah|don'?t|neither|none|leave it|never ?mind|nvm)(?:\W+${PLEASE})?\W*$`,

  clause: p`(?:(?:[,;!?\n]|\.(?= |$)(?<!\b(?:dr|mrs?|ms|st)\.)| (?:[-–—+&]|n) |\b(?:and|but|then|also|plus|so|because|cos|cuz)\b) *)+`,
  phrases: p`\b(?:be so kind as|if you (?:would|could|can|don't mind)|would you mind|let us|taken care|dealt with|after all|good news|turns out|it seems|i think|i guess|a bit|for now|go ahead|thank you|wrong one|my bad|hang on|hold on)\b`,
  small: p`^(?:${CHATTER}|${PLEASE}|an?|the|i|im|ive|me|my|we|our|you|u|it|its|that|thats|this|these|those|them|they|he|she|him|her|his|there|s|t|m|d|ve|ll|re|r
    |is|are|was|were|be|been|am|has|have|had|do|does|did|can|could|will|would|should|not|(?:have|has|did|do|does|is|was|ca|wo)nt|don|isn|didn|haven|hasn|to|of|for|on|at|in|into|with|w|by|from|as|about|or|if|off|up|out|down|over
    |all|both|any|some|every|each|anything|everything|whatever|one|ones|thing|things|stuff|${TODOS}|list|now|already|still|yet|again|too|tho|though|finally|really|instead|same|time|times|day|date
    |wh?at|wh?ats|when|which|how|many|much|left|else|more|anymore|nvm|whole|entire|lot|kind|very|quite|maybe|meant|mean|rather|better|lets|let|say|kindly)$`,
  weak: p`^(?:buy|bought|pay|paid|call(?:ed)?|g[eo]t|go(?:ing)?|went|ma[kd]e|take|took|put|pick(?:ed)?|sen[dt]|book(?:ed)?|need|want|see|set|keep|new|back|done|doing|due
    |finish(?:ed)?|completed?|sorted|handled|tick(?:ed)?|check(?:ed)?|cross(?:ed)?|mark(?:ed)?|moved?|push(?:ed)?|bump(?:ed)?|shove|shift(?:ed)?|resched\w*|postponed?|delay(?:ed)?|snooze|changed?|switch|bring|forward|earlier|later|after|before
    |${DELETE}|rid|clean|cancel(?:l?ed)?|forget|never|mind|re-?open|un(?:tick|check|do)|mistake|pri(?:o|ority)?|high|low|top|normal|urgent|important|rush|tag(?:ged)?|overdue|late|open|show|tell|give)$`,

  it: p`\b(?:it'?s?|(?:that|this)(?:'?s| one| task)?|the last thing)\b`,
  several: p`\b(?:both|them|those|these|they|all)\b`,
  determiner: p`\b(?:that|this|all|those|these|both) (?:of )?(?:the |my )?\w+`,
  stored: p`\b(?:the|that) (?:\w+ ){0,2}(?:one|task|thing)\b`,
  bare: p`^(?:the|my|an?|one|thing|too|also|as|well|to|both|please|pls)$`,
  both: p`\b(?:both|the two)\b`,
  ordinals: ['first|1st|top', 'second|2nd', 'third|3rd', 'fourth|4th', 'fifth|5th'].map(
    (nth, index) =>
      p`\b(?:the )?(?:${nth}) (?:one|item|task|thing)\b|\b(?:the )?(?:${nth.replace(/\|.*/, '')})(?= is\b| to\b|$)|\b(?:number|no\.?) ?${String(index + 1)}\b`,
  ),
  last: p`\b(?:the )?(?:last|bottom) (?:one|item|task)\b`,
  every: p`\b(?:everything|anything|whatever|all|every|whole list|(?<!(?:off|of|from|on|to) (?:\w+ ){0,2})list|to-?dos|tasks|things|stuff|ones|items|what'?s|completed|finished|overdue)\b`,
  everything: p`\b(?:everything|every|all|(?<!(?:off|of|from|on|to) (?:\w+ ){0,2})list)\b`,
  except: p`\b(?:except(?: for)?|apart from|other than|but (?:not|keep|leave)|(?<=everything |all )but)\b(?<spared>.+?)(?= (?:to|by|until) |[,.;]|$)`,
  filters: {
    overdue: p`\b(?:overdue|past (?:\w+ )?(?:due(?: date)?|deadline)|late|behind|missed|slipped)\b`,
    done: p`(?<!${NOT} (?:\w+ )?|\b(?:get|be|as|to|mark) )\b(?:completed|finished|done|(?:ticked|checked|crossed)(?: off)?)\b`,
    anyState: p`\b(?:(?:done|finished|completed) or not|including (?:the )?(?:done|finished|completed)(?: ones)?)\b`,
    undated: p`\b(?:(?:no|without an?|without) (?:due )?(?:date|deadline)s?|undated|unscheduled)\b`,
    count: p`\bhow many\b`,
  },
  about: p`\b(?:mention(?:s|ing)?|to do with|related to|involving|containing|about) (?:the |my )?(?<topic>[^?.,]+)`,
  priorities: {
    low: p`\b(?:${LOW}|can wait|deprio\w*|back ?burner|lower the prio\w*)\b|\bprio\w*\b.*\blow\b`,
    normal: p`(?:${NOT}|\b(?:less|un-?flag|remove)\b).*\b(?:${HIGH}|prio\w*|flag)\b|\b(?:normal|regular|medium) prio\w*|\bprio\w*\b.*\bnormal\b|\bback to normal\b`,
    high: p`\b(?:${HIGH}|prioriti[sz]e|a priority|flag)\b|\bprio\w*\b.*\b(?:high|up)\b|\b(?:raise|bump|up)\b.*\bprio`,
  },

  filler: p`\b(?:${PLEASE}|${REMIND}(?: (?:to|about|of|that))?|${FORGET}(?: (?:to|about|that))?|remember to|note to self|${ASKING}|if you would|\w+ things (?:for|to add to) the list|${NEW}|${SET}(?: (?:to|of|for|about))?|(?:to-?do|task|reminder)(?=:)|^to-?do
    |(?:${PUT} (?:it|that|this|them|these) )?(?:on|to|onto|in) ${LIST}|${PUT} (?:it|that|this|them|these)(?: down| in| on)?(?: for me)?(?= *(?:$|[,.:;!?]))|as (?:its|an?) (?:own|separate|new) ${TODOS}
    |(?:(?:it'?s|that'?s|this is|(?:make|mark) (?:it|that)|with) )?(?:${LOW}|${DEGREE}${HIGH})(?= *(?:$|[,.:;!)]))|^${HIGH}|at some point|some ?time|when i (?:can|get a chance)|as well)\b`,
  lead: p`^(?:[\s:*•·-]|\d[.)] |(?:${CHATTER}(?! (?:water|parking))|${ASKING}|to|that|about|add|(?:write|jot|note|put) down|pencil in|(?:i|we)(?:'ve| have)? got(?: to| an?)?|got (?:to|an?)
    |(?:(?:i|we)(?:'ll|'ve)? )?(?:really |still |also )?(?:need to|have to|gotta|must|should(?: probably| really)?|ought to|want to|wanna)|(?:i|we) have(?: an?)?|(?:i'?m|i am|we'?re|we are) having|there'?s an?|(?:i )?(?:still )?haven'?t)\b)+`,
  trail: p`(?:[\s:-]|\b(?:too|yet|lol|tho|though|btw|for me|(?:is |are |it'?s )?due|is|by|for)\b)+$`,
  putting: p`(?<=^(?:\w+ )?|${ASKING} )${PUT}\b(?=.*\b(?:on|onto|in|to) ${LIST})`,
  opensTitle: p`\b(?:to|2|about|that|need|should|must|gotta|${PUT})\b |: ?`,

  move: {
    amount: p`\b(?<n>(?:${NUMBER})(?: and a half)?|half an?|a half|a quarter of an|a couple(?: of)?|another)(?: more| extra)?[ -]?(?<unit>min(?:ute)?|h(?:ou)?r|h|day|week|wk|fortnight|month)s?\b(?<more> and a half)?`,
    next: p`\b(?:(?:to )?(?:the )?(?:day|(?<week>week)) (?:after|(?<back>before))(?! (?:to?m|next|yest|\w+day))|the (?:next|following) day|same (?:day and )?time (?<again>next week))\b`,
    earlier: p`\b(?:earlier|sooner|early|(?:bring|brought|pull(?:ed)?)\b(?!.*\bback)|moved?\b.*\bup)\b`,
    later: p`\b(?:later|late|back|push(?:ed)?|bump(?:ed)?|delay(?:ed)?|postponed?|defer(?:red)?|snooze|exten\w+|extra|more|another|slip(?:ped)?|add|(?<!forward )by)\b`,
    toward: p`\b(?:to|until|till|til|for|is)\b|->|→`,
    rejected: p`\b(?:not|instead of|rather than|can'?t (?:make|do)|(?<=[,(] ?)(?:it )?was) [^,.;]*?(?=[,.;]| but\b| it'?s\b|$)`,
    half: p`[ap]\.?m\b|\b(?:morning|afternoon|evening|night|tonight|noon|midday|midnight)\b|\b0\d[:.]`,
    hour: p`(?<=^|\b(?:to|it|that|meant|mean|say|no|wait|actually|sorry|sry|is|its|it's|be|now|do),? )(?<n>${HOUR})(?= ?(?:$|[,.!\uFFFC]|instead|now|then|not|pl))`,
    untimed: p`\b(?:(?:remove|clear|drop|delete|take) (?:off )?(?:the|its) time|all[- ]day|no (?:set|fixed|specific) time)\b`,
    secondThought: p`[\s,]*\b(?:no,? wait|wait,? no|no,? sorry|sorry|i mean|no|actually|make that)\b[\s,]*`,
    undated: p`\b(?:no (?:longer has an? )?(?:due )?(?:date|deadline)|(?:remove|clear|drop|delete|take)\b.*\b(?:date|deadline)|unschedule|undated|someday)\b`,
  },
  rename: [
    p`\b(?:rename|retitle|reword|change)(?: the (?:title|name) of)? (?<from>.+?) (?:to say|to read|to|as|into) (?<to>.+)`,
    p`^(?<from>.*?)\b(?:should (?:say|be|read)|i meant|it'?s|make (?:it|that)) (?<to>.+?),? not (?<wrong>.+)`,
    p`^(?<from>.*?)\b(?:should (?:say|be called|be|read)|call (?:it|that)|i meant) (?<to>.+)`,
    p`^(?:no\W+)?(?<from>)not (?<wrong>[^,]+), (?:but |it'?s )?(?<to>.+)`,
    p`^(?:no\W+)?(?<from>)(?<to>.+?),? not (?<wrong>.+)`,
  ],
  note: [
    p`\bnote (?:to|on|for) (?<from>.+?)(?::|,| that| saying| -) ?(?<to>.+)`,
    p`^(?<from>.*?)\bnotes?(?: that| saying|:) ?(?<to>.+)`,
    p`\b(?:add|put) (?<to>.+) (?:to|in) the notes? (?:of|for|on) (?<from>.+)`,
  ],
  tag: [
    p`^(?<from>.*?)#(?<to>[a-z][\w-]*)(?<rest>.*)`,
    p`\b(?:tag|label) (?<from>.+) (?:as|with) (?<to>[\w-]+)$`,
    p`\b(?<to>[\w-]+) (?:tag|label) (?:to|on) (?<from>.+)`,
  ],

  facts: {
    filler: p`^(?:${CHATTER}\W+)+|\b(?:${PLEASE}|${ASKING}|(?:remember|(?:keep|bear) (?:that |this |it )?in mind|note)(?: that| this| it)?|for (?:future reference|the record|next time)|(?:just )?so (?:you|u) know|fyi|btw|update (?:what you (?:remember|know)|that|your memory))\b`,
    corrects: p`\b(?:moved|now|no longer|any ?more|update|changed|actually|instead|these days|switched)\b`,
    recall: p`^(?:what|show|list|tell)\b.*\b(?:you|u) (?:remember|know)\b(?: about me|\W*$)`,
    home: p`^i(?: live|'m based| am based|(?:'ve| have)? moved) (?:in|to) (?<place>[^,.]+?)(?: now)?(?:[,.]|$)`,
  },
  trip: {
    slow: p`\b(?:slow\w*|easier|lighter|relax\w*|chill\w*|less|fewer|too (?:much|busy|packed|full|rushed|hectic|tiring))\b`,
    fast: p`\b(?:faster|busier|fuller|more)\b`,
    tooSlow: p`\btoo (?:slow|empty|light)\b`,
    day: p`\bday (?<n>\d+|one|two|three|four|five|six|seven)\b|\b(?<nth>first|second|third|fourth|fifth|sixth|seventh) day\b`,
  },
};
