import type { Download } from '../../net/types.js';
import { keyedAbout, keyedHistory } from './api.js';
import type { About, Rows } from './shapes.js';
import { keylessAbout, keylessHistory } from './site.js';

export const fredHistory = (id: string, vintage: string | undefined, key: string | undefined): Download<Rows> =>
  key ? keyedHistory(id, vintage, key) : keylessHistory(id, vintage);

export const fredAbout = (id: string, vintage: string | undefined, key: string | undefined): Download<About> =>
  key ? keyedAbout(id, vintage, key) : keylessAbout(id);
