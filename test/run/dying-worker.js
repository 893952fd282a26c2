export function sample() {
  process.exit(1);
}

export default sample;
