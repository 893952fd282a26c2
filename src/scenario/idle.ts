import { isDeepStrictEqual } from 'node:util';
import type { Expansion } from './expand.js';
import { covers } from './overrides.js';
import type { Grid } from './sweep.js';

/** Warnings about overrides that are valid but change nothing, and so would pass for "makes no difference". */
export class IdleOverrides {
  /** The weapon or profile that each path changes. */
  private readonly cards = new Map<string, string>();
  private readonly overruled = new Map<string, string>();

  add({ written, set }: Expansion): void {
    for (const { override, address } of [...written, ...set]) {
      const isCard = (address[0] === 'weapons' || address[0] === 'profiles') && address.length > 1;
      if (isCard) this.cards.set(override.path, `${address[0]}.${address[1]}`);
    }
    for (const earlier of written) {
      const setting = set.find((each) => covers(each, earlier));
      if (setting) this.overruled.set(earlier.override.path, setting.override.path);
    }
  }

  /** `setups` are in the order of expansion; `used` holds the cards that some case draws on. */
  warnings({ axes }: Grid, setups: readonly unknown[], used: ReadonlySet<string>): string[] {
    const warnings = new Map<string, string>();
    let stride = 1;
    for (const { name, points } of axes.toReversed()) {
      const onFirstPoint = (index: number) => Math.floor(index / stride) % points.length === 0;
      const idle = setups.every(
        (setup, index) => onFirstPoint(index) || isDeepStrictEqual(setup, setups[index - stride]),
      );
      if (idle && points.length > 1)
        warnings.set(name, `Sweeping ${name} changes nothing: all its cases are the same.`);
      stride *= points.length;
    }
    for (const [path, card] of this.cards) {
      if (!used.has(card)) warnings.set(path, `Setting ${path} changes nothing: no fighter or step uses ${card}.`);
    }
    for (const [path, setting] of this.overruled) {
      warnings.set(path, `--set ${setting} replaces what the variants or the sweep give ${path}, in every case.`);
    }
    return [...warnings.values()];
  }
}
