// Looks for cliffs: times every tick of many scenes and games, and lists the worst ticks first.
//
//     cliff_bench                     every trial
//     cliff_bench mixed               one kind: example, run, storm, table, match, costly or mixed
//     cliff_bench mixed/17            one trial, of any seed
//     cliff_bench mixed/17 --print    the scene that it starts from

#include "bench/mixed_scene.h"
#include "bench/scenes.h"
#include "dust/dust.h"
#include "game/autopilot.h"
#include "game/match.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "game/rules/rock.h"
#include "system/memory_stream.h"
#include "system/scenes.h"

#include <inttypes.h>
#include <time.h>

enum {
    TIMES = 10,
    TOO_LARGE_TO_COPY = 20000, // bodies
    MIXED_SCENES = 300,
    TICKS = 300,
    SLOW_MILLISECONDS = 50,
    MOST_MILLISECONDS = 3000 // after which a trial is cut short
};

typedef struct Trial {
    Phrase name;
    size_t bodies;
    int ticks, slow_ticks;
    double total, worst;  // ms
    int worst_tick;       // from 1
    size_t worst_impacts; // in that tick
    uint64_t hash;        // at the end
} Trial;

typedef struct Bench {
    const char *wanted; // a kind or a trial; NULL for all
    bool printing;
    ARRAY(Trial) trials;
} Bench;

// Runs one tick, and returns the world in which most of it happened.
typedef carom_World *(*Tick)(void *state);

static bool wants(const Bench *bench, Phrase name) {
    return !bench->wanted || strcmp(name.text, bench->wanted) == 0 ||
           text_starts_with(text_of(name.text), text_format("%s/", bench->wanted).text);
}

static void time_ticks(Bench *bench, Phrase name, Tick tick, void *state) {
    Trial trial = {.name = name};
    carom_World *world = NULL;
    while (trial.ticks < TICKS && trial.total < MOST_MILLISECONDS) {
        const clock_t started = clock();
        world = tick(state);
        const double milliseconds = 1000.0 * (double)(clock() - started) / CLOCKS_PER_SEC;
        trial.ticks++;
        trial.slow_ticks += milliseconds > SLOW_MILLISECONDS;
        trial.total += milliseconds;
        if (milliseconds > trial.worst) {
            trial.worst = milliseconds;
            trial.worst_tick = trial.ticks;
            trial.worst_impacts = carom_impacts(world).count;
        }
    }
    trial.bodies = carom_body_count(world);
    trial.hash = carom_world_hash(world);
    array_push(&bench->trials, trial);
}

// ---- Scenes

static carom_World *tick_world(void *world) {
    Error error;
    require(carom_step(world, 1.0 / SCENE_DEFAULT_HZ, &error), &error);
    return world;
}

// Destroys the world.
static void try_world(Bench *bench, Phrase name, carom_World *world) {
    Error error;
    if (bench->printing) {
        require(carom_scene_write(&(carom_Scene){.world = world}, stdout, &error), &error);
    } else {
        time_ticks(bench, name, tick_world, world);
    }
    carom_world_destroy(world);
}

// Copies of the world side by side, in one arena. Only the first keeps its cue ball.
static carom_World *repeated(const carom_World *world) {
    carom_WorldDef def = carom_world_def(world);
    const double width = def.size.x;
    def.size.x *= TIMES;
    Error error;
    carom_World *wide = carom_world_create(&def, &error);
    require(wide, &error);
    for (int copy = 0; copy < TIMES; copy++) {
        for (carom_Id id = 0; (id = carom_body_next(world, id));) {
            carom_Body body = require_body(world, id);
            body.id = 0;
            body.motion.position.x += copy * width;
            body.role = copy && body.role == CAROM_ROLE_CUE ? CAROM_ROLE_STEEL : body.role;
            require(carom_body_add(wide, &body, &error), &error);
        }
    }
    return wide;
}

static carom_World *load(Phrase source) {
    carom_Scene scene = {0};
    Error error;
    require(scene_load(&scene, source.text, &error), &error);
    return scene.world;
}

static void try_examples(Bench *bench) {
    for (size_t i = 0; scene_builtin(i).text[0]; i++) {
        const Phrase name = text_format("example/%s", scene_builtin(i).text);
        const Phrase larger = text_format("%s-x%d", name.text, TIMES);
        if (wants(bench, name)) {
            try_world(bench, name, load(scene_builtin(i)));
        }
        if (wants(bench, larger)) {
            carom_World *world = load(scene_builtin(i));
            if (carom_body_count(world) < TOO_LARGE_TO_COPY) {
                try_world(bench, larger, repeated(world));
            }
            carom_world_destroy(world);
        }
    }
}

static void try_costly_scenes(Bench *bench) {
    static const char *const files[] = {"block-of-soft-crates", "box-buried-in-tiles",
                                        "swarm-over-tiles"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        const Phrase name = text_format("costly/%s", files[i]);
        if (wants(bench, name)) {
            try_world(bench, name, load(text_format("tests/%s.scene", name.text)));
        }
    }
}

static void try_mixed_scene(Bench *bench, uint64_t seed) {
    const Phrase name = text_format("mixed/%" PRIu64, seed);
    MemoryStream memory;
    if (!wants(bench, name)) {
        return;
    }
    if (bench->printing) {
        mixed_scene_write(seed, stdout);
    } else if (memory_stream_open(&memory)) {
        mixed_scene_write(seed, memory.stream);
        char *text = memory_stream_close(&memory);
        carom_Scene scene = {0};
        Error error;
        require(carom_scene_parse(&scene, name.text, text, memory.length, &error), &error);
        free(text);
        try_world(bench, name, scene.world);
    }
}

