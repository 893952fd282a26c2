import { useId } from 'preact/hooks';
import type { Change, Control, Json } from '../../protocol.js';
import type { EditedScenario } from '../state/edited.js';
import { AxisRow } from './axis.js';
import { INPUTS } from './inputs.js';

export function ControlRow({ edited, control }: { edited: EditedScenario; control: Control }) {
  const { address, label, within, choices, swept = [] } = control;
  // A sweep reaches every variant, so it is not for the forms of one.
  const isShared = edited.variant.value === undefined;
  const sweeps = (isShared && control.sweeps) || [];
  const id = useId();
  const name = [...address, within?.key].join('.');
  const value = edited.ahead.value.has(name) ? (edited.ahead.value.get(name) as Json) : control.value;
  const choice = choices?.find((each) => each.value === value);

  const set = (next: Json) => {
    const whole = choices?.find((each) => each.value === next)?.whole;
    const change: Change = whole
      ? { op: 'set', address: address.slice(0, -1), value: whole }
      : { op: 'set', address, value: within ? { ...within.of, [within.key]: next } : next };
    edited.show(name, next, change);
  };
  const type = (text: string) => {
    if (within) return text.trim() !== '' && set(text);
    return edited.show(
      name,
      text.trim() === '' ? control.value : text,
      text.trim() === '' ? { op: 'remove', address } : { op: 'type', address, text },
    );
  };
  const sweep = ({ axis, values }: (typeof sweeps)[number]) => edited.change({ op: 'sweep', axis, values });

  const axes = edited.outline.value?.axes.filter((axis) => swept.includes(axis.name)) ?? [];
  // What a sweep sets whole has no one value to show.
  const isReplaced = axes.some((axis) => !axis.named && !/\.\d+$/.test(axis.name));
  const Input = INPUTS[control.input];
  const [only] = sweeps.length === 1 && sweeps[0].label === '' ? sweeps : [];
  const meanings =
    control.input === 'traits' ? choices?.filter((each) => String(value).includes(each.value)) : choice && [choice];
  return (
    <div class={`control is-${control.input}${control.problems ? ' wrong' : ''}`} data-path={name.replace(/\.$/, '')}>
      <div class="row">
        <label for={id} class={control.own ? 'own' : ''}>
          {label}
        </label>
        {isReplaced ? (
          <span class="grow quiet">swept over</span>
        ) : (
          <Input {...{ edited, control, id, value, set, type }} about={`${id}-about`} />
        )}
        <span class="actions">
          {control.own && !isReplaced && (
            <button
              type="button"
              class="icon"
              aria-label={`Reset ${label}`}
              title="Take this value out, and use the usual one"
              onClick={() => edited.change({ op: 'remove', address })}
            >
              ↺
            </button>
          )}
          {only && (
            <button
              type="button"
              class="icon"
              aria-label={`Sweep ${label}`}
              title="Sweep: run it at several values"
              onClick={() => sweep(only)}
            >
              <SweepIcon />
            </button>
          )}
        </span>
      </div>
      {axes.map((axis) =>
        axis.named ? (
          <p key={axis.name} class="aside">
            The sweep "{axis.name}" sets this at some points.
          </p>
        ) : isShared ? (
          <AxisRow key={axis.name} edited={edited} axis={axis} />
        ) : (
          <p key={axis.name} class="aside">
            {axis.values}, in every variant. Change or stop that in{' '}
            <button type="button" class="link" onClick={() => edited.edit(undefined)}>
              all variants
            </button>
          </p>
        ),
      )}
      <p class="meaning" id={`${id}-about`}>
        {control.disputed && (
          <span class="badge" title="Players read this rule in more than one way">
            disputed
          </span>
        )}
        {control.meaning} {meanings?.map((each) => each.meaning && ` ${each.label}: ${each.meaning}`)}
        {!only &&
          sweeps.map((each) => (
            <button key={each.label} type="button" class="link" onClick={() => sweep(each)}>
              <SweepIcon /> Sweep {each.label}
            </button>
          ))}
      </p>
      <Remarks edited={edited} part={control} />
    </div>
  );
}

/** A control that a variant overrides would otherwise seem to do nothing. */
export function Remarks({ edited, part }: { edited: EditedScenario; part: Pick<Control, 'variants' | 'problems'> }) {
  return (
    <>
      {part.variants && (
        <p class="aside">
          Set otherwise in{' '}
          {part.variants.slice(0, 6).map((name) => (
            <button key={name} type="button" class="link" onClick={() => edited.edit(name)}>
              {name}
            </button>
          ))}
          {part.variants.length > 6 && ' and more'}
        </p>
      )}
      {part.problems?.map((problem) => (
        <p key={problem} class="problem">
          {problem}
        </p>
      ))}
    </>
  );
}

function SweepIcon() {
  return (
    <svg class="glyph" viewBox="0 0 16 16" aria-hidden="true">
      <path d="M2 2v12h12M4.5 11l3-4 2.5 2 3.5-5.5" />
    </svg>
  );
}
