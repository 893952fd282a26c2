import { InputError, Misread, type Problem } from '../../core/errors.js';
import type { GameOptions } from '../../scenario/game-of.js';
import type { Scenario } from '../../scenario/scenario.js';
import { readInput, Unsaved } from '../../studies/common/inputs.js';
import type { Change, Ways } from '../protocol.js';
import { type Draft, readDraft } from './draft.js';
import { edited } from './edit.js';
import { meantBy } from './smallest.js';

/** A scenario's text on its way through some changes. */
export class Editing {
  private reading: Promise<{ scenario?: Scenario; problems: readonly Problem[] }> | undefined;

  private constructor(
    readonly input: Unsaved,
    readonly draft: Draft | undefined,
    private readonly variant: string | undefined,
    private readonly options: GameOptions,
  ) {}

  static async of(input: Unsaved, variant: string | undefined, options: GameOptions): Promise<Editing> {
    return new Editing(input, await readDraft(input, variant, options), variant, options);
  }

  read() {
    this.reading ??= readInput(this.input, this.options).then(
      (scenario) => ({ scenario, problems: [] }),
      (error) => {
        if (!(error instanceof InputError)) throw error;
        return { problems: error.problems };
      },
    );
    return this.reading;
  }

  /** Throws a `Misread` if it cannot be made. */
  async with(change: Change | Ways): Promise<Editing> {
    const { draft } = this;
    if (!draft) throw new Misread('Mend the text first: a form cannot change it while it has this mistake.');
    if (change.op === 'try') return this.firstSound(change.ways);
    let now: Editing = this;
    for (const part of meantBy(change, draft)) {
      const own = 'variant' in part ? await readDraft(now.input, part.variant, this.options) : now.draft;
      const text = edited(now.input.text, own ?? draft, part);
      now = await Editing.of(new Unsaved(this.input.file, text), this.variant, this.options);
    }
    return now;
  }

  /** Only the rules know who may do what, so a choice from a menu is tried in each of its forms, and kept if it reads. */
  private async firstSound(ways: readonly (readonly Change[])[]): Promise<Editing> {
    const known = new Set((await this.read()).problems.map(({ message }) => message));
    let refusal: string | undefined;
    for (const way of ways) {
      let now: Editing = this;
      for (const change of way) now = await now.with(change);
      // While there is a mistake, a new one may only be the next that the reader comes to.
      const fault = known.size === 0 && (await now.read()).problems[0];
      if (!fault) return now;
      refusal ??= fault.message;
    }
    throw new Misread(refusal ?? 'There is nothing to add.');
  }
}
