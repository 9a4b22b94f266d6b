import { listed } from './rows.js';

/** The home listing, unless a US one is where the shares mostly trade. */
export const WORLD_COMPANIES = listed(
  'stock',
  `
  TSM TSMC; taiwan semiconductor + manufacturing adr / ASML ASML / ARM Arm Holdings; arm / BABA Alibaba + adr / PDD PDD Holdings; pinduoduo; temu / JD JD.com / BIDU Baidu / NTES NetEase
  NIO NIO / LI Li Auto / XPEV XPeng / BILI Bilibili / TCOM Trip.com; ctrip / SE Sea Limited / GRAB Grab Holdings / NU Nu Holdings; nubank / BNTX BioNTech / TEVA Teva + pharmaceutical / CHKP Check Point Software
  B Barrick + gold mining / CCJ Cameco / AEM Agnico Eagle + mines / WPM Wheaton Precious Metals / SQM SQM; sociedad quimica y minera de chile / AMX América Móvil / CX Cemex / YPF YPF / STLA Stellantis
  SHEL.L Shell + royal dutch / BP.L BP; british petroleum / AZN.L AstraZeneca / GSK.L GSK; glaxosmithkline|glaxo / HSBA.L HSBC / ULVR.L Unilever / RIO.L Rio Tinto / GLEN.L Glencore / AAL.L Anglo American
  BARC.L Barclays / LLOY.L Lloyds + banking bank / NWG.L NatWest / STAN.L Standard Chartered / LSEG.L London Stock Exchange Group; lseg / DGE.L Diageo / BATS.L British American Tobacco / RR.L Rolls-Royce
  BA.L BAE Systems; bae / REL.L RELX / VOD.L Vodafone / BT-A.L BT Group / TSCO.L Tesco / SBRY.L Sainsbury's; sainsbury / MKS.L Marks & Spencer / NG.L National Grid / RKT.L Reckitt + benckiser / OCDO.L Ocado / BRBY.L Burberry / EZJ.L easyJet / AV.L Aviva
  SAP.DE SAP / SIE.DE Siemens / ENR.DE Siemens Energy / ALV.DE Allianz / DTE.DE Deutsche Telekom / DBK.DE Deutsche Bank / CBK.DE Commerzbank / DB1.DE Deutsche Börse; deutsche boerse / MUV2.DE Munich Re / VOW3.DE Volkswagen; vw
  BMW.DE BMW / MBG.DE Mercedes-Benz; mercedes / P911.DE Porsche / BAS.DE BASF / BAYN.DE Bayer / MRK.DE Merck KGaA / ADS.DE Adidas / PUM.DE Puma / IFX.DE Infineon + technologies / RHM.DE Rheinmetall / DHL.DE DHL; deutsche post / EOAN.DE Eon SE; eon / RWE.DE RWE / LHA.DE Lufthansa / ZAL.DE Zalando
  MC.PA LVMH; louis vuitton + moet hennessy / RMS.PA Hermès + international / OR.PA L'Oréal; loreal / KER.PA Kering / TTE.PA TotalEnergies; total energies / AIR.PA Airbus / SAF.PA Safran / HO.PA Thales / SAN.PA Sanofi / SU.PA Schneider Electric; schneider
  AI.PA Air Liquide / BNP.PA BNP Paribas; bnp / GLE.PA Société Générale; socgen / ACA.PA Crédit Agricole / CS.PA AXA / BN.PA Danone / RI.PA Pernod Ricard / EL.PA EssilorLuxottica / DG.PA Vinci / ORA.PA Orange SA; orange stock|shares|telecom / RNO.PA Renault / ML.PA Michelin / CAP.PA Capgemini / ENGI.PA Engie / UBI.PA Ubisoft
  ADYEN.AS Adyen / INGA.AS ING + groep bank / HEIA.AS Heineken / PHIA.AS Philips / PRX.AS Prosus / AD.AS Ahold Delhaize; ahold / MT.AS ArcelorMittal / ABI.BR AB InBev; anheuser busch; inbev / NOKIA.HE Nokia
  RACE.MI Ferrari / ENI.MI Eni / ENEL.MI Enel / UCG.MI UniCredit / ISP.MI Intesa Sanpaolo; intesa / G.MI Generali / LDO.MI Leonardo / MONC.MI Moncler / SAN.MC Banco Santander; santander / BBVA.MC BBVA / ITX.MC Inditex; zara / IBE.MC Iberdrola / TEF.MC Telefónica / REP.MC Repsol
  NESN.SW Nestlé / NOVN.SW Novartis / RO.SW Roche / UBSG.SW UBS / ZURN.SW Zurich Insurance / ABBN.SW ABB / CFR.SW Richemont / SREN.SW Swiss Re / LOGN.SW Logitech / UHR.SW Swatch
  NOVO-B.CO Novo Nordisk; novo / MAERSK-B.CO Maersk + moller / VWS.CO Vestas + wind systems / ORSTED.CO Orsted; ørsted / CARL-B.CO Carlsberg / VOLV-B.ST Volvo / ERIC-B.ST Ericsson / HM-B.ST H&M; hennes mauritz / ATCO-A.ST Atlas Copco / SAAB-B.ST Saab / EQNR.OL Equinor
  7203.T Toyota + motor / 7267.T Honda + motor / 7201.T Nissan + motor / 7269.T Suzuki + motor / 6758.T Sony / 7974.T Nintendo / 9984.T SoftBank / 6861.T Keyence / 8035.T Tokyo Electron / 6857.T Advantest / 6501.T Hitachi / 6752.T Panasonic / 7751.T Canon
  8306.T Mitsubishi UFJ; mufg + financial / 8316.T Sumitomo Mitsui + financial / 8411.T Mizuho + financial / 8058.T Mitsubishi Corporation / 7011.T Mitsubishi Heavy + industries / 8031.T Mitsui & Co / 8001.T Itochu / 9983.T Fast Retailing; uniqlo / 4502.T Takeda + pharmaceutical / 9432.T NTT / 6954.T Fanuc / 4063.T Shin-Etsu + chemical / 5401.T Nippon Steel
  0700.HK Tencent / 3690.HK Meituan / 1810.HK Xiaomi / 1211.HK BYD / 0981.HK SMIC / 0992.HK Lenovo / 1024.HK Kuaishou / 0175.HK Geely + auto / 0941.HK China Mobile / 0883.HK CNOOC / 1299.HK AIA / 0388.HK HKEX; hong kong exchanges + clearing / 9992.HK Pop Mart
  600519.SS Kweichow Moutai; moutai|maotai / 601398.SS ICBC; industrial commercial bank china / 601939.SS China Construction Bank / 601288.SS Agricultural Bank of China / 601988.SS Bank of China / 600036.SS China Merchants Bank / 601318.SS Ping An + insurance
  601857.SS PetroChina / 600028.SS Sinopec / 601899.SS Zijin + mining / 300750.SZ CATL; contemporary amperex / 000858.SZ Wuliangye / 000333.SZ Midea
  005930.KS Samsung Electronics; samsung / 000660.KS SK Hynix; hynix / 005380.KS Hyundai Motor; hyundai / 000270.KS Kia / 373220.KS LG Energy Solution / 066570.KS LG Electronics / 051910.KS LG Chem / 035420.KS Naver / 035720.KS Kakao / 005490.KS POSCO
  2317.TW Foxconn; hon hai + precision / 2454.TW MediaTek / RELIANCE.NS Reliance Industries; reliance / TCS.NS Tata Consultancy Services; tcs / INFY.NS Infosys / WIPRO.NS Wipro / HDFCBANK.NS HDFC Bank; hdfc / ICICIBANK.NS ICICI Bank; icici
  SBIN.NS State Bank of India; sbi / BHARTIARTL.NS Bharti Airtel; airtel / ITC.NS ITC / LT.NS Larsen & Toubro / TATASTEEL.NS Tata Steel / MARUTI.NS Maruti Suzuki; maruti / ADANIENT.NS Adani Enterprises / HINDUNILVR.NS Hindustan Unilever / BAJFINANCE.NS Bajaj Finance
  BHP.AX BHP + billiton / CBA.AX Commonwealth Bank + australia / CSL.AX CSL / WBC.AX Westpac / NAB.AX National Australia Bank; nab / ANZ.AX ANZ / MQG.AX Macquarie / FMG.AX Fortescue + metals / WDS.AX Woodside + energy / WES.AX Wesfarmers / TLS.AX Telstra / QAN.AX Qantas + airways
  RY.TO Royal Bank of Canada; rbc / TD.TO Toronto-Dominion Bank; td bank / BMO.TO Bank of Montreal; bmo / BNS.TO Scotiabank / ENB.TO Enbridge / SU.TO Suncor + energy / CNQ.TO Canadian Natural Resources / CNR.TO Canadian National Railway / CP.TO Canadian Pacific + kansas city / BN.TO Brookfield / CSU.TO Constellation Software / NTR.TO Nutrien
  PETR4.SA Petrobras / VALE3.SA Vale / ITUB4.SA Itaú Unibanco; itau / ABEV3.SA Ambev / D05.SI DBS + bank / 2222.SR Saudi Aramco; aramco / NPN.JO Naspers
`,
);
