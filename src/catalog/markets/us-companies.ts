import { companies } from './companies.js';

/** A company whose name is an everyday or economic word needs "stock" or its legal form beside it. */
export const US_COMPANIES = companies(`
  AAPL Apple / MSFT Microsoft / NVDA Nvidia / AMZN Amazon / GOOGL Alphabet; google + classa ashare / GOOG Alphabet Class C; google classc / META Meta Platforms; meta; facebook + classa / TSLA Tesla + motors
  AVGO Broadcom / ORCL Oracle / CRM Salesforce / ADBE Adobe / AMD Advanced Micro Devices; amd / INTC Intel / CSCO Cisco + systems / IBM IBM; international business machines
  QCOM Qualcomm / TXN Texas Instruments / MU Micron + technology / AMAT Applied Materials / LRCX Lam Research / KLAC KLA / ADI Analog Devices
  MRVL Marvell + technology / MCHP Microchip Technology / NXPI NXP + semiconductors / ON onsemi / MPWR Monolithic Power + systems / TER Teradyne
  SWKS Skyworks + solutions / GFS GlobalFoundries / SMCI Super Micro Computer; supermicro; super micro / DELL Dell + technologies / HPQ HP; hewlett packard / HPE Hewlett Packard Enterprise
  WDC Western Digital / STX Seagate + technology / SNDK Sandisk / NTAP NetApp / ANET Arista + networks / GLW Corning / APH Amphenol / MSI Motorola Solutions; motorola / COHR Coherent / VRT Vertiv
  NOW ServiceNow / INTU Intuit / PLTR Palantir + technologies classa / PANW Palo Alto Networks; palo alto / CRWD CrowdStrike / FTNT Fortinet / ZS Zscaler / NET Cloudflare / OKTA Okta
  SNOW Snowflake / DDOG Datadog / MDB MongoDB / WDAY Workday / ADSK Autodesk / SNPS Synopsys / CDNS Cadence + design systems / TEAM Atlassian / HUBS HubSpot / TWLO Twilio
  ZM Zoom + video communications / DOCU DocuSign / DBX Dropbox / APP AppLovin / TTD The Trade Desk / U Unity Software; unity / PATH UiPath / AI C3.ai / IONQ IonQ / RGTI Rigetti + computing
  CRWV CoreWeave / ACN Accenture / CTSH Cognizant / IT Gartner / AKAM Akamai / VRSN VeriSign / GDDY GoDaddy / FICO Fair Isaac; fico / MSTR Strategy Inc; microstrategy / GRMN Garmin
  NFLX Netflix / DIS Walt Disney; disney / CMCSA Comcast + classa / CHTR Charter Communications / T AT&T; att / VZ Verizon + communications / TMUS T-Mobile
  FOXA Fox Corporation; fox / NYT New York Times / SPOT Spotify + technology / ROKU Roku / SNAP Snap Inc; snapchat; snap stock / PINS Pinterest / RDDT Reddit / RBLX Roblox / TTWO Take-Two Interactive; take two
  LYV Live Nation / MTCH Match Group / UBER Uber + technologies / LYFT Lyft / ABNB Airbnb + classa / DASH DoorDash / BKNG Booking Holdings; booking / EXPE Expedia / EBAY eBay / ETSY Etsy / CHWY Chewy / W Wayfair
  CVNA Carvana / Z Zillow Group; zillow stock / DUOL Duolingo / DKNG DraftKings / GME GameStop / AMC AMC Entertainment; amc / PTON Peloton / CPNG Coupang / MELI MercadoLibre / SHOP Shopify
  BRK-B Berkshire Hathaway; berkshire; brkb; brk b + class classb / BRK-A Berkshire Hathaway Class A; berkshire classa|ashare; brka / JPM JPMorgan Chase; jpmorgan; jp morgan; chase + bank / BAC Bank of America; bofa / WFC Wells Fargo / C Citigroup; citi|citibank
  GS Goldman Sachs; goldman / MS Morgan Stanley / SCHW Charles Schwab; schwab / BLK BlackRock / BX Blackstone / KKR KKR / APO Apollo Global Management; apollo / ARES Ares Management / CG Carlyle
  USB US Bancorp; us bank / PNC PNC Financial; pnc + services / TFC Truist + financial / COF Capital One + financial / STT State Street / NTRS Northern Trust / FITB Fifth Third + bancorp
  MTB M&T Bank / HBAN Huntington Bancshares / RF Regions Financial / KEY KeyCorp / CFG Citizens Financial / ALLY Ally Financial / SYF Synchrony + financial / TROW T. Rowe Price / RJF Raymond James
  V Visa + classa / MA Mastercard + classa / AXP American Express; amex / PYPL PayPal / XYZ Block Inc; square; block stock / FIS Fidelity National Information Services / GPN Global Payments / AFRM Affirm / SOFI SoFi + technologies
  COIN Coinbase + global classa / HOOD Robinhood + markets / IBKR Interactive Brokers / CRCL Circle Internet / MARA MARA Holdings; marathon digital / RIOT Riot Platforms / CME CME Group / ICE Intercontinental Exchange
  NDAQ Nasdaq Inc; nasdaq company / CBOE Cboe Global Markets / SPGI S&P Global / MCO Moody's Corporation; moody / MSCI MSCI Inc / EFX Equifax / ADP Automatic Data Processing; adp stock / PAYX Paychex
  PGR Progressive / CB Chubb / TRV Travelers / ALL Allstate / AIG American International Group; aig / MET MetLife / PRU Prudential Financial / AFL Aflac / AON Aon / AJG Arthur J. Gallagher / HIG Hartford + insurance
  UNH UnitedHealth; united health / ELV Elevance + health / CI Cigna / CVS CVS Health; cvs / HUM Humana / CNC Centene / HCA HCA Healthcare; hca / MCK McKesson / COR Cencora / CAH Cardinal Health
  LLY Eli Lilly; lilly / JNJ Johnson & Johnson; j&j / ABBV AbbVie / MRK Merck / PFE Pfizer / BMY Bristol-Myers Squibb; bristol myers / AMGN Amgen / GILD Gilead + sciences / VRTX Vertex + pharmaceuticals
  REGN Regeneron + pharmaceuticals / BIIB Biogen / MRNA Moderna / NVAX Novavax / ALNY Alnylam / ZTS Zoetis / VTRS Viatris / HIMS Hims & Hers + health / ABT Abbott + laboratories labs / TMO Thermo Fisher + scientific
  DHR Danaher / ISRG Intuitive Surgical / SYK Stryker / MDT Medtronic / BSX Boston Scientific / EW Edwards Lifesciences / BDX Becton Dickinson / DXCM Dexcom / IDXX Idexx / ILMN Illumina
  GEHC GE HealthCare / RMD ResMed / IQV IQVIA / A Agilent + technologies / BAX Baxter / ZBH Zimmer Biomet / ALGN Align Technology / VEEV Veeva + systems / DGX Quest Diagnostics / LH Labcorp
  WMT Walmart; wal mart / COST Costco + wholesale / TGT Target Corporation; target stock|shares / HD Home Depot / LOW Lowe's Companies; lowes; lowe / KR Kroger / ACI Albertsons / DG Dollar General / DLTR Dollar Tree
  TJX TJX; tj maxx / ROST Ross Stores / BURL Burlington + stores / BBY Best Buy / M Macy's; macy / KSS Kohl's; kohl / GAP Gap Inc; gap stock|shares / ULTA Ulta + beauty / AZO AutoZone / ORLY O'Reilly Automotive; oreilly
  TSCO Tractor Supply / WSM Williams-Sonoma / DKS Dick's Sporting Goods / KMX CarMax / NKE Nike + classb / LULU Lululemon + athletica / DECK Deckers + outdoor / UAA Under Armour / RL Ralph Lauren / TPR Tapestry / CROX Crocs / LEVI Levi Strauss; levi
  PG Procter & Gamble; p&g / KO Coca-Cola; coke / PEP PepsiCo; pepsi / KDP Keurig Dr Pepper / MNST Monster Beverage; monster / CELH Celsius + holdings / STZ Constellation Brands / TAP Molson Coors / PM Philip Morris + international / MO Altria
  MDLZ Mondelez / KHC Kraft Heinz; kraft / GIS General Mills / HSY Hershey / CPB Campbell's; campbell + soup / CAG Conagra / HRL Hormel + foods / TSN Tyson + foods / MKC McCormick / SJM J.M. Smucker; smucker / BYND Beyond Meat
  CL Colgate-Palmolive; colgate / KMB Kimberly-Clark / CLX Clorox / CHD Church & Dwight / EL Estée Lauder / SYY Sysco / ADM Archer-Daniels-Midland; archer daniels / BG Bunge
  MCD McDonald's; mcdonald / SBUX Starbucks / CMG Chipotle + mexican grill / YUM Yum! Brands; yum / DPZ Domino's + pizza / DRI Darden + restaurants / WEN Wendy's; wendy / CAVA Cava / SHAK Shake Shack / WING Wingstop
  MAR Marriott + international / HLT Hilton + worldwide / H Hyatt + hotels / RCL Royal Caribbean / CCL Carnival / NCLH Norwegian Cruise Line; norwegian cruise / LVS Las Vegas Sands / MGM MGM Resorts; mgm / WYNN Wynn + resorts / HAS Hasbro / MAT Mattel
  F Ford + motor / GM General Motors; gm / RIVN Rivian + automotive / LCID Lucid + motors / HOG Harley-Davidson; harley / APTV Aptiv / GT Goodyear / PCAR Paccar / CMI Cummins
  BA Boeing / LMT Lockheed Martin; lockheed / RTX RTX; raytheon + technologies / NOC Northrop Grumman; northrop / GD General Dynamics / LHX L3Harris / HII Huntington Ingalls / TDG TransDigm / HWM Howmet + aerospace
  AXON Axon + enterprise / RKLB Rocket Lab / ASTS AST SpaceMobile / TXT Textron / GE GE Aerospace; general electric; ge / GEV GE Vernova / HON Honeywell + international / MMM 3M Company; 3m stock|shares / CAT Caterpillar / DE Deere; john deere
  ETN Eaton / EMR Emerson + electric / PH Parker-Hannifin / ITW Illinois Tool Works / ROK Rockwell Automation / CARR Carrier Global / OTIS Otis + worldwide / TT Trane + technologies / JCI Johnson Controls / URI United Rentals
  GWW W.W. Grainger; grainger / FAST Fastenal / CTAS Cintas / WM Waste Management / RSG Republic Services / PWR Quanta Services / SWK Stanley Black & Decker / WHR Whirlpool / GNRC Generac
  UPS United Parcel Service; ups stock|shares + classb / FDX FedEx / UNP Union Pacific / CSX CSX / NSC Norfolk Southern / ODFL Old Dominion + freight line / JBHT J.B. Hunt / DAL Delta Air Lines; delta airlines|stock
  UAL United Airlines / AAL American Airlines / LUV Southwest Airlines; southwest stock / ALK Alaska Air + airlines / JBLU JetBlue + airways
  XOM Exxon Mobil; exxon; exxonmobil / CVX Chevron / COP ConocoPhillips; conoco / EOG EOG Resources / OXY Occidental + petroleum / DVN Devon Energy / FANG Diamondback + energy / APA APA Corporation; apache / EQT EQT
  AR Antero Resources / RRC Range Resources / EXE Expand Energy / SLB SLB; schlumberger / HAL Halliburton / BKR Baker Hughes / MPC Marathon Petroleum / VLO Valero + energy / PSX Phillips 66
  KMI Kinder Morgan / WMB Williams Companies / OKE Oneok / ET Energy Transfer + lp / EPD Enterprise Products + partners / LNG Cheniere + energy / TRGP Targa + resources / TPL Texas Pacific Land / BTU Peabody + energy
  NEE NextEra + energy / DUK Duke Energy / SO Southern Company / D Dominion Energy / AEP American Electric Power / EXC Exelon / SRE Sempra / XEL Xcel Energy / ED Consolidated Edison; con edison / PCG PG&E
  CEG Constellation Energy / VST Vistra / NRG NRG Energy / AWK American Water Works / FSLR First Solar / ENPH Enphase + energy / SEDG SolarEdge / RUN Sunrun / BE Bloom Energy / PLUG Plug Power / OKLO Oklo / SMR NuScale + power
  LIN Linde / APD Air Products + chemicals / SHW Sherwin-Williams / ECL Ecolab / DOW Dow Inc; dow chemical|company / DD DuPont / LYB LyondellBasell / PPG PPG Industries / CTVA Corteva / CF CF Industries / MOS Mosaic / ALB Albemarle
  FCX Freeport-McMoRan; freeport / NEM Newmont + mining / SCCO Southern Copper / AA Alcoa / NUE Nucor / STLD Steel Dynamics / CLF Cleveland-Cliffs / MP MP Materials / VMC Vulcan Materials / MLM Martin Marietta / IP International Paper / WY Weyerhaeuser
  PLD Prologis / AMT American Tower / CCI Crown Castle / EQIX Equinix / DLR Digital Realty / SPG Simon Property / O Realty Income / PSA Public Storage / WELL Welltower / VICI VICI Properties / CBRE CBRE
  APLE Apple Hospitality REIT; apple hospitality / DHI D.R. Horton / LEN Lennar / PHM PulteGroup; pulte / TOL Toll Brothers / NVR NVR
  SNA Snap-on Tools; snapon
  AME Ametek / AMP Ameriprise + financial / ACGL Arch Capital / AIZ Assurant / ATO Atmos Energy / AVB AvalonBay + communities / AVY Avery Dennison / BALL Ball Corporation / BR Broadridge / BRO Brown & Brown Insurance / BLDR Builders FirstSource
  CDW CDW / CHRW C.H. Robinson / CINF Cincinnati Financial / CMS CMS Energy / CNP CenterPoint Energy / CPRT Copart / CSGP CoStar / DVA DaVita / DOV Dover Corporation / DTE DTE Energy / EA Electronic Arts / EIX Edison International
  ETR Entergy / EQR Equity Residential / ES Eversource + energy / EXPD Expeditors + international / EXR Extra Space Storage / FDS FactSet / FE FirstEnergy / FISV Fiserv / FTV Fortive / BEN Franklin Resources; franklin templeton / GPC Genuine Parts
  HSIC Henry Schein / HST Host Hotels / HUBB Hubbell / IFF International Flavors & Fragrances / INCY Incyte / IR Ingersoll Rand / PODD Insulet / IVZ Invesco Ltd / INVH Invitation Homes / IRM Iron Mountain / JBL Jabil / KVUE Kenvue / KEYS Keysight + technologies
  KIM Kimco + realty / LDOS Leidos / LII Lennox + international / LW Lamb Weston / MAS Masco / MTD Mettler-Toledo / MOH Molina Healthcare / NDSN Nordson / NI NiSource / OMC Omnicom / PAYC Paycom / PKG Packaging Corporation of America / PNR Pentair
  PFG Principal Financial / PEG Public Service Enterprise Group; pseg / PTC PTC / ROL Rollins / ROP Roper Technologies / STE Steris / TEL TE Connectivity / TDY Teledyne / TRMB Trimble / TYL Tyler Technologies / VTR Ventas / VRSK Verisk + analytics / WAB Wabtec; westinghouse air brake / WAT Waters Corporation
  WEC WEC Energy / WTW Willis Towers Watson / XYL Xylem / ZBRA Zebra Technologies / CIEN Ciena / LITE Lumentum / ALAB Astera Labs / CRDO Credo Technology / NBIS Nebius / QBTS D-Wave Quantum / SOUN SoundHound / JOBY Joby Aviation / ACHR Archer Aviation
  UPST Upstart Holdings / TOST Toast Inc / GTLB GitLab / ESTC Elastic NV / FIG Figma / KLAR Klarna / CART Instacart; maplebear / DJT Trump Media / BB BlackBerry Ltd / QS QuantumScape / CHPT ChargePoint / TLRY Tilray / SIRI Sirius XM; siriusxm / TDOC Teladoc
  ANF Abercrombie & Fitch; abercrombie / BROS Dutch Bros / TXRH Texas Roadhouse / ELF e.l.f. Beauty / CRSP CRISPR Therapeutics / FLUT Flutter Entertainment / RKT Rocket Companies / OPEN Opendoor / HTZ Hertz / CAR Avis Budget; avis
`);
