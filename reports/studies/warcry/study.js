import { weigh } from '../../../scripts/studies/panel.js';
export default (tools, folder) => {
  const p = weigh(tools, folder);
  return p.yardstick + '\n' + p.table(p.names);
};
