export default function work() {
  process.exit(1);
}
