// The words that may stand around a sum of money without changing what is asked of it.

const OF_WORTH = `worth value equal equivalent equivalence convert conversion converted same money count today now
  current present currently usd buy much cost price will amount level using use based`;

export const AROUND_A_SUM = {
  exchanged: `${OF_WORTH} exchange exchangerate rate reference centralbank if my more less ex:or`,
  inflated: `${OF_WORTH} inflation cpi real adjusted adjust adj purchasing buying power term calculator wage income
    keep pace match vs back`,
  invested: `invest invested investment investing put bought purchased if worth value would grown grow become now
    today ago percent return gain held someone somebody`,
};

export const COUNTED = /^(?:share|bitcoin|btc)$/;
/** After any other word, such as "in" or "since", four digits are a year. */
export const LEADS_TO_A_COUNT =
  /(?:^|\b(?:convert|exchange|change|calculate|is|are|s|what|much|many|me|have|for|buy|send|(?:value|worth|price|cost) of))$/;
/** With these after it, "2000 USD EUR" is that year's series. */
export const OF_A_SERIES =
  /\b(?:rate|average|history|historical|chart|high|low|return|performance|price|outstanding|of (?:world|gdp))\b/;
