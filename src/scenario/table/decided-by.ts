import { listed } from '../../core/names.js';
import { READY_MISSIONS } from '../../engine/battle/ready-missions.js';
import type { Setup } from '../../engine/rules/setup.js';
import type { Case } from '../scenario.js';

/** What decides the battles among these cases, for the first lines of a report. */
export function decidedBy(cases: readonly Pick<Case, 'setups'>[]): { 'decided-by'?: string } {
  const battles = cases.flatMap(({ setups }) => setups).filter(({ battle }) => battle);
  const names = [...new Set(battles.map(nameOf))];
  if (names.length === 0) return {};
  if (names.length > 1) return { 'decided-by': `Decided, from case to case, by ${listed(names)}.` };
  const { like, isChanged, victoryPoints = [], ties } = battles[0].mission ?? {};
  const how = like && !isChanged ? ` ${READY_MISSIONS[like].summary}` : '';
  const unplayed = victoryPoints.some(({ at }) => at === 'end-round')
    ? ' Rounds left after a side is wiped out are scored too.'
    : '';
  const level = ties === 'draw' ? 'are a draw' : 'go to the side that lost less';
  const fighting =
    "There is no mission: the last side fighting wins, or at the round limit the game's own rule decides.";
  return {
    'decided-by':
      victoryPoints.length === 0 ? fighting : `Decided by ${names[0]}.${how}${unplayed} Level points ${level}.`,
  };
}

function nameOf({ mission }: Setup): string {
  if (!mission?.victoryPoints.length) return 'the fighting alone, with no mission';
  if (!mission.like) return "the victory points of the scenario's own mission";
  return `${mission.isChanged ? 'a changed form of ' : ''}the mission ${mission.like}`;
}
