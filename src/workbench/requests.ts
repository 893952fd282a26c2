import { z } from 'zod';
import { LIMITS } from '../core/limits.js';
import type { Change, Trial, Ways } from './protocol.js';

const word = z.string().max(LIMITS.expressionLength);
const address = z.array(word).min(1).max(LIMITS.nesting);
const value = z.json();
const text = { file: word, text: z.string() };
const source = { ...text, game: z.object(text).optional() };

const change: z.ZodType<Change> = z.discriminatedUnion('op', [
  z.object({ op: z.literal('set'), address, value }),
  z.object({ op: z.literal('type'), address, text: z.string() }),
  z.object({ op: z.literal('remove'), address }),
  z.object({ op: z.literal('add'), address, value, name: word.optional() }),
  z.object({ op: z.literal('move'), address, by: z.int() }),
  z.object({ op: z.literal('rename'), address, name: word }),
  z.object({ op: z.literal('sweep'), axis: word, values: value }),
  z.object({ op: z.literal('unsweep'), axis: word }),
  z.object({ op: z.literal('pool'), axis: word, pooled: z.boolean() }),
]);

const ways: z.ZodType<Ways> = z.object({ op: z.literal('try'), ways: z.array(z.array(change).max(20)).max(40) });

const trial: z.ZodType<Trial> = z.object({
  variant: word,
  at: z.record(word, value),
  where: word.optional(),
  from: z.int().positive().optional(),
});

const maybe = word.optional();
const oneCase = { variant: maybe, at: z.array(word).optional() };

const study = z.discriminatedUnion('command', [
  z.object({ command: z.literal('traits') }),
  z.object({ command: z.literal('worth'), ...oneCase, side: maybe, trials: maybe, only: z.array(word).optional() }),
  z.object({ command: z.literal('learn'), ...oneCase, side: maybe, battles: maybe }),
  z.object({
    ...{ command: z.literal('price'), points: word, mission: maybe, battles: maybe },
    ...{ faction: maybe, leader: maybe, maxFighters: maybe },
  }),
  z.object({
    ...{ command: z.literal('tune'), vary: word, from: word, to: word, target: word },
    ...{ ...oneCase, metric: maybe, change: z.boolean().optional() },
  }),
]);

/** The body of each route. Keys that are not listed are dropped, so none reaches a job as an option. */
export const REQUESTS = {
  home: z.object({}),
  open: z.object({ key: word }),
  start: z.object({ name: word }),
  save: z.object({ ...text, version: maybe, from: maybe, pinned: z.string().optional() }),
  stamp: z.object({ files: z.array(word).max(LIMITS.workbenchFiles) }),
  read: z.object({
    ...source,
    variant: maybe,
    changes: z
      .array(z.union([change, ways]))
      .max(100)
      .optional(),
  }),
  offers: z.object({ ...source, variant: maybe, choices: z.array(ways).max(100) }),
  roster: z.object({
    ...source,
    uploads: z
      .array(z.object({ name: word, base64: z.base64() }))
      .min(1)
      .max(20),
  }),
  run: z.object({ ...source, pinned: z.string().optional(), pinnedGame: z.string().optional() }),
  figures: z.object({ result: word, metric: maybe }),
  chart: z.object({ result: word, metric: word, width: z.number().min(200).max(2000) }),
  trial: z.object({ result: word, trial }),
  study: z.object({ ...source, study }),
  report: z.object({ result: word }),
  download: z.object({ result: word, name: word }),
};

export type Route = keyof typeof REQUESTS;
export type Request<R extends Route> = z.infer<(typeof REQUESTS)[R]>;
