# The public names. One may be added here, and never taken away.
steelyard:
  [
    BreakEven,
    CaseResult,
    Check,
    CheckOptions,
    Diff,
    DiffOptions,
    Estimate,
    Fault,
    GameReference,
    ImportOptions,
    ImportedRoster,
    InputError,
    JobOptions,
    KeyReference,
    LearnOptions,
    Learning,
    Matrix,
    MatrixOptions,
    PriceOptions,
    Pricing,
    MergeOptions,
    MetricResult,
    OptionWorth,
    Problem,
    Replay,
    ReplayOptions,
    Results,
    RuleError,
    RuleReference,
    RunError,
    RunOptions,
    ScenarioInput,
    ScenarioResult,
    Sensitivity,
    SensitivityOptions,
    ShardOptions,
    TraitPair,
    TraitResults,
    TraitWorth,
    TuneOptions,
    Tuning,
    Validation,
    WorkerOptions,
    Worth,
    WorthOptions,
    breakEvens,
    check,
    diff,
    findings,
    games,
    importRoster,
    init,
    learn,
    matrix,
    price,
    merge,
    replay,
    roll,
    rules,
    run,
    runShard,
    schema,
    sensitivity,
    traits,
    tune,
    validate,
    worker,
    worth,
  ]

steelyard/plugin:
  [
    objectionTo,
    orDice,
    resembles,
    wielding,
    ActionRule,
    FormationStride,
    MissionRules,
    Obstacles,
    WALLED_OFF,
    firstOf,
    forObjectives,
    homeward,
    isWalledOff,
    nearestPiece,
    Alternation,
    Any,
    Attached,
    Attacher,
    Battle,
    BattleRules,
    Bell,
    BestPoint,
    Body,
    Budget,
    Card,
    Characteristic,
    Combatant,
    Conventions,
    Cost,
    Counts,
    Crowd,
    Cue,
    Decide,
    Deed,
    Destination,
    Dice,
    Estimate,
    EstimateSpec,
    Event,
    FREE,
    Face,
    Field,
    Fields,
    FighterEntry,
    FighterOf,
    Figure,
    Forbidden,
    Formation,
    Formula,
    Game,
    GameEffect,
    Hook,
    HouseKit,
    Marker,
    MarkerKind,
    Markers,
    Measure,
    Misread,
    Movement,
    NOBODY,
    NamedRoll,
    OWN_TURN,
    Order,
    Payment,
    Phase,
    Piece,
    Play,
    Point,
    ReactionRule,
    Reading,
    ReadyTactics,
    Roll,
    RosterRules,
    RowText,
    Rule,
    ScriptedStep,
    Slot,
    Spot,
    Spread,
    State,
    Status,
    Step,
    StepLog,
    Stride,
    TOLERANCE,
    Turns,
    UNAFFORDABLE,
    Values,
    Veto,
    WeaponEntry,
    World,
    Written,
    Yardstick,
    awayFrom,
    bearing,
    bounded,
    budget,
    choice,
    compileRolls,
    coreRule,
    countOf,
    counted,
    counter,
    cuesFor,
    deedOf,
    defaultsOf,
    defineGame,
    destinationKeys,
    disputed,
    distance,
    distanceToRing,
    distanceToSegment,
    eventHook,
    extend,
    fighterName,
    figureHook,
    flag,
    inTurn,
    kebab,
    keywords,
    list,
    listed,
    lowest,
    marked,
    measuresFor,
    moveTo,
    notation,
    number,
    once,
    optional,
    orMore,
    passRoll,
    point,
    price,
    printed,
    reactionName,
    record,
    rerolls,
    rollHook,
    roomBefore,
    roomForPush,
    rounded,
    rulesFor,
    shift,
    sideName,
    signed,
    slotsOf,
    slug,
    status,
    takingTurns,
    traits,
    unevenGround,
    vetoHook,
    weaponName,
    whole,
    word,
  ]