static void try_mixed_scenes(Bench *bench) {
    // Some of the slowest among the first 2,500.
    static const uint64_t hard[] = {1098, 1186, 1355, 1373, 1477, 1674, 1675,
                                    1811, 1900, 2023, 2429, 2495, 2500};
    if (bench->wanted && text_starts_with(text_of(bench->wanted), "mixed/")) {
        try_mixed_scene(bench, strtoull(bench->wanted + strlen("mixed/"), NULL, 10));
        return;
    }
    for (uint64_t seed = 1; seed <= MIXED_SCENES; seed++) {
        try_mixed_scene(bench, seed);
    }
    for (size_t i = 0; i < COUNT_OF(hard); i++) {
        try_mixed_scene(bench, hard[i]);
    }
}

// ---- Games

typedef struct Flight {
    Game game;
    Dust dust;
} Flight;

static carom_World *tick_flight(void *state) {
    Flight *flight = state;
    GameInput input = autopilot_input(&flight->game, STYLE_CAROM);
    input.endless = true;
    Error error;
    require(dust_tick_with_game(&flight->dust, &flight->game, input, &error), &error);
    return flight->dust.world ? flight->dust.world : flight->game.world;
}

// As many as there is room for.
static void multiply_rocks(Game *game) {
    for (size_t i = 0, count = game->entities.count; i < count; i++) {
        const Kind kind = game->entities.items[i].kind;
        for (int copy = 1; copy < TIMES && kind >= KIND_ROCK && kind <= KIND_MINE; copy++) {
            rock_spawn(game, kind);
        }
    }
}

// `sector` is 0 in a storm.
static void try_flight(Bench *bench, Phrase name, int sector, int players) {
    if (!wants(bench, name)) {
        return;
    }
    Flight flight = {.dust.most = sector ? TIMES * DUST_USUAL : 0};
    GameSetup setup = game_setup(sector ? &run_mode : &storm_mode, 1);
    setup.players = players;
    game_start_from(&flight.game, setup);
    if (sector) {
        sector_begin(&flight.game, sector);
    }
    multiply_rocks(&flight.game);
    time_ticks(bench, name, tick_flight, &flight);
    dust_clear(&flight.dust);
    game_free(&flight.game);
}

static void try_flights(Bench *bench) {
    for (int sector = 1; sector <= sector_count(); sector++) {
        const int players = 1 + sector % MOST_PLAYERS;
        try_flight(bench, text_format("run/%d-for-%d", sector, players), sector, players);
    }
    for (int players = 1; players <= MOST_PLAYERS; players++) {
        try_flight(bench, text_format("storm/for-%d", players), 0, players);
    }
    // A storm's arena has no room for more pebbles, so these run without its rules.
    const Phrase sea = text_format("storm/sea-x%d", TIMES);
    if (wants(bench, sea)) {
        Game game = {0};
        game_start(&game, &storm_mode, 1);
        try_world(bench, sea, repeated(game.world));
        game_free(&game);
    }
}

// Strikes as hard as it can whenever the table is at rest.
static carom_World *tick_table(void *state) {
    Game *game = state;
    const Stroke stroke = {.angle = 7.0 * table_strokes_ended(game), .power = 1};
    Error error;
    require(game_tick(game, (GameInput){.strikes = true, .stroke = stroke}, &error), &error);
    return game->world;
}

static void try_tables(Bench *bench, Phrase (*list)(size_t index), bool for_two) {
    for (size_t i = 0; list(i).text[0]; i++) {
        const Phrase name = text_format("%s/%s", for_two ? "match" : "table", list(i).text);
        if (!wants(bench, name)) {
            continue;
        }
        carom_World *world = load(list(i));
        const carom_Scene scene = {.world = repeated(world)};
        Game game = {0};
        Error error;
        require(table_start(&game, &scene, &error), &error);
        if (for_two) {
            match_start(&game, 0);
        }
        time_ticks(bench, name, tick_table, &game);
        game_free(&game);
        carom_world_destroy(scene.world);
        carom_world_destroy(world);
    }
}

// ---- The report

static int worst_first(const void *one, const void *other) {
    const double a = ((const Trial *)one)->worst;
    const double b = ((const Trial *)other)->worst;
    return (a < b) - (a > b);
}

static void report(Bench *bench) {
    qsort(bench->trials.items, bench->trials.count, sizeof(Trial), worst_first);
    printf("%-28s %7s %9s %7s %8s %8s %6s %5s  %s\n", "", "bodies", "worst, ms", "at tick",
           "impacts", "mean, ms", "ticks", "slow", "hash");
    size_t slow = 0;
    ARRAY_EACH (const Trial, trial, &bench->trials) {
        printf("%-28s %7zu %9.1f %7d %8zu %8.2f %6d %5d  %016" PRIx64 "\n", trial->name.text,
               trial->bodies, trial->worst, trial->worst_tick, trial->worst_impacts,
               trial->total / trial->ticks, trial->ticks, trial->slow_ticks, trial->hash);
        slow += trial->slow_ticks > 0;
    }
    printf("%zu of %zu have a slow tick: one of over %d ms of processor time\n", slow,
           bench->trials.count, SLOW_MILLISECONDS);
}

int main(int argc, char **argv) {
    Bench bench = {.wanted = argc > 1 ? argv[1] : NULL,
                   .printing = argc > 2 && strcmp(argv[2], "--print") == 0};
    try_examples(&bench);
    try_flights(&bench);
    try_tables(&bench, scene_builtin_table, false);
    try_tables(&bench, scene_builtin_match, true);
    try_costly_scenes(&bench);
    try_mixed_scenes(&bench);
    if (bench.trials.count) {
        report(&bench);
    }
    array_free(&bench.trials);
    return 0;
}
