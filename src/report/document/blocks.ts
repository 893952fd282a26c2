import type { Block } from './model.js';

export const heading = (text: string, level: 2 | 3 = 2): Block => ({ kind: 'heading', level, text });

export const list = (items: string[], tone?: 'highlight' | 'warning'): Block[] =>
  items.length > 0 ? [{ kind: 'list', items, tone }] : [];
