import type { Opened } from '../../protocol.js';

export interface Draft extends Opened {
  /** The text as it was opened, or last saved. */
  saved: string;
  pinned?: string;
}

/** Unsaved work, in the browser's own storage. Several folders may be served on one port in turn. */
export class Drafts {
  private readonly prefix: string;

  constructor(folder: string) {
    this.prefix = `steelyard:${JSON.stringify(folder)}:`;
  }

  get(key: string): Draft | undefined {
    try {
      const draft = JSON.parse(localStorage.getItem(this.prefix + key) ?? 'null');
      return ['file', 'text', 'saved'].every((part) => typeof draft?.[part] === 'string') ? draft : undefined;
    } catch {
      return undefined;
    }
  }

  /** False if the browser will not keep it. */
  keep(key: string, draft: Draft | undefined): boolean {
    try {
      if (draft && (draft.text !== draft.saved || draft.pinned !== undefined))
        localStorage.setItem(this.prefix + key, JSON.stringify(draft));
      else localStorage.removeItem(this.prefix + key);
      return true;
    } catch {
      return false;
    }
  }

  unsaved(): (Draft & { key: string })[] {
    try {
      const keys = Object.keys(localStorage).filter((name) => name.startsWith(this.prefix));
      return keys.sort().flatMap((name) => {
        const key = name.slice(this.prefix.length);
        const draft = this.get(key);
        return draft && draft.text !== draft.saved ? { ...draft, key } : [];
      });
    } catch {
      return [];
    }
  }
}
