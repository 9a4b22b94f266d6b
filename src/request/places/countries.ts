import { areasOf } from './area.js';

/** ISO alpha-3, the World Bank's two-character code, the name, then other names and demonyms. */
export const COUNTRIES = areasOf(
  false,
  `
  ABW AW Aruba; aruban
  AFG AF Afghanistan; afghan
  AGO AO Angola; angolan
  ALB AL Albania; albanian
  AND AD Andorra; andorran
  ARE AE United Arab Emirates; uae; emirati; emirates
  ARG AR Argentina; argentine; argentinian
  ARM AM Armenia; armenian
  ASM AS American Samoa
  ATG AG Antigua and Barbuda; antigua; antiguan
  AUS AU Australia; australian; aussie
  AUT AT Austria; austrian
  AZE AZ Azerbaijan; azerbaijani; azeri
  BDI BI Burundi; burundian
  BEL BE Belgium; belgian
  BEN BJ Benin; beninese
  BFA BF Burkina Faso; burkina; burkinabe
  BGD BD Bangladesh; bangladeshi
  BGR BG Bulgaria; bulgarian
  BHR BH Bahrain; bahraini
  BHS BS Bahamas; bahamian
  BIH BA Bosnia and Herzegovina; bosnia; bosnia herzegovina; bosnian
  BLR BY Belarus; belarusian
  BLZ BZ Belize; belizean
  BMU BM Bermuda; bermudian
  BOL BO Bolivia; bolivian
  BRA BR Brazil; brazilian; brasil
  BRB BB Barbados; barbadian
  BRN BN Brunei; brunei darussalam; bruneian
  BTN BT Bhutan; bhutanese
  BWA BW Botswana; botswanan
  CAF CF Central African Republic
  CAN CA Canada; canadian
  CHE CH Switzerland; swiss
  CHI JG Channel Islands
  CHL CL Chile; chilean
  CHN CN China; chinese; prc; mainland china; china mainland; people republic of china
  CIV CI Côte d'Ivoire; ivory coast; ivorian
  CMR CM Cameroon; cameroonian
  COD CD Democratic Republic of the Congo; democratic republic of congo; dr congo; drc; congo dem rep; congo kinshasa; zaire; congo; congolese
  COG CG Republic of the Congo; republic of congo; congo republic; congo rep; congo brazzaville; congo; congolese
  COL CO Colombia; colombian
  COM KM Comoros; comorian
  CPV CV Cabo Verde; cape verde; cape verdean
  CRI CR Costa Rica; costa rican
  CUB CU Cuba; cuban
  CUW CW Curaçao
  CYM KY Cayman Islands; caymans
  CYP CY Cyprus; cypriot
  CZE CZ Czechia; czech republic; czech
  DEU DE Germany; german; deutschland
  DJI DJ Djibouti; djiboutian
  DMA DM Dominica
  DNK DK Denmark; danish
  DOM DO Dominican Republic; dominican
  DZA DZ Algeria; algerian
  ECU EC Ecuador; ecuadorian
  EGY EG Egypt; egyptian; egypt arab rep
  ERI ER Eritrea; eritrean
  ESP ES Spain; spanish
  EST EE Estonia; estonian
  ETH ET Ethiopia; ethiopian
  FIN FI Finland; finnish
  FJI FJ Fiji; fijian
  FRA FR France; french
  FRO FO Faroe Islands; faroes; faroese
  FSM FM Micronesia; micronesia fed sts; federated states of micronesia; micronesian
  GAB GA Gabon; gabonese
  GBR GB United Kingdom; uk; britain; great britain; british
  GEO GE Republic of Georgia; georgia; georgian; country of georgia; georgia country; georgia the country
  GHA GH Ghana; ghanaian
  GIB GI Gibraltar
  GIN GN Guinea; guinean; guinea conakry
  GMB GM Gambia; gambian
  GNB GW Guinea-Bissau
  GNQ GQ Equatorial Guinea
  GRC GR Greece; greek
  GRD GD Grenada; grenadian
  GRL GL Greenland; greenlandic
  GTM GT Guatemala; guatemalan
  GUM GU Guam
  GUY GY Guyana; guyanese
  HKG HK Hong Kong; hong kong sar; hong kong sar china; hong kong china; china hong kong; hongkong
  HND HN Honduras; honduran
  HRV HR Croatia; croatian
  HTI HT Haiti; haitian
  HUN HU Hungary; hungarian
  IDN ID Indonesia; indonesian
  IMN IM Isle of Man
  IND IN India; indian
  IRL IE Ireland; irish; republic of ireland
  IRN IR Iran; iranian; iran islamic rep; islamic republic of iran
  IRQ IQ Iraq; iraqi
  ISL IS Iceland; icelandic
  ISR IL Israel; israeli
  ITA IT Italy; italian
  JAM JM Jamaica; jamaican
  JOR JO Jordan; jordanian
  JPN JP Japan; japanese
  KAZ KZ Kazakhstan; kazakh
  KEN KE Kenya; kenyan
  KGZ KG Kyrgyzstan; kyrgyz republic; kyrgyz
  KHM KH Cambodia; cambodian
  KIR KI Kiribati
  KNA KN St. Kitts and Nevis; saint kitts and nevis; st kitts
  KOR KR South Korea; korea; korean; south korean; s korea; s korean; republic of korea; korea rep; rok
  KWT KW Kuwait; kuwaiti
  LAO LA Laos; lao pdr; laotian
  LBN LB Lebanon; lebanese
  LBR LR Liberia; liberian
  LBY LY Libya; libyan
  LCA LC St. Lucia; saint lucia
  LIE LI Liechtenstein
  LKA LK Sri Lanka; sri lankan
  LSO LS Lesotho
  LTU LT Lithuania; lithuanian
  LUX LU Luxembourg; luxembourgish
  LVA LV Latvia; latvian
  MAC MO Macao; macau; macao sar; macao sar china; china macao
  MAF MF St. Martin; saint martin; st martin french part
  MAR MA Morocco; moroccan
  MCO MC Monaco; monegasque
  MDA MD Moldova; moldovan
  MDG MG Madagascar; malagasy
  MDV MV Maldives; maldivian
  MEX MX Mexico; mexican
  MHL MH Marshall Islands
  MKD MK North Macedonia; macedonia; macedonian
  MLI ML Mali; malian
  MLT MT Malta; maltese
  MMR MM Myanmar; burma; burmese
  MNE ME Montenegro; montenegrin
  MNG MN Mongolia; mongolian
  MNP MP Northern Mariana Islands
  MOZ MZ Mozambique; mozambican
  MRT MR Mauritania; mauritanian
  MUS MU Mauritius; mauritian
  MWI MW Malawi; malawian
  MYS MY Malaysia; malaysian
  NAM NA Namibia; namibian
  NCL NC New Caledonia
  NER NE Niger; nigerien
  NGA NG Nigeria; nigerian
  NIC NI Nicaragua; nicaraguan
  NLD NL Netherlands; dutch; holland
  NOR NO Norway; norwegian
  NPL NP Nepal; nepali; nepalese
  NRU NR Nauru; nauruan
  NZL NZ New Zealand
  OMN OM Oman; omani
  PAK PK Pakistan; pakistani
  PAN PA Panama; panamanian
  PER PE Peru; peruvian
  PHL PH Philippines; filipino
  PLW PW Palau; palauan
  PNG PG Papua New Guinea
  POL PL Poland; polish
  PRI PR Puerto Rico; puerto rican; puerto rico us
  PRK KP North Korea; north korean; n korea; dprk; korea dem people rep
  PRT PT Portugal; portuguese
  PRY PY Paraguay; paraguayan
  PSE PS West Bank and Gaza; palestine; palestinian
  PYF PF French Polynesia
  QAT QA Qatar; qatari
  ROU RO Romania; romanian
  RUS RU Russia; russian; russian federation
  RWA RW Rwanda; rwandan
  SAU SA Saudi Arabia; saudi; saudi arabian; ksa
  SDN SD Sudan; sudanese
  SEN SN Senegal; senegalese
  SGP SG Singapore; singaporean
  SLB SB Solomon Islands
  SLE SL Sierra Leone; sierra leonean
  SLV SV El Salvador; salvadoran
  SMR SM San Marino
  SOM SO Somalia; somali; somalia fed rep
  SRB RS Serbia; serbian
  SSD SS South Sudan; south sudanese
  STP ST São Tomé and Príncipe; sao tome
  SUR SR Suriname; surinamese
  SVK SK Slovakia; slovak republic; slovak; slovakian
  SVN SI Slovenia; slovenian; slovene
  SWE SE Sweden; swedish
  SWZ SZ Eswatini; swaziland; swazi
  SXM SX Sint Maarten; sint maarten dutch part
  SYC SC Seychelles; seychellois
  SYR SY Syria; syrian; syrian arab republic
  TCA TC Turks and Caicos Islands; turks and caicos
  TCD TD Chad; chadian
  TGO TG Togo; togolese
  THA TH Thailand; thai
  TJK TJ Tajikistan; tajik
  TKM TM Turkmenistan; turkmen
  TLS TL Timor-Leste; east timor; timorese
  TON TO Tonga; tongan
  TTO TT Trinidad and Tobago; trinidad; trinidadian
  TUN TN Tunisia; tunisian
  TUR TR Türkiye; turkey; turkish
  TUV TV Tuvalu; tuvaluan
  TWN -- Taiwan; taiwanese; chinese taipei; china taiwan; taiwan china
  TZA TZ Tanzania; tanzanian
  UGA UG Uganda; ugandan
  UKR UA Ukraine; ukrainian
  URY UY Uruguay; uruguayan
  USA US United States; us; america; american; united states of america
  UZB UZ Uzbekistan; uzbek
  VCT VC St. Vincent and the Grenadines; saint vincent and the grenadines; st vincent
  VEN VE Venezuela; venezuelan; venezuela rb
  VGB VG British Virgin Islands; bvi; virgin islands
  VIR VI US Virgin Islands; virgin islands us; usvi; virgin islands
  VNM VN Vietnam; viet nam; vietnamese
  VUT VU Vanuatu
  WSM WS Samoa; samoan
  XKX XK Kosovo; kosovar
  YEM YE Yemen; yemeni; yemen rep
  ZAF ZA South Africa; south african; s africa; rsa
  ZMB ZM Zambia; zambian
  ZWE ZW Zimbabwe; zimbabwean
`,
);
