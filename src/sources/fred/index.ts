import type { Download } from '../../net/types.js';
import type { History } from '../../series/derive.js';
import { keyedAbout, keyedHistory } from './api.js';
import type { About } from './shapes.js';
import { keylessAbout, keylessHistory } from './site.js';

export const fredHistory = (id: string, vintage: string | undefined, key: string | undefined): Download<History> =>
  key ? keyedHistory(id, vintage, key) : keylessHistory(id, vintage);

export const fredAbout = (id: string, vintage: string | undefined, key: string | undefined): Download<About> =>
  key ? keyedAbout(id, vintage, key) : keylessAbout(id);
