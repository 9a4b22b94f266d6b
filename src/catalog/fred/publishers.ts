// Who makes the series that FRED passes on. Each publisher names its series in its own way, so the id tells.
import { once } from '../../words/once.js';
import { entryOfTwin } from './twins.js';

/** Patterns for whole ids, parted by spaces. The first publisher that fits stands. */
const IDS_BY_PUBLISHER = {
  'Atlanta Fed': '.*FRBATL.* ATLSBU.* GDPNOW PCENOW BUSFIXINVESTNOW',
  'Chicago Fed': 'A?NFCI.* CFNAI.* CFSBC.*',
  'Cleveland Fed': '.*FRBCLE EXPINF.* REAINTRATREARAT.* TENEXPCHA.*',
  'Dallas Fed': '.*FRBDAL IGREA WEI',
  'Kansas City Fed': 'FRBKC.* KCFSI',
  'New York Fed': '.*FRBNY SOFR.* EFFR.* OBFR.* R?RP(?:ON)?(?:TSY|TTL|MBS)(?:D|AWARD)',
  'Philadelphia Fed': '.*FRBPHI ..PHCI RCCC.* RCMFL.*',
  'St. Louis Fed': String.raw`STLFSI\d STLENI STLPPM.* M[12]V M[12]REAL RRSFS (?:INV)?CMRMT.* USREC[MP]? T\d+Y(?:2Y|3M|IEM?|IFR)
    T\d+[YM]FF TB\dSMFFM CPFF (?:AAA|BAA)(?:10Y|FF) \w+GD[AQ]188S GFDGDPA188S`,
  BEA: String.raw`\w+BEA [A-Z]\w{3}R[CX][01] (?:GDP|GNP|GDI|GPDI|FPI|PNFI|PRFI|CBI|GCE|FGCE|SLCE|EXPGS|IMPGS|PCE(?:DG|ND|S)?)(?:C1|C96)?
    GDP(?:DEF|CTPI) PCEPI(?:LFE)? FINSAL FINSLC1 NETEXP NETEXC NETFI NICUR WASCUR GDINOS IA\d{6}M
    CP CPATAX CPROFIT NFCPATAX CNCF COFC DIVIDEND
    G[PG]?SAVE [TF]GDEF R?PI P[DI]I DSPI(?:C96)? COE PCTR PSAVERT PMSAVE POPTHM FGEXPND FGRECPT SLEXPND FDEFX IEABCP? IIPUS.* VAPGDP.*
    (?:..|US\w+)[NR]Q?GSP RVAMA GO(?:MA|C|AI) RPIPCUS L?TOTAL(?:SA|NSA) ALTSALES [HL]TRUCKS+A+R? DAUTOSAAR DAUPSA AUINSA AISRSA
    (?:REAL)?GDPALL\d+ [NR]GMP\d+ PCPI\d+ \w+PCPI ..OTOT`,
  'Census Bureau and BEA': 'BOP[GST].* (?:IMP|EXP)(?:CH|MX|CA|JP|GE|KR|UK|FR)',
  'Census Bureau and HUD': `HOUST.* PERMIT.* COMPU.*SA UNDCON.* HSN1F.* MSACSR HNFSEP.* NHFSEP.* [AM]SP(?:NHS)?US [AM]SP(?:NE|MW|S|W)
    AUTHNOTT MNMFS SP[SDT]NSA.. SHTSAUS`,
  'Census Bureau': String.raw`\w+CEN M[EA](?:HO|PA|FA)INUS.* GINIALL.* TTLHH POP \w+POP RSAHORUS.* R[HR][OV]RUS.* ETOTALUS.* (?:T?TL|PB|PR|PN)\w*CONS
    DGORDER NEWORDER [AU]\w{3}(?:NO|UO|VS|TI|IS) BUSINV ISRATIO (?:RETAIL|WHLSLR|MNFCTR|TOTBUS)[IS][MR]SA BA(?:BA|HBA).* BUSAPP.* BFPBF.*
    RS(?:AFS|XFS|FSXMV|MVPD|FSDP|GASS|GCS|DBS|CCAS|FHFS|EAS|BMGESD|GMS|HPCS|NSR|DSELD|SGHBMS|MSR)(?:NA|N)? MA?RTS.* ECOM(?:PCT)?SA
    \w*BPPRIV\w* \w+BP1FH\w* ..(?:HOWN|RVAC|HVAC) HOWNRATEACS.* B03002.* GCT1502.. HC01.* B080ACS.* AITGCBS`,
  'Department of Labor': '[IC]CN?SA [IC]C4WSA IURSA ..[IC]CLAIMS ..INSUREDUR STTMINWG.. FEDMIN.*',
  BLS: String.raw`(?:LN[SU]|LE[SU]|CE[SU]|CI[SU]|SM[SU]|PRS)\d.* [CS][UW][SU][RS]\w{4}S.* CPI.* PPI.* WP[US].* PCU.* APU.* JT[SU].* CXU.* LAU.*
    UNRATE(?:NSA)? U\dRATE(?:NSA)? UNEMPLOY UEMP.* CIVPART EMRATIO C(?:LF|E|NP)16OV NILFWJN CG[BMD]D.* PAYEMS PAYNSA N?D?MANEMP SRVPRD
    US(?:PRIV|GOOD|MINE|CONS|TPU|W?TRADE|INFO|FIRE|PBS|EHS|LAH|SERV|GOVT) TEMPHELPS AHETPI AWH.* AWOT.* ECI.* (?:OPH|ULC|MFP|HOA)\w+
    COMPR?NFB I[RQ]\d* IZ\d+ COINDUS.* CHNTOT I[CS]\d{3} ..(?:URN?|NAN?|LF) \w+\d(?:URN?|NAN?|LFN?) ...URN LBSN?SA\d+`,
  'Federal Reserve Board': String.raw`FEDFUNDS DFF D?GS\d+(?:MO?)? DFII\d+ DLTIIT [DM]PRIME DFEDTAR[UL]?
    FEDTAR.* (?:GDPC1|PCECTPI|JCXFE|UNRATE)(?:MD|CTM) IORB DPCREDIT D?TB\d\w* DCP[FN]\dM RI[FE].*
    THREEF.* TERMCB.* DTCTL.* COMPOUT ABCOMP W?M[12](?:SL|NS) BOGMB.* W?CURR.* WCURCIR MBCURRCIR DEMDEPSL STDSL RMFSL MDLM MDLNWM TOTRESNS
    NONBORRES BORROW WALCL RESPP.* H41.* D2W.* WREPO.* WL(?:FN|AD|DLCL|ODLL?|TLECL) WCICL WMBSEC MBS10Y FEDDT WPC WMTSECL1 WSEFINT1
    WSHO.* TREAS(?:T|\d.*) WLCF.* WLRRA.* WRESBAL WRBWFRBL WTREGEN WDTGAL WORAL SWPT
    (?:FL)?(?:TOTAL|REVOL|NONREV)(?:SL|NS) SLOASM MVLOASM [TMC]DSP (?:DR|COR)\w+(?:ACB[SN]|T100S|OBS) DALL\w+EP DR(?:TS|SD|IS|IW)\w+ STDS\w+
    SUBLPD.* DEM(?:AUTO|CC) \w+BOG TOT(?:BKCR|LL|CI) BUSLOANS REALLN CONSUMER CIBOARD H8B.* CMDEBT \w+DODNS \w+BS(?:HNO|NNCB) \w+Q027S BOGZ1.*
    HOOREVLMHMV HNONWPDPI HOEREPHRE NCBC.* TCMDO AS(?:TDSL|TLL|TMA|HMA|MRMA|CMA) WFRB.* INDPRO IP[A-Z]\w+ TCU M?CUMFNS? CAPUTL.*
    [DR]TWEX.* D?EX(?:US..|..US)`,
  'US Treasury': 'GFDEBTN FYGFDPUN FDHB.* MTS.*FMS HQMCB.*',
  'Office of Management and Budget': 'FYFSD FYONET FYFR FYOINT FYGFD',
  'Congressional Budget Office': 'N?GDPPOT NROU',
  FHFA: '..STHPI ATNHPIUS.* HPIPONM226.',
  FDIC: String.raw`QBP.* BKF.* (?:S|MM|IC)NDR NDR\d+MCD TY\d+MCD MMTY`,
  EIA: '[DM]COIL.* GAS(?:REG|DES).* DHHNGSP D(?:HOIL|GAS)NYH DJFUELUSGULF DPROPANEMBTX',
  'Bureau of Transportation Statistics': String.raw`\w+D11 TSIFRGHT LOADFACTOR TRANSIT NATURALGAS`,
  'Federal Highway Administration': String.raw`\w+FWA`,
  IMF: 'P[A-Z]+(?:USDM|INDEXM) INT(?:DSR|GST).* HDTGPD.* COMREP.* ...(?:NGDPMOMBD|NXGOCMBD|PZPIOILBEGUSD)',
  OECD: 'LFWA.* LREM.* BSCICP.*',
  BIS: String.raw`\w+BIS`,
  'World Bank': String.raw`\w+NWDB`,
  Eurostat: '.*NEST CLVM.*',
  ECB: 'ECBASSETSW',
  'Swiss National Bank': 'SNB.*',
  'Cabinet Office of Japan': 'JPNRGDPEXP JPNNGDP',
  'Bank of Japan': 'JPNASSETS',
  'Bank of England': 'IUD.*',
  'Freddie Mac': String.raw`MORTGAGE\d+US`,
  'Optimal Blue': 'OBMMI.*',
  'University of Michigan': 'MICH UMCSENT',
  'National Association of Realtors': 'EXHOS.* HOS(?:MED|INV|SUP)US.* FIXHAI',
  'Realtor.com': '(?:(?:ACT|NEW|PEN|TOT)LISCOU|PRIREDCOU|(?:MED|AVE)LISPRI|MEDDAYONMAR).*',
  Zillow: '.*UCSFRCONDOSMSAMID',
  'S&P Dow Jones Indices': String.raw`SP500 DJ[ITUC]A CSUSHPI.* SPCS\d.* ..XR(?:[HLM]T|C)?N?SA`,
  Nasdaq: 'NASDAQ.*',
  Cboe: String.raw`(?:VIX|VX\w+|OVX|GVZ|RVX)CLS`,
  'ICE Data Indices': 'BAML.*',
  "Moody's": 'D?(?:AAA|BAA)',
  Coinbase: 'CB[A-Z]{3}USD',
  ADP: 'ADP.*',
  Indeed: 'IHLIDX.*',
  'Cass Information Systems': 'FRG(?:SHP|EXP).*',
  'American Financial Exchange': 'AMERIBOR AMBOR.*',
  'Baker, Bloom and Davis':
    'USEPUINDX[DM] USEPUFEARINDX EPU.* GEPU.* EMV.* EUEPUINDXM INDEPUINDXM WLEMUINDXD INFECTDISEMV.*',
  'Ahir, Bloom and Furceri': 'WUI.* WUPI',
  'Claudia Sahm': 'SAHM.*',
  'James Hamilton': 'JH(?:GDPBRINDX|DUSRGDPBR)',
  'Chauvet and Piger': 'RECPROUSM156N',
};

const patterns = once(() =>
  Object.entries(IDS_BY_PUBLISHER).map(([name, ids]) => ({
    name,
    ids: new RegExp(`^(?:${ids.replace(/\s+/g, '|')})$`),
  })),
);

const found = new Map<string, string | undefined>();

/** For an id of the catalog. Another id may fit a pattern by chance. */
export function publisherOf(id: string): string | undefined {
  if (!found.has(id)) {
    const own = entryOfTwin(id) ?? id;
    found.set(id, patterns().find(({ ids }) => ids.test(own))?.name);
  }
  return found.get(id);
}
