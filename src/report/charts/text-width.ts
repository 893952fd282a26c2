/** The advance widths of Arimo (and so of Arial) from the space to the tilde, in thousandths of an em. */
const ASCII = [
  278, 278, 355, 556, 556, 889, 667, 191, 333, 333, 389, 584, 278, 333, 278, 278, 556, 556, 556, 556, 556, 556, 556,
  556, 556, 556, 278, 278, 584, 584, 584, 556, 1015, 667, 667, 722, 722, 667, 611, 778, 722, 278, 500, 667, 556, 833,
  722, 778, 667, 778, 722, 667, 611, 722, 667, 944, 667, 667, 611, 278, 278, 278, 469, 556, 333, 556, 556, 500, 556,
  556, 278, 556, 556, 222, 222, 500, 222, 833, 556, 556, 556, 556, 333, 500, 278, 556, 500, 722, 500, 500, 500, 334,
  260, 334, 584,
];
const BOLD = 1.1;

/** The width of a line of chart text in pixels. It errs on the wide side outside ASCII. */
export function textWidth(text: string, size: number, bold = false): number {
  let width = 0;
  for (const character of text) {
    const code = character.codePointAt(0) ?? 0;
    width += ASCII[code - 32] ?? otherWidth(code);
  }
  return (width / 1000) * size * (bold ? BOLD : 1);
}

function otherWidth(code: number): number {
  if (code > 0xffff) return 1300;
  return code < 0x1100 ? 700 : 1000;
}
