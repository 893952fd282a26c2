import { inspiringPresence } from './inspiring-presence.js';
import { onslaught } from './onslaught.js';
import { rampage } from './rampage.js';
import { respite } from './respite.js';
import { rush } from './rush.js';

export const ABILITIES = [rush, onslaught, respite, inspiringPresence, rampage];
