import chinese from 'i18n-iso-countries/langs/zh.json' with { type: 'json' };
import { nameOfArea } from './areas.js';
import { ISO_COUNTRIES } from './iso.js';

const NAMES: Record<string, string | string[]> = chinese.countries;

/** Forms of state, which compose with any country's name, and then regions and groups. */
const WORDS: Record<string, string> = {
  republic: '共和国',
  'democratic republic': '民主共和国',
  'federal republic': '联邦共和国',
  'islamic republic': '伊斯兰共和国',
  'united republic': '联合共和国',
  'bolivarian republic': '玻利瓦尔共和国',
  'socialist republic': '社会主义共和国',
  'people democratic republic': '人民民主共和国',
  'plurinational state of': '多民族国',
  kingdom: '王国',
  federation: '(联邦)',
  sar: '特别行政区',
  'united states': '美利坚合众国',
  'united kingdom': '大不列颠及北爱尔兰联合王国 联合王国',
  china: '中华人民共和国',
  russia: '俄罗斯联邦',
  'south korea': '大韩民国',
  'north korea': '朝鲜民主主义人民共和国',
  syria: '阿拉伯叙利亚共和国',
  brunei: '文莱达鲁萨兰国',
  micronesia: '密克罗尼西亚联邦',
  asia: '亚洲',
  'east asia': '东亚',
  'southeast asia': '东南亚',
  'south asia': '南亚',
  'central asia': '中亚',
  'middle east': '中东',
  africa: '非洲',
  'north africa': '北非',
  'west africa': '西非',
  'east africa': '东非',
  'sub saharan africa': '撒哈拉以南非洲',
  europe: '欧洲',
  'western europe': '西欧',
  'eastern europe': '东欧',
  nordics: '北欧',
  'north america': '北美 北美洲',
  'south america': '南美 南美洲',
  'latin america': '拉美 拉丁美洲',
  oceania: '大洋洲',
  asean: '东盟',
  g20: '二十国集团',
  nato: '北约',
  opec: '欧佩克',
  'asian tigers': '亚洲四小龙',
  'developing countries': '发展中国家',
  'high income': '高收入国家',
  'middle income': '中等收入国家',
  'low income': '低收入国家',
};

/** English, and its Chinese spellings parted by spaces. */
export const chinesePlaces = (): [string, string][] => [
  ...ISO_COUNTRIES.flatMap(({ code, alpha2 }) =>
    [NAMES[alpha2] ?? []].flat().map((name): [string, string] => [nameOfArea(code), name.normalize('NFKC')]),
  ),
  ...Object.entries(WORDS),
];
