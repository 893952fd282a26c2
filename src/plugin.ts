// `steelyard/plugin`: all that a game is written with, built-in or not. It uses no Node API.
// `npm run check-imports` fails if a built-in game imports what is not here, or docs/write-a-game/plugins.md leaves out what is.

export { Forbidden, Misread } from './core/errors.js';
export { kebab, listed, slug } from './core/names.js';
export { once } from './core/once.js';
export { counted, rounded, signed } from './core/printed.js';
export type { Slot, State } from './core/state.js';
export type { Any } from './core/types.js';
export { TOLERANCE } from './core/units.js';
export type { Body, Dice, Step } from './dice/dice.js';
export { type Face, lowest } from './dice/face.js';
export type { Counts } from './dice/odds.js';
export { orMore, passRoll, Roll } from './dice/roll.js';
export { Alternation } from './engine/battle/alternation.js';
export { takingTurns } from './engine/battle/taking-turns.js';
export { BestPoint, type Spread } from './engine/movement/best-point.js';
export {
  awayFrom,
  bearing,
  homeward,
  isWalledOff,
  roomBefore,
  roomForPush,
  shift,
  WALLED_OFF,
} from './engine/movement/directions.js';
export { type Marker, type MarkerKind, Markers } from './engine/movement/markers.js';
export { type Destination, destinationKeys, forObjectives, type Movement, moveTo } from './engine/movement/moving.js';
export { nearestPiece } from './engine/movement/shelter.js';
export { Stride, unevenGround } from './engine/movement/stride.js';
export { FormationStride } from './engine/movement/unit-stride.js';
export { bounded } from './engine/players/bounds.js';
export { deedOf } from './engine/rules/action.js';
export { Attached, type Characteristic } from './engine/rules/attached.js';
export {
  type Attacher,
  type Event,
  eventHook,
  type Figure,
  figureHook,
  type Hook,
  marked,
  rollHook,
  type Veto,
  vetoHook,
} from './engine/rules/attachments.js';
export type { Battle } from './engine/rules/battle.js';
export {
  type BattleRules,
  NOBODY,
  type Phase,
  type ReadyTactics,
  type Turns,
} from './engine/rules/battle.js';
export type { Decide } from './engine/rules/chooser.js';
export { Bell } from './engine/rules/clock.js';
export { Card, Combatant } from './engine/rules/combatant.js';
export { type Budget, budget, type Cost, FREE, type Payment, UNAFFORDABLE } from './engine/rules/cost.js';
export { type Cue, cuesFor } from './engine/rules/cues.js';
export { Estimate, type EstimateSpec } from './engine/rules/estimate.js';
export type { Conventions, Game, ScriptedStep, Written } from './engine/rules/game.js';
export type { GameEffect, HouseKit, Reading } from './engine/rules/house-kit.js';
export { inTurn } from './engine/rules/in-turn.js';
export { counter, type Measure, measuresFor, slotsOf } from './engine/rules/measure.js';
export type { MissionRules } from './engine/rules/mission.js';
export { type NamedRoll, rerolls } from './engine/rules/named-roll.js';
export { OWN_TURN, type Play, type ReactionRule } from './engine/rules/play.js';
export type { RosterRules, RowText } from './engine/rules/roster.js';
export { type ActionRule, coreRule, type Deed, type Order, type Rule, rulesFor } from './engine/rules/rule.js';
export type { FighterEntry, WeaponEntry } from './engine/rules/setup.js';
export { type Status, status } from './engine/rules/status.js';
export type { StepLog } from './engine/rules/step-log.js';
export { objectionTo } from './engine/rules/switches.js';
export { wielding } from './engine/rules/under-way.js';
export type { World } from './engine/rules/world.js';
export type { Yardstick } from './engine/rules/yardstick.js';
export { compileRolls } from './engine/script/plain-rolls.js';
export { Crowd } from './engine/table/crowd.js';
export { countOf, Formation, firstOf } from './engine/table/formation.js';
export type { Obstacles } from './engine/table/obstacles.js';
export type { Piece } from './engine/table/piece.js';
export { distanceToRing, distanceToSegment, type Spot } from './engine/table/spot.js';
export { defineGame, extend } from './games/define.js';
export type { FighterOf } from './games/registry.js';
export {
  choice,
  defaultsOf,
  disputed,
  distance,
  type Field,
  type Fields,
  fighterName,
  flag,
  list,
  notation,
  number,
  optional,
  orDice,
  type Point,
  point,
  price,
  printed,
  reactionName,
  record,
  sideName,
  traits,
  type Values,
  weaponName,
  whole,
  word,
} from './language/fields.js';
export { Formula } from './language/formula.js';
export { keywords, resembles } from './language/keywords.js';
