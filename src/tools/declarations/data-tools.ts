import type { DataToolName } from '../../result/calls.js';
import type { Declaration } from './declaration.js';
import { economicOutlook } from './economic-outlook.js';
import { economicSeries } from './economic-series.js';
import { priceHistory } from './price-history.js';
import { worldEconomy } from './world-economy.js';

export const DATA_DECLARATIONS: { [Name in DataToolName]: Declaration<Name> } = {
  economic_series: economicSeries,
  world_economy: worldEconomy,
  economic_outlook: economicOutlook,
  price_history: priceHistory,
};
