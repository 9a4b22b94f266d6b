// A line is a CBSA code, the states, and every chief city that has stood in the area's official name. A city's other
// names follow it after "/". The largest come first. `?` marks a city whose bare name is too common to mean it, and `!`
// one whose bare name is a state's.

export const METRO_NAMES = `
  35620 NY-NJ-PA !New York/NYC/NY/New York City, Newark, Jersey City
  31080 CA Los Angeles, Long Beach, Anaheim
  16980 IL-IN-WI Chicago, Naperville, Elgin
  19100 TX Dallas, Fort Worth, Arlington
  26420 TX Houston, The Woodlands, Sugar Land, Pasadena, Baytown
  47900 DC-VA-MD-WV !Washington/DC, Arlington, Alexandria
  37980 PA-NJ-DE-MD Philadelphia/Philly, Camden, Wilmington
  33100 FL Miami, Fort Lauderdale, West Palm Beach, Pompano Beach
  12060 GA Atlanta, Sandy Springs, Roswell, Alpharetta, Marietta
  14460 MA-NH Boston, Cambridge, Newton, Nashua
  38060 AZ Phoenix, Mesa, Chandler, Scottsdale
  41860 CA San Francisco/SF, Oakland, Berkeley, Hayward, Fremont
  40140 CA Riverside, San Bernardino, Ontario
  19820 MI Detroit, Warren, Dearborn
  42660 WA Seattle, Tacoma, Bellevue
  33460 MN-WI Minneapolis, St. Paul, Bloomington
  41740 CA San Diego, Chula Vista, Carlsbad
  45300 FL Tampa, St. Petersburg, Clearwater
  19740 CO Denver, Aurora, Lakewood, Centennial
  12580 MD Baltimore, Columbia, Towson
  41180 MO-IL St. Louis
  36740 FL Orlando, Kissimmee, Sanford
  16740 NC-SC Charlotte, Concord, Gastonia
  41700 TX San Antonio, New Braunfels
  38900 OR-WA Portland, Vancouver, Hillsboro
  40900 CA Sacramento, Roseville, Folsom, Arden-Arcade
  38300 PA Pittsburgh
  12420 TX Austin, Round Rock, Georgetown, San Marcos
  29820 NV Las Vegas/Vegas, Henderson, Paradise, North Las Vegas
  17140 OH-KY-IN Cincinnati
  28140 MO-KS Kansas City
  18140 OH Columbus
  26900 IN Indianapolis, Carmel, Anderson, Greenwood
  17460 OH Cleveland, Elyria
  41940 CA San Jose, Sunnyvale, Santa Clara
  34980 TN Nashville, Davidson, Murfreesboro, Franklin
  47260 VA-NC Virginia Beach, Norfolk, Newport News, Chesapeake
  39300 RI-MA Providence, Warwick
  27260 FL Jacksonville
  33340 WI Milwaukee, Waukesha, West Allis
  36420 OK Oklahoma City/OKC
  39580 NC Raleigh, Cary
  32820 TN-MS-AR Memphis
  40060 VA Richmond
  31140 KY-IN Louisville, Jefferson County
  35380 LA New Orleans, Metairie
  41620 UT Salt Lake City/Salt Lake, Murray
  25540 CT Hartford, West Hartford, East Hartford, Middletown
  15380 NY Buffalo, Cheektowaga, Niagara Falls
  13820 AL ?Birmingham, Hoover
  40380 NY ?Rochester
  24340 MI Grand Rapids, Wyoming, Kentwood
  46060 AZ Tucson
  46520 HI Honolulu/Urban Honolulu
  46140 OK Tulsa
  23420 CA Fresno
  49340 MA-CT ?Worcester
  36540 NE-IA Omaha, Council Bluffs
  14860 CT Bridgeport, Stamford, Norwalk, Danbury
  24860 SC ?Greenville, Anderson, Mauldin, Greer
  10740 NM Albuquerque
  12540 CA Bakersfield, Delano
  10580 NY ?Albany, Schenectady, Troy
  28940 TN Knoxville
  32580 TX McAllen, Edinburg, Mission
  12940 LA Baton Rouge
  21340 TX El Paso
  35300 CT New Haven, Milford
  10900 PA-NJ Allentown, Bethlehem, Easton
  37100 CA Oxnard, Thousand Oaks, Ventura
  35840 FL North Port, Sarasota, Bradenton
  17900 SC ?Columbia
  19430 OH Dayton, Kettering, Beavercreek
  16700 SC ?Charleston, North Charleston
  24660 NC Greensboro, High Point
  44700 CA Stockton, Lodi
  15980 FL Cape Coral, Fort Myers
  14260 ID Boise/Boise City
  17820 CO Colorado Springs
  30780 AR Little Rock, North Little Rock, Conway
  29460 FL Lakeland, Winter Haven
  19780 IA Des Moines, West Des Moines
  10420 OH Akron
  44140 MA ?Springfield
  39100 NY Poughkeepsie, Newburgh, Middletown
  36260 UT Ogden, Clearfield
  31540 WI Madison
  49180 NC Winston-Salem
  39340 UT Provo, Orem, Lehi
  19660 FL Deltona, Daytona Beach, Ormond Beach
  45060 NY Syracuse
  20500 NC ?Durham, Chapel Hill
  48620 KS Wichita
  45780 OH Toledo
  12260 GA-SC ?Augusta, Richmond County
  37340 FL Palm Bay, Melbourne, Titusville
  27140 MS ?Jackson
  25420 PA Harrisburg, Carlisle
  44060 WA Spokane, Spokane Valley
  42540 PA Scranton, Wilkes-Barre, Hazleton
  16860 TN-GA Chattanooga
  38860 ME ?Portland, South Portland
  22220 AR-MO ?Fayetteville, Springdale, Rogers
  30460 KY ?Lexington, Fayette
  37860 FL Pensacola, Ferry Pass, Brent
  26620 AL Huntsville
  39900 NV Reno
  34820 SC-NC Myrtle Beach, Conway, North Myrtle Beach
  11700 NC Asheville
  42340 GA Savannah
  11260 AK Anchorage
  34940 FL ?Naples, Marco Island, Immokalee
  11460 MI Ann Arbor
  14500 CO Boulder`;

