import { READY_MISSIONS } from '../../engine/battle/ready-missions.js';
import { child, entriesOf, type Tree, textOf } from '../../files/tree.js';
import { missionForms } from '../../scenario/table/mission.js';
import type { Address, Change, Json, Part } from '../protocol.js';
import type { Company } from './company.js';
import type { Controls } from './controls.js';
import { type Aimed, type Draft, treeAt, written } from './draft.js';
import type { Orders } from './orders.js';
import { fields } from './study.js';

const READY = Object.entries(READY_MISSIONS).map(([value, { summary: meaning }]) => ({
  ...{ value, meaning, whole: value },
  label: value.replaceAll('-', ' '),
}));
const POINTS = 'It can use held, carried, carried-home, in-enemy-zone and enemy-leader.survivors';

export function missionParts(controls: Controls, orders: Orders): Part[] {
  const { draft, company } = controls;
  const mission = child(draft.root, 'mission');
  const { briefing } = company;
  if (!mission) {
    const isSwept = draft.swept.some(({ address }) => address[0] === 'mission');
    const summary = isSwept
      ? 'The sweep gives each case its mission.'
      : draft.isBattle
        ? 'There is none, so the last side fighting wins. A mission sets both sides up in its zones.'
        : 'Only a battle has one. Choose "Fight a whole battle instead" under Steps.';
    const options = isSwept || !draft.isBattle ? [] : READY;
    const adders = [{ label: 'Play a mission', address: ['mission'], sets: true, options }];
    return [controls.group(['mission'], 'Mission', [], { summary, adders })];
  }
  const [length, width] = briefing?.table ?? [12, 12];
  const plain = (parts: Part[]) => parts.map((part) => ({ ...part, spare: false }));
  const [like, ...rest] = fields(controls, ['mission'], missionForms.mission, {
    like: { offers: READY },
    table: { default: briefing?.table },
  });
  const objectives = entriesOf(child(mission, 'objectives')).map(([id, { key }]) => {
    const address = ['mission', 'objectives', id];
    return controls.group(address, key, fields(controls, address, missionForms.objective), {
      removable: true,
      folded: true,
    });
  });
  const line = (address: Address, tree: Tree) =>
    controls.group(
      address,
      `${textOf(child(tree, 'points'))}, at ${textOf(child(tree, 'at'))?.replace('-', ' of ')}`,
      fields(controls, address, missionForms.points, { points: { meaning: `what a side scores. ${POINTS}` } }),
      { folded: true },
    );
  const has = (carried: boolean) => briefing?.objectives.some((each) => each.carried === carried);
  const lines = new Map(
    Object.values(READY_MISSIONS)
      .filter(({ objectives, carried = false }) => Object.keys(objectives).length === 0 || has(carried))
      .flatMap(({ points }) => points.map((each) => [each.points, each])),
  );
  const at = [length / 2 - 3, width / 2 + 3];
  const scored = (points: string): Change[] =>
    briefing?.victoryPoints.some((each) => each.points.includes(points))
      ? []
      : [{ op: 'add', address: ['mission', 'victory-points'], value: { at: 'end-round', points } }];
  const zones = entriesOf(child(mission, 'deploy')).map(([side]) => {
    const address = ['mission', 'deploy', side];
    return controls.group(address, `Zone of side ${side}`, fields(controls, address, missionForms.zone), {
      folded: true,
    });
  });
  return [
    controls.group(['mission'], 'Mission', [...plain([{ ...like, label: 'mission' } as Part]), ...rest, ...zones], {
      removable: true,
    }),
    controls.group(['mission', 'objectives'], 'Objectives', objectives, {
      adders: [
        {
          ...{ label: 'Add an objective', address: ['mission', 'objectives'], name: 'the post' },
          options: [
            { label: 'one to hold, for a point a round', value: { at }, with: scored('held') },
            {
              label: 'one to carry, for a point a round',
              value: { at, carried: true },
              name: 'the crate',
              with: scored('carried'),
            },
          ],
        },
      ],
    }),
    orders.list(['mission', 'victory-points'], 'Victory points', line, {
      label: 'Add a way to score',
      options: [...lines.values()].map((value) => ({
        label: `${value.points}, at ${value.at.replace('-', ' of ')}`,
        value,
      })),
    }),
  ];
}

/** What else must change for a change of the mission to mean what it looks like. These go before it. */
export function beforeMissionChange(change: Change & { address: Address }, draft: Draft, company: Company): Aimed[] {
  const [section, key, side] = change.address;
  const mission = child(draft.root, 'mission');
  const isEnding = change.op === 'remove' && key === undefined && mission && ['mission', 'battle'].includes(section);
  if (isEnding) {
    // Those whom the mission set up would all stand on one spot.
    const places = company.enlisted.flatMap(({ id, side, card }, place): Change[] => {
      const at = [
        side === company.enlisted[0].side ? 0 : 12,
        3 * company.enlisted.slice(0, place).filter((each) => each.side === side).length,
      ];
      return child(card, 'at') ? [] : [{ op: 'set', address: ['fighters', id, 'at'], value: at }];
    });
    return section === 'battle' ? [...places, { op: 'remove', address: ['mission'] }] : places;
  }
  if (section !== 'mission') return [];
  if (key === undefined) {
    const placed = mission || change.op !== 'set' ? [] : company.enlisted.filter(({ card }) => child(card, 'at'));
    // In a variant, a value that is merely taken out goes back to the scenario's.
    return placed.map(({ id }) => {
      const address = ['fighters', id, 'at'];
      return draft.variant === undefined ? { op: 'remove', address } : { op: 'set', address, value: null };
    });
  }
  // To write one objective, or one corner, would replace all that the ready mission has there.
  const address = key === 'deploy' ? ['mission', key, side] : ['mission', key];
  const ready = treeAt(draft.root, address);
  // It is written for all variants, unless this one has its own mission, so that each follows later changes to the rest.
  const hasOwn = draft.varied.some(
    (each) => each.by === draft.variant && /^mission(,like|,table)?$/.test(String(each.address)),
  );
  return ready && ready.place === undefined && ready.kind !== 'scalar'
    ? [{ op: 'set', address, value: written(ready) as Json, ...(!hasOwn && { variant: undefined }) }]
    : [];
}
