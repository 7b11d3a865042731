import { PLACES } from './open-meteo';

// Made-up places, laid out alike around every city that the Open-Meteo stand-in knows.

// Type | English/Chinese name | English/Chinese description | km east | km north | hours | price
// `wiki` has an article and no listing; `other` is an article about something that is no sight.
const ROWS = `
see | Mirror Lake/镜湖 | Lake/湖泊 | -1.5 | 0.4 | | 0
see | City History Museum/城市历史博物馆 | History museum/博物馆 | 0.4 | 0.3 | Tu-Su 09:00-17:00 | 0
see | Plum Blossom Garden/梅花园 | Classical garden/古典园林 | -1.1 | 1.2 | 08:00-17:30 | 40
see | Cloud Rest Temple/栖云寺 | Buddhist temple/佛教寺庙 | -3.8 | 1.6 | 07:00-18:00 | 45
see | Seven Bells Pagoda/七铃塔 | Pagoda/古塔 | -1.6 | -1.4 | 08:00-20:00 | 30
see | Silk Museum/丝绸博物馆 | Textile museum/博物馆 | -1.2 | -2.1 | 09:00-17:00 | 20
see | Lantern Street/灯笼街 | Historic street/历史街区 | 0.7 | -0.6 | | 0
see | Botanical Garden/植物园 | Botanical garden/植物园 | -3.1 | 1.1 | 07:00-17:30 | 10
see | Modern Art Gallery/现代美术馆 | Art gallery/美术馆 | 1.3 | 0.9 | Tu-Su 10:00-18:00 | 60
see | Heron Wetland Park/白鹭湿地公园 | Wetland park/湿地公园 | -6.2 | 2.8 | 08:00-17:00 | 70
see | Scholar's Garden/学士园 | Classical garden/古典园林 | 0.2 | 1.5 | 08:30-17:00 | 30
see | Tea Museum/茶叶博物馆 | Museum/博物馆 | -3.5 | -1.2 | 09:00-16:30 | 0
see | Old Canal Bridge/古运河桥 | Stone bridge/石桥 | 0.9 | 3.8 | |
see | Phoenix Hill/凤鸣山 | Hill/山峰 | -0.4 | -2.8 | | 0
see | Drum Tower/鼓楼 | Tower/古楼 | 0.6 | -1.1 | 09:00-21:00 | 15
see | Science Museum/科学博物馆 | Science museum/博物馆 | 1.6 | 3.2 | 09:30-17:00 | 50
see | Bamboo Garden/翠竹园 | Garden/园林 | -4.2 | -1.9 | 08:00-17:00 | 8
see | Riverside Park/滨江公园 | Urban park/公园 | 3.2 | -1.8 | | 0
see | City Aquarium/城市水族馆 | Aquarium/水族馆 | 3.8 | -1.1 | 09:00-17:30 | 120
see | Governor's Palace/总督行宫 | Palace/行宫 | 0.1 | -1.7 | 09:00-17:00 | 55
wiki | Lotus Garden/荷花园 | Garden/园林 | -2.2 | 1.4 | |
wiki | Ceramics Museum/陶瓷博物馆 | Museum/博物馆 | 0.3 | -3.4 | |
wiki | Willow Causeway/柳堤 | Causeway/湖堤 | -2 | -0.3 | |
wiki | Harbour Square/港湾广场 | Square/广场 | 2.9 | -0.7 | |
wiki | Grand Theatre/大剧院 | Theatre/剧院 | 3.4 | -0.3 | |
other | Lakeside District/湖滨区 | District/市辖区 | -0.5 | 0.1 | |
other | Garden Road station/花园路站 | Metro station/地铁车站 | 0.2 | 0.2 | |
other | No. 2 High School/第二中学 | Public school/学校 | 1 | 0.1 | |
other | Brightwave/明波科技 | Technology company/科技公司 | 2 | 1 | |
other | Battle of the North Gate/北门之战 | 1862 battle/战役 | 0 | 2 | |
eat | Lakeview Kitchen/望湖小厨 | Fish and seasonal greens/湖鲜和时蔬 | -1.2 | 0.7 | 11:00-21:00 | 90
eat | Grandma Lin's Noodles/林阿婆面馆 | Hand-pulled noodles/手工面 | 0.5 | -0.5 | 07:00-21:00 | 25
eat | Temple Gate Vegetarian/山门素食 | Set vegetarian meals/素食套餐 | -3.5 | 1.4 | 10:30-20:30 | 50
eat | Canal Dumpling House/运河饺子馆 | Dumplings made to order/现包饺子 | 1.1 | 3.4 | 10:00-22:00 | 35
eat | Tea Hill Farmhouse/茶山农家菜 | Country cooking/农家菜 | -3.4 | -1.5 | 11:00-20:30 | 70
eat | Harbour Grill/港湾烧烤 | Skewers by the river/江边烤串 | 3.1 | -1 | 11:30-23:00 | 80
eat | South Gate Canteen/南门食堂 | Everyday dishes/家常菜 | -0.6 | -2 | 10:30-21:00 | 40
sleep | Willow Bank Hotel/柳岸酒店 | By the lake/临湖 | -0.8 | 0.5 | | 520
sleep | Lantern Inn/灯笼客栈 | A courtyard house/庭院客栈 | 0.6 | -0.8 | | 280
sleep | Travellers' Hostel/行者青年旅舍 | Dormitories and doubles/床位和双人间 | 0.1 | 0.9 | | 90`
  .trim()
  .split('\n')
  .map((line) => line.split('|').map((cell) => cell.trim()));

const SIGNS = { CN: '¥', JP: '¥', GB: '£', FR: '€', US: '$', CA: '$' };

export const inLanguage = (names, language) =>
  (language === 'zh' && names.split('/')[1]) || names.split('/')[0];

export const CITIES = PLACES.map(([names, , country, , , latitude, longitude]) => ({
  names,
  country,
  latitude: Number(latitude),
  longitude: Number(longitude),
}));

export function placesIn(city, language) {
  const kmPerDegreeEast = 111.2 * Math.cos((city.latitude * Math.PI) / 180);
  return ROWS.map(([type, names, descriptions, east, north, hours, price], index) => ({
    id: index + 1,
    type,
    name: inLanguage(names, language),
    description: inLanguage(descriptions, language),
    latitude: Number((city.latitude + Number(north) / 111.2).toFixed(5)),
    longitude: Number((city.longitude + Number(east) / kmPerDegreeEast).toFixed(5)),
    hours,
    price: price === '0' ? inLanguage('Free/免费', language) : price && SIGNS[city.country] + price,
  }));
}
