// Any bytes are a run of calls, with wild values among their arguments and allocations that fail.
// Each call works or says why not, and the world can always be listed, copied, saved and read back.

#include "base/array.h"
#include "base/vec2.h"
#include "fuzz/world_fuzz.h"

enum { MOST_CALLS = 60, MOST_POINTS = 8, MOST_TILES = 16 };

typedef struct Run {
    const uint8_t *data;
    size_t size;
    carom_World *world, *copy;
    carom_Shape shape; // the latest made
    unsigned fail_in;  // allocations until one is refused; 0 for never
    bool was_starved;
    Error error;
} Run;

// From 0 to count - 1; 0 once the input has run out.
static unsigned take(Run *run, unsigned count) {
    if (!run->size) {
        return 0;
    }
    run->size--;
    return *run->data++ % count;
}

static bool take_rarely(Run *run) {
    return take(run, 32) == 31;
}

// Mostly a small multiple of `unit`, so that things line up and touch exactly.
static double take_number(Run *run, double unit) {
    static const double wild[] = {NAN,  INFINITY, -INFINITY, -0.0, 5e-324, 1e-130, 1e-100, 1e-9,
                                  1e-3, 1e6,      -1e7,      1e15, 1e70,   1e100,  -1e150, 1e308};
    const unsigned byte = take(run, 256);
    if (byte >= 256 - COUNT_OF(wild)) {
        return wild[255 - byte];
    }
    return unit * (byte < 200 ? byte : (199.0 - byte) * 4.1);
}

static Vec2 take_vec2(Run *run, double unit) {
    const double x = take_number(run, unit);
    return (Vec2){x, take_number(run, unit)};
}

static double take_loss(Run *run) {
    return take_rarely(run) ? take_number(run, 1.0 / 128) : take(run, 5) / 4.0;
}

// One more than the last is sometimes given.
static unsigned take_enum(Run *run, unsigned count) {
    return take_rarely(run) ? count : take(run, count);
}

static carom_Id take_id(Run *run) {
    return take_rarely(run) ? 4000000001U - take(run, 3) : take(run, 12);
}

static void *resize(void *context, void *block, size_t size) {
    Run *run = context;
    if (!size) {
        free(block);
        return NULL;
    }
    return run->fail_in && --run->fail_in == 0 ? NULL : realloc(block, size);
}

static bool called(Run *run, bool done) {
    fuzz_insist(done || (run->error.code && run->error.text[0]), "a failure has a cause",
                &run->error);
    run->error = (Error){0};
    return done;
}

static void make_shape(Run *run) {
    Vec2 points[MOST_POINTS];
    char tiles[MOST_TILES];
    carom_ShapeDef def = {.points = points, .tiles = tiles, .allocator = {resize, run}};
    def.kind = (carom_ShapeKind)take_enum(run, 4);
    def.size = take_vec2(run, 0.25);
    def.radius = def.tile_size = def.size.x;
    while (def.kind == CAROM_POLYGON && def.point_count < MOST_POINTS && take(run, 8)) {
        points[def.point_count++] = take_vec2(run, 0.25);
    }
    def.columns = def.kind == CAROM_TILES ? (int)take(run, 5) : 0;
    def.rows = def.kind == CAROM_TILES ? (int)take(run, 5) : 0;
    for (int i = 0; i < def.columns * def.rows; i++) {
        tiles[i] = "X.S#"[take_enum(run, 3)];
    }
    carom_Shape shape;
    if (called(run, carom_shape_make(&def, &shape, NULL, &run->error))) {
        carom_shape_release(run->shape);
        run->shape = shape;
    }
}

// Changes some of the fields.
static void take_body(Run *run, carom_Body *body) {
    double *const numbers[] = {&body->motion.angle, &body->motion.spin, &body->mass, &body->inertia,
                               &body->shape.radius};
    const unsigned chosen = take(run, 256);
    body->shape = chosen & 1U ? body->shape : run->shape;
    body->motion.position = take_vec2(run, 1);
    body->motion.velocity = chosen & 2U ? take_vec2(run, 8) : body->motion.velocity;
    for (unsigned count = chosen >> 6U; count > 0; count--) {
        double *number = numbers[take(run, COUNT_OF(numbers))];
        *number = take_number(run, 3);
    }
    if (chosen & 4U) {
        body->type = (carom_BodyType)take_enum(run, 3);
        body->response = (carom_Response)take_enum(run, 4);
        body->restitution_loss = take_loss(run);
        body->fixed_rotation = take(run, 2);
        body->filter.groups = take(run, 4);
        body->filter.ignores = take(run, 4) << 1U;
        body->no_gravity = take(run, 2);
        body->tag = take(run, 3);
        body->follows = body->response == CAROM_SENSOR || take_rarely(run) ? take_id(run) : 0;
    }
}

