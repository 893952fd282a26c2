import { GRID, INK, PAPER, QUIET } from '../charts/theme.js';
import { FILM_SCRIPT, FILM_STYLE } from './watching.js';

/** Charts are drawn once, for light paper. The page swaps their neutral colours for its own. */
export const STYLE = `
:root { color-scheme: light dark; --paper: ${PAPER}; --ink: ${INK}; --quiet: ${QUIET}; --grid: ${GRID};
  --panel: #f4f6f8; --accent: #0072b2; --warning: #b45309; }
@media screen and (prefers-color-scheme: dark) {
  :root { --paper: #16191d; --ink: #e6e9ed; --quiet: #a3acb7; --grid: #343a42;
    --panel: #20252b; --accent: #56b4e9; --warning: #e69f00; }
}
body { margin: 0; background: var(--paper); color: var(--ink); font: 16px/1.5 system-ui, sans-serif; }
main { max-width: 60rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; overflow-wrap: break-word; }
h1 { font-size: 1.9rem; line-height: 1.2; margin: 0 0 .75rem; }
h2 { font-size: 1.3rem; margin: 2.5rem 0 .75rem; padding-bottom: .3rem; border-bottom: 1px solid var(--grid); }
h3 { font-size: 1.05rem; margin: 1.75rem 0 .5rem; }
.quiet { color: var(--quiet); font-size: .9rem; }
.highlight, .warning, pre { background: var(--panel); border-radius: 6px; padding: .75rem 1rem; }
.highlight, .warning { border-left: 4px solid var(--accent); padding-left: 2rem; }
.warning { border-color: var(--warning); }
li + li { margin-top: .35rem; }
pre { overflow-x: auto; }
.table { overflow-x: auto; margin: 1rem 0; }
table { border-collapse: collapse; font-size: .9rem; font-variant-numeric: tabular-nums; }
th, td { padding: .3rem .7rem; text-align: left; vertical-align: top; border-bottom: 1px solid var(--grid); }
th { background: var(--panel); vertical-align: bottom; }
tbody tr:hover { background: var(--panel); }
.figures { text-align: right; }
td.figures { white-space: nowrap; }
figure { margin: 1.25rem 0; }
figure svg { display: block; max-width: 100%; height: auto; overflow: visible; }
figure svg + svg { display: none; }
svg [fill="${PAPER}"] { fill: var(--paper); }
svg [fill="${INK}"] { fill: var(--ink); }
svg [fill="${QUIET}"] { fill: var(--quiet); }
svg [stroke="${INK}"] { stroke: var(--ink); }
svg [stroke="${QUIET}"] { stroke: var(--quiet); }
svg [stroke="${GRID}"] { stroke: var(--grid); }
svg .mark-text.role-mark { pointer-events: none; }
#tip { position: fixed; max-width: 22rem; padding: .35rem .6rem; border-radius: 4px; font-size: .85rem;
  background: var(--ink); color: var(--paper); pointer-events: none; overflow-wrap: anywhere; }
@media screen and (max-width: 40rem) {
  main { padding: 1rem .75rem 3rem; }
  h1 { font-size: 1.5rem; }
  figure svg { display: none; }
  figure svg + svg { display: block; }
  pre { white-space: pre-wrap; }
  th, td { padding: .3rem .35rem; }
  th, td, pre { overflow-wrap: anywhere; }
  .wide thead { display: none; }
  .wide table, .wide tbody, .wide tr { display: block; }
  .wide tr { padding: .4rem 0; border-bottom: 1px solid var(--grid); }
  .wide td { display: flex; justify-content: space-between; gap: 1rem; padding: .1rem 0; border: 0; text-align: right; }
  .wide td::before { content: attr(data-label); flex: none; max-width: 55%; color: var(--quiet); text-align: left; white-space: normal; font-weight: 400; }
  .wide td:first-child { font-weight: 600; }
  .wide td:empty { display: none; }
}
@media print { figure { break-inside: avoid; } }
${FILM_STYLE}`;

/** A mark's description for screen readers is also its tooltip. */
export const SCRIPT = `
const tip = document.getElementById('tip');
function show(event) {
  const mark = event.target.closest('.role-mark > [aria-label]');
  tip.hidden = !mark;
  if (!mark) return;
  tip.textContent = mark.getAttribute('aria-label');
  tip.style.left = '0';
  tip.style.left = Math.max(0, Math.min(event.clientX + 14, innerWidth - tip.offsetWidth - 20)) + 'px';
  tip.style.top = Math.max(0, event.clientY - tip.offsetHeight - 10) + 'px';
}
document.addEventListener('pointermove', show);
document.addEventListener('pointerdown', show);
document.addEventListener('scroll', () => { tip.hidden = true; });
${FILM_SCRIPT}`;
