export default ({ steelyard, md, claim, commands }) => {
  const price = steelyard('run scenarios/warcry/price-of-counter.yaml --method exact');
  const at = { 'weapons.sawtooth-blade.attacks': 4 };
  const gap = price.change('damage to the attacker', 'per-die Counter', at);
  claim(gap.isAbove(0), 'the per-die Counter deals more at four attacks');

  return md`
# Warcry's reactions

Against four attacks, Counter deals ${price.mean('damage to the attacker', 'flat Counter', at)} damage, and the per-die
reading changes that by ${gap}.

${price.chart('sweep-damage-to-the-attacker', 'counter-by-attacks', 'Damage dealt by Counter, by the number of attacks')}

## Make it again

${commands()}
`;
};