static void add_body(Run *run) {
    carom_Body body = {.id = take(run, 4) == 3 ? take_id(run) : 0, .shape.radius = 5};
    take_body(run, &body);
    const size_t before = carom_body_count(run->world);
    const bool added = called(run, carom_body_add(run->world, &body, &run->error));
    fuzz_insist(carom_body_count(run->world) == before + added, "an add is whole", &run->error);
}

static void set_body(Run *run) {
    carom_Body body;
    if (called(run, carom_body_get(run->world, take_id(run), &body, &run->error))) {
        take_body(run, &body);
        called(run, carom_body_set(run->world, &body, &run->error));
    }
}

static void push_body(Run *run) {
    const carom_Id id = take_id(run);
    const Vec2 push = take_vec2(run, 8);
    const Vec2 point = take_vec2(run, 1);
    const unsigned way = take(run, 4);
    if (way < 2) {
        called(run,
               carom_body_apply_impulse(run->world, id, push, way ? &point : NULL, &run->error));
    } else {
        called(run, way == 2 ? carom_body_set_velocity(run->world, id, push, &run->error)
                             : carom_body_set_spin(run->world, id, push.x, &run->error));
    }
}

static void set_gravity(Run *run) {
    called(run, carom_world_set_gravity(run->world, take_vec2(run, 8), &run->error));
}

static void remove_body(Run *run) {
    called(run, carom_body_remove(run->world, take_id(run), &run->error));
}

static void set_options(Run *run) {
    carom_Options options = {.broad = carom_broad_method(take(run, 7))};
    options.cell_size = take_number(run, 1);
    options.resolver = (carom_Resolver)take_enum(run, 3);
    options.trace = take(run, 256);
    options.trace_limit = take(run, 256);
    options.region_bodies = take(run, 4);
    called(run, carom_world_set_options(run->world, &options, &run->error));
}

static void check_tag(Run *run, carom_Id id) {
    uint32_t tag = 0;
    fuzz_insist(!id || run->was_starved || carom_body_tag(run->world, id, &tag, &run->error),
                "a body that is reported has a tag", &run->error);
}

static void check_crushes(Run *run) {
    const carom_Crushes crushes = carom_crushes(run->world);
    ARRAY_EACH (const carom_Crush, crush, &crushes) {
        fuzz_insist(crush->time <= carom_step_time(run->world) && crush->pusher && crush->body &&
                        crush->pusher != crush->body,
                    "a crush has two bodies", &run->error);
        check_tag(run, crush->body);
    }
}

static void check_crossings(Run *run) {
    const carom_Crossings crossings = carom_crossings(run->world);
    double time = 0;
    ARRAY_EACH (const carom_Crossing, crossing, &crossings) {
        fuzz_insist(crossing->time >= time && crossing->time <= carom_step_time(run->world) &&
                        crossing->sensor && crossing->body && crossing->sensor != crossing->body,
                    "crossings are in order", &run->error);
        time = crossing->time;
        check_tag(run, crossing->body);
    }
}

static void step(Run *run) {
    if (!carom_step_is_under_way(run->world) || take_rarely(run)) {
        called(run, carom_step_begin(run->world, take_number(run, 1.0 / 64), &run->error));
    }
    carom_Until until = {.time = take_number(run, 1.0 / 32)};
    until.impact = take(run, 2);
    until.work = FUZZ_WORK >> take(run, 16);
    called(run, carom_step_until(run->world, until, &run->error));
    const carom_Impacts impacts = carom_impacts(run->world);
    double time = 0;
    ARRAY_EACH (const carom_Impact, impact, &impacts) {
        fuzz_insist(impact->time >= time && impact->time <= carom_step_time(run->world) &&
                        impact->a < impact->b,
                    "impacts are in order", &run->error);
        time = impact->time;
        check_tag(run, impact->a);
        check_tag(run, impact->b);
    }
    check_crossings(run);
    check_crushes(run);
}

static void run_in_turn(void *context, carom_Task task, void *argument, int count) {
    (void)context;
    for (int index = 0; index < count; index++) {
        task(argument, index);
    }
}

static bool has_same_reports(const carom_World *a, const carom_World *b) {
    const carom_Impacts impacts = carom_impacts(a);
    return carom_crossings(a).count == carom_crossings(b).count &&
           impacts.count == carom_impacts(b).count &&
           (!impacts.count ||
            !memcmp((const void *)impacts.items, (const void *)carom_impacts(b).items,
                    impacts.count * sizeof *impacts.items));
}

