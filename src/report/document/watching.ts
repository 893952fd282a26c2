import { escaped } from '../text.js';
import type { Film } from './model.js';

/** A battle to step through. Each thing in it shows from one scene up to another, and the first scene needs no script. */
export function filmHtml({ title, frame, layers, scenes }: Film): string {
  const during = (from: number, to: number) => `data-from="${from}" data-to="${to}"${from > 0 ? ' hidden' : ''}`;
  const shapes = layers.map(({ svg, from, to }) => `<g ${during(from, to)}>${svg}</g>`);
  const words = scenes.map(
    ({ heading, lines }, scene) =>
      `<section ${during(scene, scene + 1)}><h3>${escaped(heading)}</h3>${lines.map((line) => `<p>${escaped(line)}</p>`).join('')}</section>`,
  );
  return `<div class="film" role="group" aria-label="${escaped(title)}">
<div class="stage"><svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${frame.join(' ')}" role="img" aria-label="The table">
${shapes.join('\n')}
</svg>
<p class="reel"><button type="button" data-step="-1">Back</button><button type="button" data-play>Play</button><button type="button" data-step="1">Next</button><input type="range" min="0" max="${scenes.length - 1}" value="0" aria-label="Moment of the battle" autocomplete="off"></p></div>
<div class="scenes" aria-live="polite">${words.join('\n')}</div>
</div>`;
}

// A report and the workbench both carry these two.

export const FILM_STYLE = `
.film { display: flex; flex-wrap: wrap; gap: 4px 16px; align-items: start; }
.film [hidden] { display: none; }
.film .stage { flex: 3 1 300px; max-width: 640px; min-width: 0; }
.film svg { display: block; width: 100%; max-height: 62vh; border: 1px solid var(--grid); border-radius: 6px; font-family: Arial, sans-serif; }
.film .reel { display: flex; gap: 6px; margin: 8px 0; }
.film .reel button { font: inherit; min-width: 4em; }
.film .reel input { flex: 1; min-width: 0; }
.film .scenes { flex: 2 1 200px; min-width: 0; min-height: 12em; font-size: 14px; overflow-wrap: anywhere; }
.film .scenes h3, .film .scenes p { margin: 0 0 6px; padding: 0; }
`;

export const FILM_SCRIPT = `
{
  const show = (film, scene) => {
    const slider = film.querySelector('input');
    slider.value = scene;
    const at = Number(slider.value);
    for (const each of film.querySelectorAll('[data-from]'))
      each.toggleAttribute('hidden', at < Number(each.dataset.from) || at >= Number(each.dataset.to));
  };
  const play = (film, isOn) => {
    clearInterval(film.playing);
    const slider = film.querySelector('input');
    const next = () => (film.isConnected && slider.value !== slider.max ? show(film, Number(slider.value) + 1) : play(film, false));
    film.playing = isOn ? setInterval(next, 1200) : undefined;
    film.querySelector('[data-play]').textContent = isOn ? 'Pause' : 'Play';
    if (isOn && slider.value === slider.max) show(film, 0);
  };
  document.addEventListener('click', ({ target }) => {
    const film = target.closest('.film');
    if (!film || !target.matches('button')) return;
    play(film, 'play' in target.dataset && film.playing === undefined);
    if (target.dataset.step) show(film, Number(film.querySelector('input').value) + Number(target.dataset.step));
  });
  document.addEventListener('input', ({ target }) => target.matches('.film input') && show(target.closest('.film'), target.value));
}
`;
