import { companies } from './companies.js';

/** The mainland, Hong Kong and Taiwan, by industry. Their Chinese names are in the lexicon, under these titles. */
export const CHINESE_COMPANIES = companies(`
  601398.SS,1398.HK ICBC; industrial commercial bank china / 601939.SS,0939.HK China Construction Bank / 601288.SS,1288.HK Agricultural Bank of China
  601988.SS,3988.HK Bank of China / 601328.SS,3328.HK Bank of Communications; bocom / 601658.SS,1658.HK Postal Savings Bank of China; psbc
  600036.SS,3968.HK China Merchants Bank / 601166.SS Industrial Bank Co / 600000.SS SPD Bank; pudong development bank + shanghai
  601998.SS,0998.HK Citic Bank + china / 600016.SS,1988.HK Minsheng Bank + china / 601818.SS,6818.HK Everbright Bank + china / 000001.SZ Ping An Bank
  600015.SS Huaxia Bank / 002142.SZ Bank of Ningbo / 600919.SS Bank of Jiangsu / 601169.SS Bank of Beijing / 601229.SS Bank of Shanghai
  601009.SS Bank of Nanjing / 600926.SS Bank of Hangzhou / 601838.SS Bank of Chengdu / 601916.SS,2016.HK Zheshang Bank + china
  2388.HK BOCHK; boc hong kong / 601318.SS,2318.HK Ping An Insurance; ping an / 601628.SS,2628.HK China Life Insurance; china life stock
  601601.SS,2601.HK China Pacific Insurance; cpic / 601336.SS,1336.HK New China Life Insurance / 601319.SS,1339.HK PICC Group; picc
  2328.HK PICC Property & Casualty / 0966.HK China Taiping + insurance / 1299.HK AIA / 0388.HK HKEX; hong kong exchanges + clearing
  600030.SS,6030.HK Citic Securities / 601066.SS,6066.HK CSC Financial / 601688.SS,6886.HK Huatai Securities
  601211.SS,2611.HK Guotai Haitong; guotai junan + securities / 600999.SS,6099.HK China Merchants Securities / 000776.SZ,1776.HK GF Securities
  601995.SS,3908.HK CICC / 601881.SS,6881.HK China Galaxy Securities / 000166.SZ,6806.HK Shenwan Hongyuan / 002736.SZ Guosen Securities
  600958.SS,3958.HK Orient Securities / 601788.SS,6178.HK Everbright Securities / 300059.SZ Eastmoney; east money + information
  300033.SZ Hithink RoyalFlush; hithink / 0267.HK Citic Limited / FUTU Futu / TIGR Tiger Brokers; upfintech / QFIN,3660.HK Qfin; qifu

  600519.SS Kweichow Moutai; moutai; maotai / 000858.SZ Wuliangye / 000568.SZ Luzhou Laojiao / 600809.SS Shanxi Fenjiu; fenjiu / 002304.SZ Yanghe + brewery
  000596.SZ Gujing Distillery; gujing / 603369.SS Jinshiyuan / 600702.SS Shede Spirits / 000799.SZ Jiugui Liquor / 600600.SS,0168.HK Tsingtao + brewery
  600132.SS Chongqing Brewery / 000729.SZ Yanjing + brewery / 0291.HK China Resources Beer / 1876.HK Budweiser APAC / 600887.SS Yili
  2319.HK Mengniu + china dairy / 603288.SS Haitian Flavouring / 300999.SZ Yihai Kerry Arawana; arawana / 000895.SZ Shuanghui / 0288.HK WH Group
  605499.SS Eastroc + beverage / 9633.HK Nongfu Spring; nongfu / 0322.HK Tingyi / 002714.SZ Muyuan + foods / 300498.SZ Wens Foodstuff
  000876.SZ New Hope Liuhe / 002311.SZ Haid Group / 6862.HK Haidilao / 2097.HK Mixue / YUMC,9987.HK Yum China / LKNCY Luckin Coffee; luckin
  000333.SZ,0300.HK Midea / 000651.SZ Gree + electric appliances / 600690.SS,6690.HK Haier + smart home / 002032.SZ Supor / 603486.SS Ecovacs
  688169.SS Roborock / 603195.SS Gongniu / 603605.SS Proya / 601888.SS,1880.HK CTG Duty Free; china tourism duty free / 601933.SS Yonghui + superstores
  2020.HK Anta + sports / 2331.HK Li Ning / 2313.HK Shenzhou + international / 3998.HK Bosideng / 9992.HK Pop Mart / MNSO,9896.HK Miniso
  1929.HK Chow Tai Fook / 6181.HK Laopu Gold; laopu / 0027.HK Galaxy Entertainment / 1928.HK Sands China / HTHT,1179.HK Huazhu; h world group

  002594.SZ,1211.HK,BYDDY BYD / 300750.SZ,3750.HK CATL; contemporary amperex / 600104.SS SAIC Motor / 601633.SS,2333.HK Great Wall Motor
  000625.SZ Changan + automobile / 601238.SS,2238.HK GAC Group; guangzhou automobile / 601127.SS Seres / 600418.SS JAC Motors / 600066.SS Yutong + bus
  0175.HK Geely + auto / 9863.HK Leapmotor / NIO,9866.HK NIO / LI,2015.HK Li Auto / XPEV,9868.HK XPeng / 600660.SS,3606.HK Fuyao + glass
  000338.SZ,2338.HK Weichai + power / 601689.SS Tuopu / 002050.SZ,2050.HK Sanhua / 002920.SZ Desay SV; desay / 300014.SZ EVE Energy / 002074.SZ Gotion
  002460.SZ,1772.HK Ganfeng + lithium / 002466.SZ,9696.HK Tianqi + lithium / 603799.SS Huayou + cobalt / 002812.SZ Semcorp / 002709.SZ Tinci + materials
  300450.SZ Wuxi Lead Intelligent / 601012.SS LONGi + green energy / 600438.SS Tongwei / 300274.SZ Sungrow + power / 688223.SS Jinko Solar Co
  688599.SS Trina Solar / 002459.SZ JA Solar / 002129.SZ TCL Zhonghuan / 002202.SZ,2208.HK Goldwind / 600089.SS TBEA / 600406.SS NARI Technology
  0968.HK Xinyi Solar

  0700.HK,TCEHY Tencent / BABA,9988.HK Alibaba / PDD PDD Holdings; pinduoduo; temu / JD,9618.HK JD.com / 6618.HK JD Health / 2618.HK JD Logistics
  0241.HK Alibaba Health / BIDU,9888.HK Baidu / NTES,9999.HK NetEase / 3690.HK Meituan / 1024.HK Kuaishou / BILI,9626.HK Bilibili
  TCOM,9961.HK Trip.com; ctrip / TME,1698.HK Tencent Music / BEKE,2423.HK KE Holdings; beike / WB,9898.HK Weibo / IQ iQIYI / VIPS Vipshop
  BZ,2076.HK Kanzhun; boss zhipin / YMM Full Truck Alliance / ATHM,2518.HK Autohome / ZH,2390.HK Zhihu / EDU,9901.HK New Oriental + education
  TAL TAL Education / GDS,9698.HK GDS Holdings / 0772.HK China Literature Ltd; yuewen / 0020.HK SenseTime / 0268.HK Kingdee / 3888.HK Kingsoft
  688111.SS Kingsoft Office / 9660.HK Horizon Robotics / 9880.HK UBTech / 002230.SZ iFlytek / 600588.SS Yonyou / 600570.SS Hundsun / 601360.SS Qihoo
  002027.SZ Focus Media / 002555.SZ Sanqi Interactive / 300418.SZ Kunlun Tech

  1810.HK Xiaomi / 0992.HK Lenovo / 0981.HK,688981.SS SMIC / 1347.HK,688347.SS Hua Hong + semiconductor / 688256.SS Cambricon / 688041.SS Hygon
  002371.SZ Naura / 688012.SS AMEC / 603501.SS OmniVision / 603986.SS GigaDevice / 688008.SS Montage Technology / 600584.SS JCET
  002049.SZ Unigroup Guoxin / 300782.SZ Maxscend / 600703.SS Sanan Optoelectronics / 601138.SS Foxconn Industrial Internet / 002475.SZ Luxshare + precision
  002241.SZ Goertek / 300433.SZ,6613.HK Lens Technology / 000725.SZ Jingdongfang / 000100.SZ TCL Technology / 002415.SZ Hikvision
  002236.SZ Dahua + technology / 000063.SZ,0763.HK ZTE / 000977.SZ Inspur + information / 603019.SS Sugon / 000938.SZ Unisplendour
  300308.SZ Innolight + zhongji / 300502.SZ Eoptolink / 300394.SZ TFC Optical / 300476.SZ Victory Giant + technology / 002463.SZ WUS Printed Circuit
  002916.SZ Shennan Circuits / 600183.SS Shengyi Technology / 688036.SS Transsion / 2382.HK Sunny Optical / 2018.HK AAC Technologies
  0285.HK BYD Electronic / 0941.HK,600941.SS China Mobile / 601728.SS,0728.HK China Telecom / 600050.SS,0762.HK China Unicom / 0788.HK China Tower

  600276.SS,1276.HK Hengrui + pharmaceuticals medicine / 300760.SZ Mindray / 603259.SS,2359.HK WuXi AppTec / 2269.HK WuXi Biologics
  ONC,6160.HK,688235.SS BeOne Medicines; beigene / 1801.HK Innovent + biologics / 9926.HK Akeso / 1093.HK CSPC + pharmaceutical
  1177.HK Sino Biopharmaceutical / 3692.HK Hansoh + pharmaceutical / 1099.HK Sinopharm / 600436.SS Pientzehuang / 000538.SZ Yunnan Baiyao
  600085.SS Tongrentang / 000423.SZ Dong-E-E-Jiao; ejiao / 300015.SZ Aier Eye Hospital; aier / 300122.SZ Zhifei / 600196.SS,2196.HK Fosun Pharma
  300347.SZ,3347.HK Tigermed / 688271.SS United Imaging / 300896.SZ Imeik

  601857.SS,0857.HK PetroChina / 600028.SS,0386.HK Sinopec / 0883.HK,600938.SS CNOOC / 601088.SS,1088.HK China Shenhua; shenhua + energy
  601225.SS Shaanxi Coal Industry / 600188.SS,1171.HK Yankuang + energy / 601898.SS,1898.HK China Coal Energy Co / 601899.SS,2899.HK Zijin + mining
  603993.SS,3993.HK CMOC / 600547.SS,1787.HK Shandong Gold Mining / 600489.SS Zhongjin Gold / 600362.SS,0358.HK Jiangxi Copper Co
  601600.SS,2600.HK Chalco / 1378.HK China Hongqiao / 600111.SS Northern Rare Earth + china / 600019.SS Baosteel; baoshan iron steel
  600010.SS Baotou Steel / 600585.SS,0914.HK Conch Cement + anhui / 600309.SS Wanhua + chemical / 600346.SS Hengli Petrochemical
  002493.SZ Rongsheng Petrochemical / 000792.SZ Qinghai Salt Lake / 600900.SS Yangtze Power + china / 601985.SS CNNP; china national nuclear power
  003816.SZ,1816.HK CGN Power / 600905.SS Three Gorges Renewables + china / 600011.SS,0902.HK Huaneng Power + international / 600886.SS SDIC Power
  600795.SS GD Power / 0836.HK China Resources Power / 2688.HK ENN Energy / 0002.HK CLP Holdings / 0003.HK Towngas / 0006.HK Power Assets Holdings

  601668.SS China State Construction; cscec + engineering / 601390.SS,0390.HK China Railway Group / 601186.SS,1186.HK CRCC
  601800.SS,1800.HK China Communications Construction / 601669.SS PowerChina / 601766.SS,1766.HK CRRC / 600150.SS CSSC Holdings
  600760.SS AVIC Shenyang + aircraft / 600893.SS AECC Aviation Power / 600031.SS Sany + heavy industry / 000157.SZ,1157.HK Zoomlion / 000425.SZ XCMG
  601100.SS Hengli Hydraulic / 300124.SZ Inovance / 0669.HK Techtronic + industries / 002352.SZ,6936.HK SF Holding; sf express / ZTO,2057.HK ZTO Express
  601919.SS,1919.HK Cosco Shipping Holdings; cosco + shipping / 601816.SS Jinghu High Speed Railway / 601006.SS Daqin Railway
  601111.SS,0753.HK Air China Ltd / 600029.SS,1055.HK China Southern Airlines / 600115.SS,0670.HK China Eastern Airlines / 600009.SS Shanghai Airport Co
  600018.SS SIPG / 0293.HK Cathay Pacific + airways / 0066.HK MTR / 000002.SZ,2202.HK Vanke + china / 600048.SS Poly Developments
  001979.SZ Merchants Shekou + china / 1109.HK China Resources Land / 0688.HK China Overseas Land / 0960.HK Longfor / 2007.HK Country Garden
  1918.HK Sunac + china / 0001.HK CK Hutchison / 1113.HK CK Asset / 0016.HK Sun Hung Kai Properties / 0012.HK Henderson Land / 0823.HK Link REIT

  2330.TW,TSM TSMC; taiwan semiconductor + manufacturing / 2317.TW Foxconn; hon hai + precision / 2454.TW MediaTek / 2303.TW,UMC United Microelectronics
  2308.TW Delta Electronics / 2382.TW Quanta Computer / 2412.TW,CHT Chunghwa Telecom / 2881.TW Fubon Financial / 2882.TW Cathay Financial
  2603.TW Evergreen Marine / 2357.TW Asus; asustek / 3008.TW Largan + precision
`);
