/** What an article or a listing is about, told from its name and its one-line description. */

const INDOOR =
  /\b(museum|gallery|aquarium|planetarium|library|theat(re|er)|opera|cathedral|church|basilica|mosque|synagogue|hall|mall)s?\b|([物术念技族文书览列史]馆|博物院|剧院|教堂|音乐厅|商场)$/i;
const OUTDOOR =
  /\b(park|garden|lake|beach|hill|mountain|peak|square|bridge|street|island|zoo|wetland|causeway|trail|canal|waterfall|viewpoint|ruin|gate|wall)s?\b|(园|湖|山|峰|桥|街|堤|岛|滩|广场|湿地|运河|瀑布|遗址|城墙|景区|名胜区)$/i;
const OTHER_SIGHTS =
  /\b(temple|shrine|pagoda|palace|castle|tower|monument|memorial|monastery|abbey|market|fort\w*|tomb|statue|landmark|attraction|historic\w*)\b|(寺|庙|塔|宫|祠|陵|楼|阁|故居|古镇|城堡)$/i;

const NOT_SIGHTS_EN =
  'district|subdistrict|borough|ward|county|province|prefecture|municipality|arrondissement|city|capital|town|township|village|suburb|neighbou?rhood|place|school|college|university|institute|campus|station|stop|airport|line|metro|railway|expressway|highway|hospital|hotel|restaurant|company|corporation|manufacturer|business|group|bank|airline|headquarters|organi[sz]ation|agency|club|team|embassy|consulate|diocese|constituency|dynasty|event|battle|siege|massacre|attacks?|bombings?|shooting|riots?|protests?|fire|earthquake|disaster|accident|crash|incident|summit|conference|election|festival|games|olympics|championships?|tournament|marathon';
const NOT_SIGHT_DESCRIPTION = new RegExp(`\\b(${NOT_SIGHTS_EN})$`, 'i');
// Titles get a shorter list: the Forbidden City and the High Line are sights.
const NOT_SIGHT_TITLE =
  /\b(district|subdistrict|county|school|college|university|station|airport|hospital|company|corporation|inc\.?|ltd\.?)$|^(battle|siege|treaty|university|history|timeline|list) of |^\d{4} /i;
const NOT_SIGHT_ZH =
  /((?<!景|名胜|街|保护|游览|度假)[区區]|(?<![夜集花])市|[县縣省乡鄉站]|(?<!古)[镇鎮]|街道|[大中小][学學]|[学學][校院]|校区|机场|機場|号线|[医醫]院|酒店|公司|集[团團]|企[业業]|[银銀]行|政府|[领領]事[馆館]|事件|事故|[战戰]役|之[战戰]|起义|[会會][议議]|峰[会會]|[运運][动動]?[会會]|[赛賽]|案)$/;

const withoutAside = (text: string) => text.replace(/ ?[(（][^()（）]*[)）]/g, '').trim();

/** "Museum" from "Museum in Xihu District". Chinese ends with this word, so needs no cutting. */
const subject = (text: string) =>
  withoutAside(text).split(
    /,| (?:in|of|on|at|near|for|from|during|between|by|based|located|held|serving|headquartered) /,
  )[0] ?? '';

export function isIndoor(name: string, description = ''): boolean | null {
  for (const text of [subject(description), withoutAside(name)]) {
    if (/open-air|露天/i.test(text)) return false;
    if (INDOOR.test(text)) return true;
    if (OUTDOOR.test(text)) return false;
  }
  return null;
}

/** Whether an article is about something to visit. Null when its words do not tell. */
export function isSight(title: string, description = ''): boolean | null {
  const [name, kind] = [withoutAside(title), subject(description)];
  if (/\b(historic\w*|scenic|old|ancient|water) (district|town|city|place)$/i.test(kind)) return true;
  if (NOT_SIGHT_DESCRIPTION.test(kind) || NOT_SIGHT_ZH.test(kind) || NOT_SIGHT_ZH.test(name)) return false;
  const named = (text: string) => [INDOOR, OUTDOOR, OTHER_SIGHTS].some((words) => words.test(text));
  if (named(kind)) return true;
  if (
    NOT_SIGHT_TITLE.test(subject(name)) ||
    NOT_SIGHT_TITLE.test(name) ||
    /^\d{4}[ 年]/.test(kind) ||
    /^\d{4}年/.test(name)
  )
    return false;
  // "Name, Region" is how towns are titled.
  return named(name) || (name.includes(', ') && !kind ? false : null);
}
