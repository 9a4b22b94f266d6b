/**
 * FRED's own wording for rates whose units the catalog words otherwise. A rate's page is not fetched, and programs
 * read `units`, so a series carries these. Sentences and arithmetic use the catalog's, which say more.
 */
const IDS: Record<string, string> = {
  Percent: `T10Y2Y T10Y3M T10YFF T5YFF T1YFF T6MFF T3MFF BAA10Y AAA10Y
    BAMLH0A0HYM2 BAMLH0A1HYBB BAMLH0A2HYB BAMLH0A3HYC BAMLEMCBPIOAS BAMLHE00EHYIOAS
    BAMLC0A0CM BAMLC0A1CAAA BAMLC0A2CAA BAMLC0A3CA BAMLC0A4CBBB
    DPCERE1Q156NBEA A006RE1Q156NBEA VAPGDPMA TDSP CDSP`,
  'Percent Change from Year Ago': `MEDCPIM159SFRBCLE TRMMEANCPIM159SFRBCLE PCETRIM12M159SFRBDAL COMREPUSQ159N FRBATLWGT3MMAUMHWGO
    STICKCPIM159SFRBATL CORESTICKM159SFRBATL CRESTKCPIXSLTRM159SFRBATL FLEXCPIM159SFRBATL COREFLEXCPIM159SFRBATL`,
  'Percent Change at Annual Rate': 'GDPNOW STLENI',
  'Percent of GDP': 'FYFSGDA188S',
  'Percent of Aggregate': 'WFRBST01134 WFRBSB50215',
  'Percent of Capacity': 'TCU MCUMFN',
  Rate: 'JTSJOR JTSQUR JTUQUR JTSHIR JTSLDR JTSTSR',
  Ratio: 'HDTGPDUSQ163N',
};

export const OWN_UNITS = new Map(
  Object.entries(IDS).flatMap(([units, ids]) => ids.split(/\s+/).map((id) => [id, units] as const)),
);
