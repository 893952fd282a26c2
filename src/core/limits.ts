/** Past one of these a request is refused before its memory is spent. */
export const LIMITS = {
  fileBytes: 16 * 1024 * 1024,
  /** Keys, values, marks, comments and line ends, in all of a scenario's files. The parser takes about 500 bytes each. */
  tokens: 2_000_000,
  includes: 200,
  /** A zipped roster, once unpacked. */
  unzippedBytes: 32 * 1024 * 1024,
  zipEntries: 2_000,
  /** Rows that hold something, in one sheet; and its rows times its columns. */
  rosterRows: 20_000,
  rosterCells: 5_000_000,
  rosterColumns: 1_000,
  rosterSheets: 200,
  /** In CSV: the characters of a line, and the lines of a row, whose parser starts again at an open quote with each. */
  rosterLineLength: 100_000,
  rosterRowLines: 200,
  /** Ways to arm one fighter of a catalogue, and the weapons in one. */
  loadouts: 200,
  loadoutWeapons: 50,
  /** Links can fan out, so that a small catalogue holds more paths than can be walked. */
  catalogueVisits: 1_000_000,
  /** Values that a file's YAML aliases repeat, all told. */
  aliasedValues: 500_000,
  nesting: 64,
  expressionLength: 4_000,
  diceInRoll: 1_000,
  houseRules: 200,
  /** Effects in one house rule, and the size of any amount that it works out. */
  houseEffects: 500,
  houseAmount: 1_000,
  /** Passes of loops within loops, multiplied; and the options of one choice. */
  housePasses: 100_000,
  houseOptions: 20,
  /** Actions and reactions that cost nothing, for one fighter in a battle. Each takes a bit of one slot. */
  freeRules: 28,
  poolSides: 100,
  dieSides: 100_000,
  fighters: 500,
  steps: 10_000,
  rounds: 1_000,
  tacticsLines: 200,
  objectives: 30,
  victoryPoints: 100_000,
  terrain: 500,
  repeats: 100_000,
  metrics: 1_000,
  cases: 100_000,
  /** Fighters and steps, summed over all cases. */
  sweptParts: 5_000_000,
  /** Profiles or weapons, times the versions of them that a sweep makes. */
  sweptCards: 5_000_000,
  axes: 100,
  /** Paths that one variant, or one point of an axis, sets. */
  overrides: 1_000,
  /** Those told of one scenario. Each may cost a search of every name for the one that was meant. */
  problems: 200,
  cost: 1_000_000,
  trials: 1e15,
  distinctValues: 1_000_000,
  /** In all the distributions of a scenario. Each takes about 170 bytes of JSON. */
  resultValues: 3_000_000,
  /** The longest text that Node can hold. */
  resultBytes: 512 * 1024 * 1024,
  /** Where a run for a precision stops, unless it is given a number of trials. */
  precisionTrials: 100_000_000,
  /** The exact solver's budget for one case, and the smaller one under which `auto` chooses it. */
  exactWork: 8_000_000,
  autoWork: 400_000,
  /** The same two for solving best play. */
  searchWork: 30_000_000,
  autoSearchWork: 3_000_000,
  /** For one choice of a side that looks ahead. */
  rollouts: 100_000,
  exactBytes: 256 * 1024 * 1024,
  /** What one thread keeps of the paths that trials have taken. Past it nothing is refused: the rules are run instead. */
  graphBytes: 48 * 1024 * 1024,
  /** In a pricing: the roster, one force, and all the battles. */
  pricedFighters: 300,
  forceFighters: 30,
  priceBattles: 10_000_000,
  /** In a matrix: fighters that differ, fights in one pairing, starting distances, and models on one side. */
  matrixProfiles: 3_000,
  matrixTrials: 10_000_000,
  matrixDistances: 24,
  matrixModels: 20,
  /** In a study of traits: those tried, and the fights of the panel. */
  traitsTried: 100,
  panelFights: 2_000,
  toldLines: 100_000,
  watchedLines: 3_000,
  /** In the workbench: one request, a scenario's cases, the files listed, and the runs, studies and replays at once. */
  requestBytes: 2 * 1024 * 1024,
  uploadBytes: 24 * 1024 * 1024,
  workbenchCases: 2_000,
  workbenchFiles: 1_000,
  workbenchRuns: 4,
  workbenchStudies: 1,
  workbenchReplays: 2,
  workbenchRequests: 32,
  threads: 256,
  shards: 10_000,
  coordinate: 100_000,
} as const;