/** The parts into which the largest areas are divided. The FHFA prices houses by these, and not by the whole. */
export const DIVISION_NAMES = `
  35614 NY-NJ !New York, Jersey City, White Plains
  35004 NY ?Nassau County, Suffolk County
  35084 NJ-PA ?Newark
  31084 CA Los Angeles, Long Beach, Glendale
  11244 CA Anaheim, Santa Ana, Irvine
  16984 IL Chicago, Naperville, Evanston, Schaumburg
  19124 TX Dallas, Plano, Irving
  23104 TX Fort Worth, Arlington, Grapevine
  47894 DC-VA-MD-WV !Washington, Arlington, Alexandria
  37964 PA Philadelphia
  15804 NJ ?Camden
  33124 FL Miami, Miami Beach, Kendall
  22744 FL Fort Lauderdale, Pompano Beach, Sunrise
  48424 FL West Palm Beach, Boca Raton, Boynton Beach, Delray Beach
  14454 MA Boston
  15764 MA ?Cambridge, Newton, Framingham
  41884 CA San Francisco, San Mateo, Redwood City
  36084 CA Oakland, Berkeley, Livermore, Fremont
  19804 MI Detroit, Dearborn, Livonia
  47644 MI ?Warren, Troy, Farmington Hills
  42644 WA Seattle, Bellevue, Kent, Everett
  45104 WA Tacoma, Lakewood`;

/** Names that can mean nothing but one area. */
export const OTHER_NAMES: Record<string, string> = {
  DFW: 'US-M19100',
  Chicagoland: 'US-M16980',
  'Inland Empire': 'US-M40140',
  'Twin Cities': 'US-M33460',
  'Hampton Roads': 'US-M47260',
  NYC: 'US-C35620',
  Manhattan: 'US-36061',
  Brooklyn: 'US-36047',
  Bronx: 'US-36005',
  'Staten Island': 'US-36085',
  'LA County': 'US-06037',
  'Miami-Dade': 'US-12086',
  'Carson City': 'US-32510',
};

/** By CBSA code: chief cities that have the borders of a county or a state, and so its series. */
export const CITY_AREAS: Record<string, string> = {
  47900: 'US-DC',
  37980: 'US-42101',
  41860: 'US-06075',
  19740: 'US-08031',
  12580: 'US-24510',
  41180: 'US-29510',
  47260: 'US-51810',
  40060: 'US-51760',
  35380: 'US-22071',
  30460: 'US-21067',
  11260: 'US-02020',
};