commands:
  run:
    [
      --json,
      --method,
      --no-plugins,
      --out,
      --plugin,
      --png,
      --precision,
      --queue,
      --resume,
      --rng,
      --seed,
      --set,
      --shard,
      --threads,
      --trials,
      --watch,
    ]
  check:
    [
      --allow-undecided,
      --json,
      --junit,
      --markdown,
      --method,
      --no-plugins,
      --plugin,
      --risk,
      --rng,
      --seed,
      --set,
      --threads,
      --trials,
    ]
  diff: [--allow-undecided, --json, --markdown, --out, --png, --tolerance]
  merge: [--json, --out, --png]
  replay: [--at, --json, --no-plugins, --plugin, --rng, --seed, --set, --svg, --trial, --trials, --variant, --where]
  traits:
    [--json, --method, --no-plugins, --out, --plugin, --png, --precision, --rng, --seed, --set, --threads, --trials]
  worth:
    [
      --at,
      --best,
      --json,
      --method,
      --metric,
      --no-plugins,
      --only,
      --out,
      --plugin,
      --png,
      --rng,
      --seed,
      --set,
      --side,
      --threads,
      --trials,
      --variant,
    ]
  learn:
    [
      --at,
      --battles,
      --json,
      --no-plugins,
      --out,
      --plugin,
      --png,
      --rng,
      --seed,
      --set,
      --side,
      --threads,
      --trials,
      --variant,
    ]
  matrix:
    [
      --distances,
      --equal-points,
      --faction,
      --game,
      --include,
      --json,
      --method,
      --no-plugins,
      --out,
      --plugin,
      --png,
      --queue,
      --resume,
      --rng,
      --seed,
      --set,
      --skip-bad-rows,
      --threads,
      --trials,
    ]
  price:
    [
      --battles,
      --faction,
      --game,
      --include,
      --json,
      --leader,
      --max-copies,
      --max-fighters,
      --min-fighters,
      --mission,
      --mixed,
      --no-plugins,
      --out,
      --plugin,
      --png,
      --points,
      --queue,
      --resume,
      --rng,
      --seed,
      --set,
      --skip-bad-rows,
      --threads,
    ]
  tune:
    [
      --at,
      --change,
      --from,
      --json,
      --method,
      --metric,
      --no-plugins,
      --out,
      --plugin,
      --png,
      --precision,
      --rng,
      --seed,
      --set,
      --step,
      --target,
      --threads,
      --to,
      --trials,
      --variant,
      --vary,
    ]
  sensitivity:
    [
      --at,
      --change,
      --json,
      --method,
      --metric,
      --no-plugins,
      --only,
      --out,
      --plugin,
      --png,
      --precision,
      --rng,
      --seed,
      --set,
      --threads,
      --trials,
      --variant,
    ]
  roll: [--json, --method, --precision, --rng, --seed, --threads, --trials]
  validate: [--json, --no-plugins, --plugin, --set]
  import: [--game, --json, --no-plugins, --out, --plugin, --skip-bad-rows]
  rules: [--json, --no-plugins, --plugin, --schema]
  init: [--no-plugins, --plugin]
  serve: [--no-open, --plugin, --port, --threads]
  worker: [--plugin, --queue, --threads]

routes:
  chart: [metric, result, width]
  download: [name, result]
  figures: [metric, result]
  home: []
  offers: [choices, file, game, text, variant]
  open: [key]
  read: [changes, file, game, text, variant]
  report: [result]
  roster: [file, game, text, uploads]
  run: [file, game, pinned, pinnedGame, text]
  save: [file, from, pinned, text, version]
  stamp: [files]
  start: [name]
  study: [file, game, study, text]
  trial: [result, trial]
