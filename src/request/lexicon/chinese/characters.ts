/** Pairs of a traditional character and its simplified form. The lexicon is written in simplified ones. */
const PAIRS =
  '國国內内產产總总價价數数費费脹胀貨货幣币膨膨業业勞劳動动參参與与職职資资時时薪薪農农請请領领續续濟济經经長长實实際际義义銀银聯联邦邦準准儲储備备負负債债' +
  '庫库幣币匯汇兌兑歐欧鎊镑圓圆韓韩臺台灣湾華华貸贷開开銷销購购買买賣卖進进貿贸順顺帳账賬账戶户預预測测財财稅税軍军醫医療疗衛卫識识壽寿齡龄嬰婴兒儿貧贫窮穷' +
  '係系網网電电氣气發发黃黄銅铜鋁铝鉑铂鈀钯鐵铁礦矿鋼钢麥麦黴霉倫伦紐纽約约標标納纳達达瓊琼恆恒滬沪證证創创闆板幾几麼么麽么嗎吗這这個个過过來来現现當当週周' +
  '較较環环從从為为於于對对詢询給给顯显勢势歷历據据圖图況况變变漲涨調调節节蘭兰羅罗亞亚蘇苏爾尔馬马維维區区盧卢烏乌臘腊紐纽東东賓宾萊莱寧宁緬缅魯鲁壩坝' +
  '蘋苹軟软輝辉偉伟遜逊騰腾訊讯積积蔚蔚豐丰萬万億亿會会場场務务製制設设訂订單单潤润蓄蓄險险擔担違违額额則则規规縣县廠厂廣广條条線线無无論论穩稳顧顾種种類类' +
  '門门間间關关陸陆陽阳頭头題题風风飛飞飲饮餘余體体點点齊齐龍龙學学術术樓楼權权樂乐機机極极構构車车輛辆運运選选鄉乡錢钱錶表鎮镇雞鸡萄萄葡葡奧奥倉仓傳传優优麗丽龐庞聖圣執执報报擴扩幅幅紅红級级細细終终組组結结統统綜综編编績绩聞闻膽胆藥药號号觀观計计記记評评該该認认說说質质輸输連连遠远邊边僱雇';

const SIMPLIFIED = new Map(
  Array.from({ length: PAIRS.length / 2 }, (_, at) => [PAIRS[2 * at] as string, PAIRS[2 * at + 1] as string]),
);

export const simplify = (text: string): string =>
  text.replace(/\p{sc=Han}/gu, (character) => SIMPLIFIED.get(character) ?? character);
