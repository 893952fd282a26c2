/** Made-up results for the output layer, from binomial chances. No engine is involved. */

export const KILL = { name: 'juve.out-of-action', kind: 'flag', phrase: 'removes juve', meaning: 'Taken out.' };
export const HITS = { name: 'ganger.hits', kind: 'count' };

export function estimate(mean, margin) {
  return { mean, interval: [mean - margin, mean + margin] };
}

/** The figures of `dice` tries at `chance` each; exact when `trials` is absent. */
function binomial(dice, chance, trials) {
  const distribution = [];
  let logWays = 0;
  let atLeast = 1;
  for (let value = 0; value <= dice; value++) {
    const probability = Math.exp(logWays + Math.log(chance ** value) + Math.log((1 - chance) ** (dice - value)));
    const count = trials && Math.round(probability * trials);
    if (trials ? count > 0 : probability > 0) distribution.push({ value, probability, 'at-least': atLeast, count });
    atLeast = Math.max(0, atLeast - probability);
    logWays += Math.log((dice - value) / (value + 1));
  }
  const sd = Math.sqrt(dice * chance * (1 - chance));
  const quantile = (share) => distribution.findLast((outcome) => 1 - outcome['at-least'] < share).value;
  const quantiles = Object.fromEntries([5, 25, 50, 75, 95].map((percent) => [percent, quantile(percent / 100)]));
  return { ...estimate(dice * chance, trials ? (1.96 * sd) / Math.sqrt(trials) : 0), sd, quantiles, distribution };
}

/** `chance(variant's index, parameters)` gives a case's chance, or the reason why it is illegal. */
export function scenarioResult({
  variants = ['default'],
  axes = {},
  metrics = [KILL, HITS],
  chance = () => 0.25,
  dice = 4,
  trials = 1_000_000,
  exact = false,
  ...rest
} = {}) {
  let points = [{}];
  for (const [name, values] of Object.entries(axes)) {
    points = points.flatMap((point) => values.map((value) => ({ ...point, [name]: value })));
  }
  const figures = (metric, odds) => binomial(metric.kind === 'flag' ? 1 : dice, odds, exact ? undefined : trials);
  const caseResult = (variant, index, parameters) => {
    const [base, own] = [chance(0, parameters), chance(index, parameters)];
    if (typeof own === 'string') return { variant, parameters, illegal: own, metrics: {} };
    const entries = metrics.map((metric) => {
      const result = figures(metric, own);
      if (index > 0 && typeof base === 'number') {
        result.change = estimate(result.mean - figures(metric, base).mean, result.interval[1] - result.mean);
      }
      return [metric.name, result];
    });
    const method = exact ? { method: 'exact' } : { method: 'monte-carlo', trials };
    return { variant, parameters, ...method, metrics: Object.fromEntries(entries) };
  };
  return {
    id: 'spray',
    title: 'Spray or aim?',
    game: 'necromunda',
    seed: 'underhive',
    variants,
    baseline: variants[0],
    axes: Object.entries(axes).map(([name, values]) => ({ name, values })),
    'averaged-over': [],
    metrics,
    rulings: [],
    warnings: [],
    cases: variants.flatMap((variant, index) => points.map((point) => caseResult(variant, index, point))),
    ...rest,
  };
}

export function skippedStep(rate) {
  const skips = [{ reason: 'out of ammo', rate }];
  return { step: '2', label: 'ganger: shoot', reached: 1, 'skip-rate': rate, skips };
}

export function upTo(count) {
  return Array.from({ length: count }, (_, index) => index + 1);
}