games:
  fallout-factions:
    fighter-keys:
      [strength, perception, endurance, charisma, intelligence, agility, luck, health, perks, cover, harm, fatigue]
    weapon-keys: [type, range, test, traits, critical-effect]
    measures:
      [
        attacks,
        bonus-dice,
        hits,
        crits,
        damage-dealt,
        damage-wasted,
        damage-taken,
        incapacitations,
        harm,
        fatigue,
        injuries,
        engaged,
        confused,
        fled,
        out-of-action,
        turns,
        actions,
        aims,
        suppressed,
        survivors,
        cost,
      ]
    profiles:
      [
        operators-boss,
        operators-made-man,
        operators-scavver,
        operators-waster,
        pack-top-dog,
        brotherhood-paladin,
        brotherhood-knight,
        brotherhood-aspirant,
        super-mutant-brute,
        super-mutant-skirmisher,
        mutant-hound,
        raider-veteran,
        raider-scavver,
        raider-psycho,
      ]
    weapons:
      [
        handmade-rifle,
        hunting-rifle,
        combat-rifle,
        laser-rifle,
        pipe-rifle,
        precision-pipe-rifle,
        marksmans-handmade-rifle,
        syringer,
        double-barreled-shotgun,
        sawn-off-shotgun,
        "10mm-pistol",
        pipe-pistol,
        minigun,
        missile-launcher,
        flamer,
        molotov-cocktails,
        frag-grenades,
        sledgehammer,
        baseball-bat,
        claws-and-jaws,
        hand-weapon,
        machete,
        ripper,
      ]
    tactics: [default, plain, nearest, unaimed, aimed, supported, together, hold, rush]
    cues: [distance, round, caught, first-action, two-actions, spare-fatigue, prefers-melee, charge-pays, can-suppress]
    house-rules:
      [
        attack-test,
        bonus-dice,
        charge-dice,
        endurance,
        critical-endurance,
        harm-limit,
        move,
        attack,
        long-shot,
        any-bonus-dice,
        suffer-fatigue,
        confusion-test,
        targeted,
        after-test,
        critical-damage,
        damage,
        damaged,
        after-critical,
        after-damage,
        after-attack,
        friend-tests-confusion,
        start-round,
        end-round,
        start-activation,
        end-activation,
        harm,
        injure,
        heal,
        fatigue,
        push,
        strength,
        perception,
        charisma,
        intelligence,
        agility,
        luck,
        critical,
        range,
        melee,
        dice,
        action,
        hurry,
        free,
        unengaged,
        engaged,
        any,
      ]
    rules.test: [die-sides, fortune-dice, luck-replaces-bonus-dice, fortune-counts-as-bonus]
    rules.damage: [harm-limit, overkill-multiple, overkill-needs-more, excess-harm-on-injury]
    rules.confusion: [range, dice, once-per-attack]
    rules.turn: [actions, repeat-limit]
    rules.fatigue: [limit, limits-script]
    rules.control-area: [range]
    rules.uneven-ground: [factor]
    rules.rerolls: [judged]
    rules.open-fire:
      [
        wide-open-dice,
        harm-dice,
        support-dice,
        long-range-bonus-dice,
        weapon,
        target,
        point,
        aim,
        attacks,
        supporters,
        trait,
        long-shots,
      ]
    rules.brawl: [charge-dice, harm-dice, gang-up-dice, makeshift-dice, weapon, target, aim, attacks, charge, trait]
    rules.get-moving: [move, hurry, keep-away, point, charge, stop-at, away, friends]
    rules.back-off: [move, target]
    rules.patch-up: [harm]
    rules.pass: []
    rules.end-round: []
    rules.aim: [x-modifier, fatigue-cost]
    rules.area: [x-modifier, friendly-fire, measure-to, needs-visible-point]
    rules.cqb: [forbids-long-range]
    rules.fast: [attacks]
    rules.slow: [attacks]
    rules.storm: [x-modifier, range-fraction]
    rules.unwieldy: [x-modifier]
    rules.wind-up: [charge-dice]
    rules.one-and-done: [attacks]
    rules.ignite: [x-modifier, damage-per-die]
    rules.maim: [harm, excess-harm-injures]
    rules.pierce: [reduction, minimum]
    rules.suppress: [x-modifier, fatigue]
    rules.poison: [x-modifier, harm-per-die]
    rules.natural-leader: []
    rules.burly: [extra-harm]
    rules.hardy: []
    rules.power-armor: []
    rules.sprint: [extra-move]
  mythras:
    fighter-keys:
      [
        str,
        con,
        siz,
        dex,
        int,
        pow,
        combat-style,
        unarmed,
        athletics,
        brawn,
        endurance,
        evade,
        willpower,
        perception,
        ride,
        acrobatics,
        magic,
        armour,
        cover,
        action-points,
        movement,
        gait,
        luck-points,
        luck,
        special-effects,
        stowed,
        prone,
        surprised,
        fatigue,
        facing,
        mounted,
        mount,
        traits,
      ]
    weapon-keys:
      [
        damage,
        size,
        reach,
        range,
        damage-modifier,
        ammo,
        load,
        modes,
        burst,
        cyclic-rate,
        wards,
        casting-time,
        resist,
        traits,
      ]
    measures:
      [
        hits,
        crits,
        effects-won,
        damage-dealt,
        damage-taken,
        pushed,
        out-of-action,
        dead,
        prone,
        bleeding,
        grappled,
        jammed,
        mounted,
        alerted,
        surprised,
        engaged,
        delaying,
        holding-spell,
        wound,
        stunned,
        fatigue,
        action-points,
        luck-points,
        magic-points,
        ammo,
        weapons-held,
        initiative,
        armour,
        combat-style,
        unarmed,
        athletics,
        acrobatics,
        brawn,
        endurance,
        evade,
        willpower,
        perception,
        magic,
        ride,
        spells-cast,
        range-changes,
        foes-blocked,
        clean-escapes,
        kicked,
        survivors,
        cost,
      ]
    profiles: [goblin, minotaur, knight, soldier]
    weapons: [dagger, shortsword, broadsword, spear, mace, great-axe, minotaur-axe, heater, fist, bow, rifle]
    tactics:
      [default, never-react, evasive, cautious, warding, charging, stand-ground, keep-distance, bursts, weapon-effects]
    cues:
      [
        distance,
        round,
        caught,
        armed,
        can-shoot,
        has-shield,
        outreached,
        reeling,
        under-fire,
        cramped,
        reach-lead,
        foes-engaged,
        footing,
        missile,
        charged,
      ]
    house-rules:
      [
        attack-roll,
        parry-roll,
        combat-style-roll,
        unarmed-roll,
        athletics-roll,
        acrobatics-roll,
        brawn-roll,
        endurance-roll,
        evade-roll,
        willpower-roll,
        perception-roll,
        magic-roll,
        movement,
        initiative,
        attack-grade,
        effects-won,
        size,
        damage,
        piercing,
        armour,
        attacking,
        targeted,
        hit,
        parried,
        damaged,
        injured,
        after-attack,
        attacked,
        start-round,
        end-round,
        start-activation,
        end-activation,
        heal,
        stun,
        tire,
        lose-action-points,
        gain-action-points,
        push,
        prone,
        bleeding,
        alerted,
        out-of-action,
        dropped,
        combat-style,
        unarmed,
        athletics,
        acrobatics,
        brawn,
        endurance,
        evade,
        willpower,
        perception,
        magic,
        location,
        attack-level,
        damage-modifier,
        ammo,
        load,
        burst,
        cyclic-rate,
        wards,
        casting-time,
        melee,
        reach,
        ready,
        proactive,
        free,
        reactive,
      ]
    rules.difficulty-grades: [method]
    rules.opposed-roll: [tie]
    rules.initiative: [die, surprise]
    rules.gaits: [run, sprint, crawl]
    rules.engagement: [distance, reach-steps]
    rules.wounds: [stun-turns]
    rules.knockback: [divisor, grade]
    rules.cover: [partial, full]
    rules.uneven-ground: [factor]
    rules.rerolls: [judged]
    rules.attack: [grade, weapon, location, effects, target, reaction, with, targets, rounds, spread]
    rules.brace: [knockback-factor, bash-factor]
    rules.cast-magic: [magic-point-cost, weapon, hold, target, reaction, with]
    rules.change-range: [unopposed, target, range, reaction]
    rules.delay: [lapse, points]
    rules.dither: [cost]
    rules.hold-magic: [counter-cost]
    rules.mount: [turns, dismount]
    rules.outmanoeuvre: [foe-cost, both-fail, point, away]
    rules.ready-item: [timing, retrieve-actions, weapon, stow]
    rules.regain-footing: [engaged]
    rules.reroll-initiative: [keep]
    rules.steady-weapon: [steps]
    rules.struggle: [grade]
    rules.switch-fire-mode: [cost, weapon, mode]
    rules.take-cover: [allow-prone, posture]
    rules.move: [point, gait, stop-at, away]
    rules.charge: [grade, sizes, rungs, mounted-rungs, weapon, location, effects, target, reaction, with, gait]
    rules.leap: [siz-limit, target]
    rules.evade: [prone, distance]
    rules.interrupt:
      [wastes-point, weapon, location, effects, target, reaction, with, grade, targets, rounds, spread, own-turn]
    rules.parry: [half-rounding, with]
    rules.counter-spell: [with]
    rules.maintain: []
    rules.opportunity-attack: []
    rules.assess-situation: [running-grade]
    rules.change-facing: [running-cost, target]
    rules.drop-weapon: [cost, weapon]
    rules.signal: [needs-perception]
    rules.speak: [cost]
    rules.use-luck-point: [per-action, allies]
    rules.ward-location: [after-parry, weapon, locations]
    rules.end-round: []
    rules.bash: [divisor, shield-divisor]
    rules.bleed: []
    rules.impale: []
    rules.stun-location: []
    rules.sunder: []
    rules.shield: []
    rules.two-handed: []
    rules.unarmed: []
    rules.firearm: []
    rules.spell: []
    rules.counter: []
    rules.mounted-combat: []
    rules.daredevil: []
    rules.skirmishing: []
  necromunda:
    fighter-keys:
      [
        m,
        ws,
        bs,
        s,
        t,
        w,
        i,
        a,
        ld,
        cl,
        wil,
        int,
        save,
        blast-save,
        cover,
        status,
        flesh-wounds,
        conditions,
        skills,
        wargear,
        cannot-use,
        rank,
      ]
    weapon-keys: [range, accuracy, strength, ap, damage, ammo, traits, las]
    measures:
      [
        shots,
        hits,
        hits-taken,
        damage-dealt,
        damage-taken,
        flesh-wounds,
        out-of-action,
        fled,
        lasting-injuries,
        pinned,
        seriously-injured,
        engaged,
        broken,
        ablaze,
        wounds-left,
        activated,
        carried,
        carrying,
        weapons,
        loaded,
        out-of-ammo,
        jammed,
        overheated,
        fires,
        weapons-lost,
        taunted,
        concentrating,
        evading,
        dragging,
        captured,
        braced,
        bayonet-fixed,
        survivors,
        cost,
      ]
    profiles: [orlock-gunner, orlock-greenhorn, goliath-bruiser, escher-queen]
    weapons:
      [
        autogun,
        lasgun,
        boltgun,
        heavy-stubber,
        plasma-gun-maximal,
        flamer,
        frag-grenade,
        laspistol,
        fighting-knife,
        axe,
        sword,
        power-sword,
      ]
    tactics:
      [
        default,
        plain,
        focus,
        hold,
        rush,
        cautious,
        use-taunt,
        use-rally-cry,
        use-concentrate,
        use-throw-weapon,
        use-rescue,
        use-drag,
        use-spray-and-pray,
        use-prime-grenade,
        use-set-fire,
        use-press-check,
        use-tackle-charge,
        use-brace-charge,
        use-fix-bayonets,
        use-kidnap,
        use-evasive-action,
        use-overcharge-las-weapon,
        use-scrounge-shiv,
        pack,
      ]
    cues:
      [
        distance,
        round,
        caught,
        actions-left,
        last-round,
        has-shot,
        aim-pays,
        under-fire,
        threatened,
        rescuing,
        melee-weapons,
        in-aura,
        broken-in-aura,
        unstable,
        spare-weapon,
        weapon-loaded,
        in-cover,
        prefers-melee,
        target-prefers-melee,
        charge-chance,
        promise,
        shooting,
        best-shot,
        fighting,
        fighting-back,
      ]
    house-rules:
      [
        hit-roll,
        ammo-check,
        melee-roll,
        wound-roll,
        save-roll,
        initiative-test,
        leadership-test,
        cool-test,
        willpower-test,
        intelligence-test,
        m,
        ws,
        bs,
        s,
        t,
        a,
        cover,
        shooting-cost,
        blast-diameter,
        template-length,
        template-width,
        rapid-fire,
        charge-dice,
        parries,
        parrying,
        strength,
        dodge,
        ap,
        damage,
        bottle-roll,
        attacking,
        firepower,
        ammo-symbol,
        reloading,
        reload-check,
        wounding,
        saving,
        attacked,
        shot-at,
        backfire,
        after-shot,
        after-shooting,
        charged,
        pinning,
        before-hits,
        wounded,
        saved,
        damaged,
        after-hits,
        start-round,
        end-round,
        start-activation,
        end-activation,
        hit,
        heal,
        push,
        pinned,
        flesh-wound,
        seriously-injured,
        out-of-action,
        broken,
        ablaze,
        out-of-ammo,
        i,
        ld,
        cl,
        wil,
        int,
        hit-die,
        wound-die,
        ammo,
        las,
        range,
        short-range,
        melee,
        loaded,
        basic,
        simple,
        double,
        free,
        active,
        engaged,
        active-or-pinned,
        prone,
        standing,
        any,
        activation,
      ]
    rules.core: [extra-flesh-wounds, wound-rolls, stray-hit, directions]
    rules.hit-roll: [partial-cover, full-cover, engaged, prone, at-point, improbable-on, own-cover, stray-range]
    rules.firepower: [ammo-symbols, two-hits-on, three-hits-on, jams-on]
    rules.close-combat: [two-weapon-dice, assist, interference, found-pinned, broken]
    rules.wound-roll: [double, greater, equal, lower, half]
    rules.save-roll: [partial-cover, full-cover]
    rules.injury: [serious-on, out-of-action-on]
    rules.nerve: [range, friend-range, friend-bonus, run, crawl-fraction]
    rules.movement: [enemy-gap]
    rules.activation: [actions]
    rules.bottle: [leader-range, champion-range]
    rules.recovery: [assist-range, assisted-dice]
    rules.rerolls: [judged]
    rules.uneven-ground: [factor]
    rules.move: [cost, point, stop-at, away, towards, reckless]
    rules.aim: [hit-modifier, cost]
    rules.shoot: [cost, weapon, target, point]
    rules.reload: [cost, weapon]
    rules.charge: [bonus, dice, cost, target, coup-de-grace]
    rules.fight: [cost, target, coup-de-grace]
    rules.retreat: [move, cost]
    rules.coup-de-grace: [range, cost, target]
    rules.take-cover: [move-fraction, cost, point, stop-at, away, towards, reckless]
    rules.stand-up: [cost]
    rules.crawl: [move-fraction, cost, point, stop-at, away, towards, reckless]
    rules.blind-fire: [hit-modifier, cost, weapon, target, point]
    rules.wait: [cost]
    rules.end-round: [bottle]
    rules.end-battle: [winner]
    rules.spray-and-pray:
      [
        shots,
        hit-modifier,
        overheat,
        improbable-from,
        misses-from,
        thresholds,
        rapid-fire,
        ammo-checks,
        unstable-check,
        fatal-shot-resolves,
        reassess-target,
        allow-aim,
        cost,
        weapon,
        target,
        point,
      ]
    rules.press-check: [success, covers-spray, cost, weapon]
    rules.prime-grenade: [hit-modifier, delay, cost, weapon, target, point, move-to, stay]
    rules.set-fire:
      [
        range,
        diameter,
        strength,
        ap,
        damage,
        goes-out,
        spreads,
        first-roll,
        burns-occupants,
        cost,
        weapon,
        point,
        target,
      ]
    rules.overcharge-las-weapon:
      [trigger-range, dud, explodes, diameter, strength, ap, damage, triggers-on-placement, cost, weapon, point]
    rules.throw-weapon: [max-weapons, drop-distance, cost, weapon, target]
    rules.pick-up: [range, cost, weapon]
    rules.taunt: [range, lasts, cost, target]
    rules.rally-cry: [aura-base, lower-means, friend-bonus, cost]
    rules.concentrate: [rounds, blocks-later-attacks, cost]
    rules.evasive-action: [dodge, improved-dodge, cost]
    rules.drag: [cover, move-fraction, cost, point, stop-at, away, towards, reckless]
    rules.rescue: [roll, hit-modifier, cost, target]
    rules.kidnap: [roll, hit-modifier, dice, prefers, escape-roll, escapes-on, cost, target]
    rules.drop: [cost]
    rules.tackle-charge: [strength, ap, damage, slide, opposed, cost, target]
    rules.brace-charge: [keeps-reaction, provokes-reaction, cost]
    rules.fix-bayonets: [hit-modifier, cost, weapon, remove]
    rules.scrounge-shiv: [strength, ap, damage, cost]
    rules.bayonet: [cost, ap, damage]
    rules.rapid-fire: []
    rules.plentiful: []
    rules.scarce: []
    rules.limited: []
    rules.single-shot: []
    rules.grenade: []
    rules.unstable: [backfires-on]
    rules.unwieldy: []
    rules.blast: [scatter, misfire-distance, hit-faces, on-shooter]
    rules.template: [length, width]
    rules.blaze: [catches-on, strength, ap, damage, run, put-out-on, prone-bonus, friend-bonus, friend-range]
    rules.knockback: [distance, damage]
    rules.rending: [roll, damage]
    rules.shock: [roll]
    rules.power: [roll, damage]
    rules.melee: []
    rules.sidearm: []
    rules.parry: []
    rules.backstab: []
    rules.dodge: [roll, move]
    rules.nerves-of-steel: []
    rules.fast-shot: []
    rules.berserker: [dice]
    rules.iron-will: [bottle-modifier]
  warcry:
    fighter-keys: [move, toughness, wounds, runemarks, cover, starting-damage, status, traits]
    weapon-keys: [range, attacks, strength, damage, traits]
    measures:
      [
        hits,
        crits,
        damage-dealt,
        damage-taken,
        damage-rolled,
        damage-wasted,
        wounds-left,
        actions-left,
        engaged,
        out-of-action,
        singles,
        doubles,
        triples,
        quads,
        reactions,
        actions-forfeited,
        heroic-reactions,
        reaction-damage,
        crits-downgraded,
        survivors,
        cost,
      ]
    profiles:
      [plains-runner, iron-legionary, arkanaut-privateer, preytaker, dominar, judicator, chaos-knight, ogor-breacher]
    weapons:
      [
        runner-blades,
        legionary-hammer,
        skypike,
        sawtooth-blade,
        dominar-warhammer,
        storm-gladius,
        skybolt-bow,
        ensorcelled-weapon,
        breacher-fists,
      ]
    tactics: [default, plain, never-react, always-react, react-when-free, react-when-doomed, skirmish, focus]
    cues: [distance, round, caught, in-melee, has-missile, outshot, rush-helps, free, likely-to-fall]
    house-rules:
      [
        hit-roll,
        move,
        toughness,
        strength,
        crit-on,
        hit-damage,
        crit-damage,
        attack,
        rolled,
        rolled-against,
        damaging,
        damaged,
        after-attack,
        attacked,
        start-round,
        end-round,
        start-activation,
        end-activation,
        damage,
        heal,
        push,
        lose-actions,
        hits,
        crits,
        misses,
        ones,
        attacks,
        range,
        action,
        two-actions,
        free,
        double,
        triple,
        quad,
        "melee attack",
        "missile attack",
        disengage,
      ]
    rules.activation: [actions, engagement-range]
    rules.initiative: [dice, wild-dice, spend-wild-dice]
    rules.cover: [toughness-bonus, against-melee]
    rules.uneven-ground: [factor]
    rules.rerolls: [judged]
    rules.reactions: [while-waiting, action-cost, per-enemy-action]
    rules.heroic-reaction: [uses, spend, when-activated]
    rules.attack:
      [stronger-hits-on, equal-hits-on, weaker-hits-on, crit-on, melee-range, point-blank, weapon, target, reaction]
    rules.move: [point, stop-at, away]
    rules.disengage: [distance, point, reaction, reactor]
    rules.wait: []
    rules.initiative-dice: []
    rules.end-round: []
    rules.rush: [cost, move-bonus]
    rules.onslaught: [cost, attacks-bonus]
    rules.respite: [cost, value]
    rules.inspiring-presence: [cost, range]
    rules.rampage: [cost, value, point, weapon, target, reaction]
    rules.counter: [mode, miss-damage, one-damage, misses-needed, order]
    rules.take-cover: [succeeds-on, mounts-allowed]
    rules.strike-them-down: [succeeds-on, damage-die, range]
  wild-west-exodus:
    fighter-keys:
      [
        models,
        quick,
        mind,
        aim,
        fight,
        grit,
        limit,
        fortune,
        special-rules,
        traits,
        size,
        cover,
        conditions,
        formation,
        max-models,
        posse,
        special-issue,
      ]
    weapon-keys: [type, rng, prc, rof, traits, critical, special-issue-cost]
    measures:
      [
        attack-dice,
        hits,
        crits,
        damage-dealt,
        damage-taken,
        models-left,
        out-of-action,
        fled,
        stunned,
        disordered,
        hunkered,
        engaged,
        fortune-left,
        inches-moved,
        points,
        survivors,
        cost,
      ]
    profiles: [plains-warriors, union-skirmishers, k9-attack-dogs, wild-bill-hicock]
    weapons:
      [tomahawks, pistol, chace-pistol, blaster-pistols, blade, iron-asp-baton, steel-jaws, gatling-gun, chace-rifle]
    tactics: [default, plain, hold-back, rush, weakest-first]
    cues: [distance, round, caught, action-points, actions-left, melee-pays, walk-pays, is-nearest]
    house-rules:
      [
        quick-check,
        aim-check,
        fight-check,
        grit-check,
        mind-check,
        move,
        range,
        prc,
        attacking,
        targeted,
        rolled,
        wounded,
        killed,
        after-attack,
        attacked,
        start-round,
        end-round,
        start-activation,
        end-activation,
        hit,
        damage,
        push,
        gain-fortune,
        stunned,
        disordered,
        hunkered,
        quick,
        mind,
        grit,
        rng,
        rof,
        special-issue-cost,
        melee,
        combat,
        free,
        fortune,
      ]
    rules.checks: [sides, target, critical-on, fails-on, critical-scope]
    rules.focus: [bonus, cost]
    rules.conditions: [stunned, disordered, hunkered-grit]
    rules.movement: [quick-inches]
    rules.fortune: [refill]
    rules.melee: [range]
    rules.coherency: [distance]
    rules.cover: [aim, heavy-aim, light-grit, heavy-grit]
    rules.grit: [several-hits, extra-hit-modifier, spill]
    rules.yeller: [at-models, at-fraction]
    rules.action-points: [first, repeat]
    rules.action-deck: [weights]
    rules.uneven-ground: [factor]
    rules.rerolls: [judged]
    rules.shoot: [engaged-modifier, weapon, target, focus, reaction, fan]
    rules.strike: [weapon, target, focus, reaction]
    rules.charge: [fight-modifier, bonus-inches, cost, weapon, target, focus, uneven, reaction, reaction-weapon]
    rules.walk: [point, uneven, focus, stop-at, away]
    rules.trailfinder: [first-side, bonus-inches, point, uneven, stop-at, away]
    rules.give-em-hell: [aim-modifier, disorders, weapon]
    rules.end-round: []
    rules.skirmishers: [coherency]
    rules.trailfinders: []
    rules.experienced-unit: [swaps, swaps-at-maximum, replace-melee]
    rules.untamed: [ignore-uneven, yeller-reroll, excludes]
    rules.massed-strike: [enabled, quick-reduces]
    rules.massed-fire: [enabled, first-model-full-roa, quick-value, hunkers, min-models]
    rules.the-quick-and-the-dead: []
    rules.mettle: []
    rules.tough: []
    rules.durable: []
    rules.elite: []
    rules.sure-foot: []
    rules.shrouded: []
    rules.target-priority: [range]
    rules.thrown: [range, in-reactions]
    rules.revolver-fan: [multiplier, aim-modifier, doubles, cost]
    rules.close-work: [fight-modifier, range]
    rules.linked: []
    rules.refined: []
    rules.heavy: []
    rules.parry: []
    rules.lethal: []
    rules.brutal: []
    rules.stun: []
    rules.shred: []
    rules.decapitate: [trigger]
