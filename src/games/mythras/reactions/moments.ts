// The moments outside its own Turn at which a fighter's tactics are asked.

export const BEFORE_ATTACK = 'before an attack';
export const ATTACKED = 'attack';
export const AFTER_ATTACK = 'after an attack';
export const ENEMY_ACTS = 'enemy acts';
export const SPELL_CAST = 'spell';
export const RANGE_CHANGING = 'change of range';
