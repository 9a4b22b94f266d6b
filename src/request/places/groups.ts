const G7 = 'USA JPN DEU GBR FRA ITA CAN';
const EURO = 'AUT BEL BGR HRV CYP EST FIN FRA DEU GRC IRL ITA LVA LTU LUX MLT NLD PRT SVK SVN ESP';

export const OECD_MEMBERS =
  'AUS AUT BEL CAN CHE CHL COL CRI CZE DEU DNK ESP EST FIN FRA GBR GRC HUN IRL ISL ISR ITA JPN KOR LTU LUX LVA MEX ' +
  'NLD NOR NZL POL PRT SVK SVN SWE TUR USA';

/** Names, parted by `;`, that stand for a list of countries. */
export const GROUPS: Record<string, string> = {
  'g7; group of seven': G7,
  'g20; group of twenty': `${G7} ARG AUS BRA CHN IND IDN KOR MEX RUS SAU ZAF TUR`,
  brics: 'BRA RUS IND CHN ZAF',
  'eu members; eu member states; eu countries; european union members; european union countries': `${EURO} CZE DNK HUN POL ROU SWE`,
  'euro area members; euro area countries; eurozone members; eurozone countries': EURO,
  'oecd countries; oecd member countries': OECD_MEMBERS,
  asean: 'BRN KHM IDN LAO MYS MMR PHL SGP THA TLS VNM',
  nordics: 'DNK FIN ISL NOR SWE',
  'scandinavia; scandinavian': 'DNK NOR SWE',
  'baltics; baltic states': 'EST LVA LTU',
  benelux: 'BEL NLD LUX',
  'gcc; gulf cooperation council; gulf states': 'BHR KWT OMN QAT SAU ARE',
  'usmca; nafta': 'USA MEX CAN',
};
