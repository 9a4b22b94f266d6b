// The industries that several surveys report on.
import type { Part, Row } from './breakdown.js';

const INDUSTRIES = {
  private: ['the private sector', 'private'],
  goods: ['goods-producing industries', 'goods|goods_producing'],
  services: ['service-providing industries', 'services'],
  privateServices: ['private service-providing industries', 'private_services', 'producing'],
  agriculture: ['agriculture, forestry, fishing and hunting', 'agriculture|farm'],
  miningAndLogging: ['mining and logging', 'mining'],
  mining: ['mining, quarrying, and oil and gas extraction', 'mining'],
  utilities: ['utilities'],
  construction: ['construction'],
  manufacturing: ['manufacturing'],
  durables: ['durable goods manufacturing', 'durables'],
  nondurables: ['nondurable goods manufacturing', 'nondurables'],
  tradeAndTransport: ['trade, transportation and utilities'],
  wholesale: ['wholesale trade', 'wholesale'],
  retail: ['retail trade', 'retail'],
  transport: ['transportation and warehousing', 'transport'],
  transportAndUtilities: ['transportation, warehousing and utilities', 'transport'],
  information: ['information'],
  financial: ['financial activities', 'financial|finance'],
  finance: ['finance and insurance'],
  property: ['real estate, rental and leasing'],
  professional: ['professional and business services', 'professional|business_services'],
  technical: ['professional, scientific and technical services', 'professional scientific|technical'],
  educationAndHealth: ['private education and health services', 'education_health'],
  education: ['private educational services', 'private education'],
  care: ['health care and social assistance'],
  leisure: ['leisure and hospitality', 'leisure|hospitality'],
  arts: ['arts, entertainment and recreation', 'arts entertainment'],
  accommodation: ['accommodation and food services', 'hotels restaurants'],
  otherServices: ['other services'],
  government: ['government', 'public'],
  federal: ['the federal government', 'federal'],
  stateAndLocal: ['state and local government', 'state local'],
} satisfies Record<string, Part>;

export type Industry = keyof typeof INDUSTRIES;

/** An industry under one survey's code. `names` and `also` are those that hold in that survey alone. */
export function industry(code: string, key: Industry, names = '', also = ''): Row {
  const [title, usual = '', allowed = '']: Part = INDUSTRIES[key];
  return [code, title, `${usual};${names}`, `${allowed} ${also}`.trim() || undefined];
}
