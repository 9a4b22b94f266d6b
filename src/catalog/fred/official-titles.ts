/**
 * FRED's titles that cannot be read word by word, because they hold numbers, negations or another series' name.
 * Each is matched whole. Any other title is read like any other words, and needs no listing.
 */
export const OFFICIAL_TITLES: Record<string, string> = {
  TCU: 'Capacity Utilization: Total Index',
  WTREGEN:
    'Liabilities and Capital: Liabilities: Deposits with F.R. Banks, Other Than Reserve Balances: U.S. Treasury, General Account: Week Average',
  WRESBAL:
    'Liabilities and Capital: Other Factors Draining Reserve Balances: Reserve Balances with Federal Reserve Banks: Week Average',
  DRCRELEXFACBS:
    'Delinquency Rate on Commercial Real Estate Loans (Excluding Farmland), Booked in Domestic Offices, All Commercial Banks',
  APU0000703112: 'Average Price: Ground Beef, 100% Beef (Cost per Pound/453.6 Grams) in U.S. City Average',
  U6RATE:
    'Total Unemployed, Plus All Persons Marginally Attached to the Labor Force, Plus Total Employed Part ' +
    'Time for Economic Reasons, as a Percent of the Civilian Labor Force Plus All Persons Marginally ' +
    'Attached to the Labor Force (U-6)',
  USAUCSFRCONDOSMSAMID:
    'Zillow Home Value Index (ZHVI) for All Homes Including Single-Family Residences, Condos, and CO-OPs in the United States of America',
  BAMLEMCBPIOAS: 'ICE BofA Emerging Markets Corporate Plus Index Option-Adjusted Spread',
  NYXRSA: 'S&P CoreLogic Case-Shiller NY-New York Home Price Index',
  GEPUCURRENT: 'Global Economic Policy Uncertainty Index: Current Price Adjusted GDP',
  A068RC1: 'Personal outlays',
};
