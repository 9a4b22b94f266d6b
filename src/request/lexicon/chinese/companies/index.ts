import { CHINA_INDUSTRY } from './china-industry.js';
import { CHINA_SERVICES } from './china-services.js';
import { ELSEWHERE } from './elsewhere.js';

/** A name in the market catalog → its Chinese spellings, parted by spaces. */
export const COMPANY_NAMES: Record<string, string> = { ...CHINA_SERVICES, ...CHINA_INDUSTRY, ...ELSEWHERE };
