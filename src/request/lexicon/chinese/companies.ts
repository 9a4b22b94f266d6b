/** A title of the market catalog, then its Chinese spellings. Items are parted by line breaks or ` / `. */
export const COMPANY_NAMES = `
  ICBC = 工商银行 中国工商银行 工行 / China Construction Bank = 建设银行 中国建设银行 建行 / Agricultural Bank of China = 农业银行 中国农业银行 农行 / Bank of China = 中国银行
  Bank of Communications = 交通银行 交行 / Postal Savings Bank of China = 邮储银行 邮政储蓄银行 / China Merchants Bank = 招商银行 招行 / Industrial Bank Co = 兴业银行
  SPD Bank = 浦发银行 / Citic Bank = 中信银行 / Minsheng Bank = 民生银行 / Everbright Bank = 光大银行 / Ping An Bank = 平安银行 / Huaxia Bank = 华夏银行 / Bank of Ningbo = 宁波银行
  Bank of Jiangsu = 江苏银行 / Bank of Beijing = 北京银行 / Bank of Shanghai = 上海银行 / Bank of Nanjing = 南京银行 / Bank of Hangzhou = 杭州银行 / Bank of Chengdu = 成都银行
  Zheshang Bank = 浙商银行 / BOCHK = 中银香港 / Ping An Insurance = 中国平安 平安保险 / China Life Insurance = 中国人寿 / China Pacific Insurance = 中国太保 太平洋保险
  New China Life Insurance = 新华保险 / PICC Group = 中国人保 / PICC Property & Casualty = 中国财险 / China Taiping = 中国太平 / AIA = 友邦保险 友邦 / HKEX = 港交所 香港交易所
  Citic Securities = 中信证券 / CSC Financial = 中信建投 / Huatai Securities = 华泰证券 / Guotai Haitong = 国泰海通 国泰君安 / China Merchants Securities = 招商证券
  GF Securities = 广发证券 / CICC = 中金公司 / China Galaxy Securities = 中国银河 银河证券 / Shenwan Hongyuan = 申万宏源 / Guosen Securities = 国信证券 / Orient Securities = 东方证券
  Everbright Securities = 光大证券 / Eastmoney = 东方财富 / Hithink RoyalFlush = 同花顺 / Citic Limited = 中信股份 / Futu = 富途 富途控股 / Tiger Brokers = 老虎证券 / Qfin = 奇富科技

  Kweichow Moutai = 贵州茅台 茅台 / Wuliangye = 五粮液 / Luzhou Laojiao = 泸州老窖 / Shanxi Fenjiu = 山西汾酒 汾酒 / Yanghe = 洋河股份 洋河 / Gujing Distillery = 古井贡酒
  Jinshiyuan = 今世缘 / Shede Spirits = 舍得酒业 / Jiugui Liquor = 酒鬼酒 / Tsingtao = 青岛啤酒 / Chongqing Brewery = 重庆啤酒 / Yanjing = 燕京啤酒 / China Resources Beer = 华润啤酒
  Budweiser APAC = 百威亚太 / Yili = 伊利股份 伊利 / Mengniu = 蒙牛乳业 蒙牛 / Haitian Flavouring = 海天味业 / Yihai Kerry Arawana = 金龙鱼 / Shuanghui = 双汇发展 / WH Group = 万洲国际
  Eastroc = 东鹏饮料 / Nongfu Spring = 农夫山泉 / Tingyi = 康师傅 康师傅控股 / Muyuan = 牧原股份 / Wens Foodstuff = 温氏股份 / New Hope Liuhe = 新希望 / Haid Group = 海大集团
  Haidilao = 海底捞 / Mixue = 蜜雪集团 蜜雪冰城 / Yum China = 百胜中国 / Luckin Coffee = 瑞幸咖啡 瑞幸 / Midea = 美的集团 / Gree = 格力电器 格力 / Haier = 海尔智家 海尔 / Supor = 苏泊尔
  Ecovacs = 科沃斯 / Roborock = 石头科技 / Gongniu = 公牛集团 / Proya = 珀莱雅 / CTG Duty Free = 中国中免 / Yonghui = 永辉超市 / Anta = 安踏体育 安踏 / Li Ning = 李宁 / Shenzhou = 申洲国际
  Bosideng = 波司登 / Pop Mart = 泡泡玛特 / Miniso = 名创优品 / Chow Tai Fook = 周大福 / Laopu Gold = 老铺黄金 / Galaxy Entertainment = 银河娱乐 / Sands China = 金沙中国
  Huazhu = 华住 华住集团

  BYD = 比亚迪 / CATL = 宁德时代 / SAIC Motor = 上汽集团 / Great Wall Motor = 长城汽车 / Changan = 长安汽车 / GAC Group = 广汽集团 / Seres = 赛力斯 / JAC Motors = 江淮汽车
  Yutong = 宇通客车 / Geely = 吉利汽车 吉利 / Leapmotor = 零跑汽车 零跑 / NIO = 蔚来 蔚来汽车 / Li Auto = 理想汽车 / XPeng = 小鹏 小鹏汽车 / Fuyao = 福耀玻璃 / Weichai = 潍柴动力 / Tuopu = 拓普集团
  Sanhua = 三花智控 / Desay SV = 德赛西威 / EVE Energy = 亿纬锂能 / Gotion = 国轩高科 / Ganfeng = 赣锋锂业 / Tianqi = 天齐锂业 / Huayou = 华友钴业 / Semcorp = 恩捷股份 / Tinci = 天赐材料
  Wuxi Lead Intelligent = 先导智能 / LONGi = 隆基绿能 隆基股份 隆基 / Tongwei = 通威股份 / Sungrow = 阳光电源 / Jinko Solar Co = 晶科能源 / Trina Solar = 天合光能 / JA Solar = 晶澳科技
  TCL Zhonghuan = TCL中环 tcl中环 / Goldwind = 金风科技 / TBEA = 特变电工 / NARI Technology = 国电南瑞 / Xinyi Solar = 信义光能

  Tencent = 腾讯 腾讯控股 / Alibaba = 阿里巴巴 阿里 / PDD Holdings = 拼多多 / JD.com = 京东 京东集团 / JD Health = 京东健康 / JD Logistics = 京东物流 / Alibaba Health = 阿里健康
  Baidu = 百度 百度集团 / NetEase = 网易 / Meituan = 美团 / Kuaishou = 快手 / Bilibili = 哔哩哔哩 B站 b站 / Trip.com = 携程 携程集团 / Tencent Music = 腾讯音乐 / KE Holdings = 贝壳 贝壳找房
  Weibo = 微博 / iQIYI = 爱奇艺 / Vipshop = 唯品会 / Kanzhun = BOSS直聘 boss直聘 / Full Truck Alliance = 满帮 / Autohome = 汽车之家 / Zhihu = 知乎 / New Oriental = 新东方
  TAL Education = 好未来 / GDS Holdings = 万国数据 / China Literature Ltd = 阅文集团 / SenseTime = 商汤 商汤科技 / Kingdee = 金蝶国际 金蝶 / Kingsoft = 金山软件
  Kingsoft Office = 金山办公 / Horizon Robotics = 地平线机器人 / UBTech = 优必选 / iFlytek = 科大讯飞 / Yonyou = 用友网络 / Hundsun = 恒生电子 / Qihoo = 三六零 / Focus Media = 分众传媒
  Sanqi Interactive = 三七互娱 / Kunlun Tech = 昆仑万维

  Xiaomi = 小米 小米集团 / Lenovo = 联想集团 联想 / SMIC = 中芯国际 / Hua Hong = 华虹半导体 华虹公司 / Cambricon = 寒武纪 / Hygon = 海光信息 / Naura = 北方华创 / AMEC = 中微公司
  OmniVision = 豪威集团 韦尔股份 / GigaDevice = 兆易创新 / Montage Technology = 澜起科技 / JCET = 长电科技 / Unigroup Guoxin = 紫光国微 / Maxscend = 卓胜微
  Sanan Optoelectronics = 三安光电 / Foxconn Industrial Internet = 工业富联 / Luxshare = 立讯精密 / Goertek = 歌尔股份 / Lens Technology = 蓝思科技
  Jingdongfang = 京东方 京东方A 京东方a / TCL Technology = TCL科技 tcl科技 / Hikvision = 海康威视 / Dahua = 大华股份 / ZTE = 中兴通讯 / Inspur = 浪潮信息 / Sugon = 中科曙光
  Unisplendour = 紫光股份 / Innolight = 中际旭创 / Eoptolink = 新易盛 / TFC Optical = 天孚通信 / Victory Giant = 胜宏科技 / WUS Printed Circuit = 沪电股份
  Shennan Circuits = 深南电路 / Shengyi Technology = 生益科技 / Transsion = 传音控股 / Sunny Optical = 舜宇光学科技 舜宇光学 / AAC Technologies = 瑞声科技 / BYD Electronic = 比亚迪电子
  China Mobile = 中国移动 / China Telecom = 中国电信 / China Unicom = 中国联通 / China Tower = 中国铁塔

  Hengrui = 恒瑞医药 / Mindray = 迈瑞医疗 / WuXi AppTec = 药明康德 / WuXi Biologics = 药明生物 / BeOne Medicines = 百济神州 / Innovent = 信达生物 / Akeso = 康方生物 / CSPC = 石药集团
  Sino Biopharmaceutical = 中国生物制药 / Hansoh = 翰森制药 / Sinopharm = 国药控股 / Pientzehuang = 片仔癀 / Yunnan Baiyao = 云南白药 / Tongrentang = 同仁堂 / Dong-E-E-Jiao = 东阿阿胶
  Aier Eye Hospital = 爱尔眼科 / Zhifei = 智飞生物 / Fosun Pharma = 复星医药 / Tigermed = 泰格医药 / United Imaging = 联影医疗 / Imeik = 爱美客

  PetroChina = 中国石油 中石油 / Sinopec = 中国石化 中石化 / CNOOC = 中国海油 中海油 中国海洋石油 / China Shenhua = 中国神华 / Shaanxi Coal Industry = 陕西煤业 / Yankuang = 兖矿能源
  China Coal Energy Co = 中煤能源 / Zijin = 紫金矿业 / CMOC = 洛阳钼业 / Shandong Gold Mining = 山东黄金 / Zhongjin Gold = 中金黄金 / Jiangxi Copper Co = 江西铜业 / Chalco = 中国铝业
  China Hongqiao = 中国宏桥 / Northern Rare Earth = 北方稀土 / Baosteel = 宝钢股份 / Baotou Steel = 包钢股份 / Conch Cement = 海螺水泥 / Wanhua = 万华化学
  Hengli Petrochemical = 恒力石化 / Rongsheng Petrochemical = 荣盛石化 / Qinghai Salt Lake = 盐湖股份 / Yangtze Power = 长江电力 / CNNP = 中国核电 / CGN Power = 中国广核
  Three Gorges Renewables = 三峡能源 / Huaneng Power = 华能国际 / SDIC Power = 国投电力 / GD Power = 国电电力 / China Resources Power = 华润电力 / ENN Energy = 新奥能源
  CLP Holdings = 中电控股 / Towngas = 香港中华煤气 / Power Assets Holdings = 电能实业

  China State Construction = 中国建筑 / China Railway Group = 中国中铁 / CRCC = 中国铁建 / China Communications Construction = 中国交建 / PowerChina = 中国电建 / CRRC = 中国中车
  CSSC Holdings = 中国船舶 / AVIC Shenyang = 中航沈飞 / AECC Aviation Power = 航发动力 / Sany = 三一重工 / Zoomlion = 中联重科 / XCMG = 徐工机械 / Hengli Hydraulic = 恒立液压
  Inovance = 汇川技术 / Techtronic = 创科实业 / SF Holding = 顺丰控股 顺丰 / ZTO Express = 中通快递 / Cosco Shipping Holdings = 中远海控 / Jinghu High Speed Railway = 京沪高铁
  Daqin Railway = 大秦铁路 / Air China Ltd = 中国国航 / China Southern Airlines = 南方航空 / China Eastern Airlines = 中国东航 东方航空 / Shanghai Airport Co = 上海机场
  SIPG = 上港集团 / Cathay Pacific = 国泰航空 / MTR = 港铁公司 / Vanke = 万科 万科A 万科a / Poly Developments = 保利发展 / Merchants Shekou = 招商蛇口 / China Resources Land = 华润置地
  China Overseas Land = 中国海外发展 / Longfor = 龙湖集团 / Country Garden = 碧桂园 / Sunac = 融创中国 / CK Hutchison = 长江和记 / CK Asset = 长实集团
  Sun Hung Kai Properties = 新鸿基地产 / Henderson Land = 恒基地产 / Link REIT = 领展

  TSMC = 台积电 / Foxconn = 鸿海 富士康 / MediaTek = 联发科 / United Microelectronics = 联电 / Delta Electronics = 台达电 / Quanta Computer = 广达 / Chunghwa Telecom = 中华电信
  Fubon Financial = 富邦金 / Cathay Financial = 国泰金 / Evergreen Marine = 长荣海运 / Asus = 华硕 / Largan = 大立光

  Apple = 苹果 苹果公司 / Microsoft = 微软 / Nvidia = 英伟达 辉达 / Tesla = 特斯拉 / Amazon = 亚马逊 / Google = 谷歌 / Intel = 英特尔 / Netflix = 奈飞 网飞 / Meta = 脸书 / Broadcom = 博通
  Qualcomm = 高通 / Advanced Micro Devices = 超威 超微半导体 超威半导体 / Oracle = 甲骨文 / Micron = 美光 美光科技 / Cisco = 思科 / Texas Instruments = 德州仪器
  Applied Materials = 应用材料 / Lam Research = 泛林集团 / Supermicro = 超微电脑 / Dell = 戴尔 / Salesforce = 赛富时 / Adobe = 奥多比 / Uber = 优步 / Airbnb = 爱彼迎
  MicroStrategy = 微策略 / GameStop = 游戏驿站 / Berkshire = 伯克希尔 伯克希尔哈撒韦 波克夏 / JPMorgan = 摩根大通 / Goldman Sachs = 高盛 / Morgan Stanley = 摩根士丹利 大摩
  Citigroup = 花旗 花旗集团 花旗银行 / Wells Fargo = 富国银行 / BofA = 美银 美国银行股价 美国银行股票 / BlackRock = 贝莱德 / Blackstone = 黑石 黑石集团 / Mastercard = 万事达 万事达卡 / Amex = 美国运通
  Coca-Cola = 可口可乐 / PepsiCo = 百事 百事可乐 / McDonald's = 麦当劳 / Starbucks = 星巴克 / Walmart = 沃尔玛 / Costco = 好市多 开市客 / Home Depot = 家得宝 / Procter & Gamble = 宝洁
  Nike = 耐克 / Disney = 迪士尼 / Boeing = 波音 / Ford = 福特 福特汽车 / General Motors = 通用汽车 / General Electric = 通用电气 / Caterpillar = 卡特彼勒 / Lockheed Martin = 洛克希德马丁
  FedEx = 联邦快递 / Exxon Mobil = 埃克森美孚 / Chevron = 雪佛龙 / Occidental = 西方石油 / Pfizer = 辉瑞 / Eli Lilly = 礼来 / Johnson & Johnson = 强生 / Merck = 默沙东
  AbbVie = 艾伯维 / UnitedHealth = 联合健康 / Moderna = 莫德纳 / Samsung = 三星 三星电子 / SK Hynix = 海力士 SK海力士 / Toyota = 丰田 丰田汽车 / Honda = 本田 / Sony = 索尼
  Nintendo = 任天堂 / SoftBank = 软银 软银集团 / ASML = 阿斯麦 / HSBC = 汇丰 汇丰控股 汇丰银行 / Standard Chartered = 渣打 渣打集团 渣打银行 / Novo Nordisk = 诺和诺德 / AstraZeneca = 阿斯利康
  Nestlé = 雀巢 / LVMH = 路威酩轩 / Hermès = 爱马仕 / Volkswagen = 大众汽车 / BMW = 宝马 / Mercedes = 奔驰 / Ferrari = 法拉利 / Siemens = 西门子 / Airbus = 空客 / Shell = 壳牌
  BHP = 必和必拓 / Rio Tinto = 力拓 / Vale = 淡水河谷 / Aramco = 沙特阿美
`;