static void step_in_regions(Run *run) {
    const double seconds = take_number(run, 1.0 / 1024);
    const carom_Options options = {.region_bodies = 1 + take(run, 3)};
    const carom_Threads threads = {.count = (int)take(run, 4), .run = run_in_turn};
    const carom_Until until = {.time = INFINITY, .work = FUZZ_WORK};
    if (called(run, carom_world_copy(&run->copy, run->world, &run->error)) &&
        called(run, carom_world_set_options(run->copy, &(carom_Options){0}, &run->error)) &&
        called(run, carom_world_set_options(run->world, &options, &run->error)) &&
        called(run, carom_world_set_threads(run->world, &threads, &run->error)) &&
        called(run, carom_step_begin(run->world, seconds, &run->error)) &&
        called(run, carom_step_until(run->world, until, &run->error)) &&
        carom_world_stats(run->world).regions &&
        called(run, carom_step(run->copy, seconds, &run->error))) {
        fuzz_insist(carom_world_hash(run->copy) == carom_world_hash(run->world) &&
                        has_same_reports(run->copy, run->world),
                    "regions change no result", &run->error);
    }
}

static void query(Run *run) {
    carom_Probe probe = {.shape = take(run, 2) ? run->shape : (carom_Shape){0}};
    probe.position = take_vec2(run, 1);
    probe.angle = take_number(run, 15);
    probe.skip = take_id(run);
    probe.find_sensors = take(run, 2);
    const uint64_t hash = carom_world_hash(run->world);
    carom_Hits hits = {0};
    if (called(run, take(run, 2)
                        ? carom_overlap(run->world, &probe, take_number(run, 1), &hits, &run->error)
                        : carom_cast(run->world, &probe, take_vec2(run, 8), &hits, &run->error))) {
        ARRAY_EACH (const carom_Hit, hit, &hits) {
            fuzz_insist(
                isfinite(hit->distance + vec2_taxicab(hit->point) + vec2_taxicab(hit->normal)),
                "a hit is finite", &run->error);
            fuzz_insist(!hit->id ||
                            carom_body_get(run->world, hit->id, &(carom_Body){0}, &run->error),
                        "a hit is of a body", &run->error);
        }
    }
    fuzz_insist(carom_world_hash(run->world) == hash, "a query changes nothing", &run->error);
}

// The run goes on with the copy.
static void copy_world(Run *run) {
    if (called(run, carom_world_copy(&run->copy, run->world, &run->error))) {
        carom_World *source = run->world;
        fuzz_insist(carom_world_hash(run->copy) == carom_world_hash(source), "a copy is exact",
                    &run->error);
        run->world = run->copy;
        run->copy = source;
    }
}

static void starve(Run *run) {
    run->fail_in = take(run, 24);
    run->was_starved = true;
}

// Both worlds then run one more tick, or as much of it as the limit on work allows.
static void check_snapshot(Run *run) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = open_memstream(&text, &length);
    const bool written = called(run, carom_snapshot_write(run->world, stream, &run->error));
    fclose(stream);
    run->fail_in = 0;
    carom_Scene again = {0};
    const carom_Options options = carom_world_options(run->world);
    const carom_Until until = {.work = FUZZ_WORK};
    if (written) {
        fuzz_insist(carom_scene_parse(&again, "snapshot", text, length, &run->error) &&
                        carom_world_set_options(again.world, &options, &run->error),
                    "a snapshot loads", &run->error);
    }
    if (written && carom_step_begin(run->world, 0.05, NULL) &&
        carom_step_begin(again.world, 0.05, NULL) &&
        carom_step_until(run->world, until, NULL) == CAROM_AT_END &&
        carom_step_until(again.world, until, NULL) == CAROM_AT_END) {
        fuzz_insist(carom_world_hash(again.world) == carom_world_hash(run->world) &&
                        has_same_reports(again.world, run->world),
                    "a snapshot goes on as its original does", &run->error);
    }
    carom_world_destroy(again.world);
    free(text);
}

static void check_world(Run *run) {
    size_t count = 0;
    for (carom_Id id = carom_body_next(run->world, 0); id; id = carom_body_next(run->world, id)) {
        count++;
    }
    fuzz_insist(count == carom_body_count(run->world), "every body is listed", &run->error);
    fuzz_insist(isfinite(carom_world_energy(run->world)), "energy stays finite", &run->error);
    run->fail_in = 0;
    fuzz_check_dump(&(carom_Scene){.world = run->world});
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static void (*const calls[])(Run * run) = {
        add_body,    add_body,      make_shape, set_body, remove_body, set_options,     step,
        step,        query,         copy_world, starve,   check_world, step_in_regions, push_body,
        set_gravity, check_snapshot};
    Run run = {.data = data, .size = size, .shape.radius = 8};
    carom_WorldDef def = {.size = take_vec2(&run, 2), .allocator = {resize, &run}};
    def.edges = (carom_Edges)take_enum(&run, 2);
    def.restitution_loss = take_loss(&run);
    run.world = carom_world_create(&def, &run.error);
    if (called(&run, run.world)) {
        for (int call = 0; call < MOST_CALLS && run.size; call++) {
            calls[take(&run, COUNT_OF(calls))](&run);
        }
        check_world(&run);
    }
    carom_shape_release(run.shape);
    carom_world_destroy(run.world);
    carom_world_destroy(run.copy);
    return 0;
}
