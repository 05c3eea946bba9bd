// Each misuse gives its code and names its cause, and the world goes on as if it had not happened.

#include "support/rig.h"

static const double wild[] = {NAN, INFINITY, -INFINITY};

// The call is made twice: with an `error`, and with NULL for it.
#define assert_refused_as(wanted, cause, call)                                                     \
    for (Error report = {0}, *error = &report, **again = &error; again;                            \
         again = error ? again : NULL, error = NULL)                                               \
    check_refused(!(call), error, wanted, cause, __LINE__)
#define assert_refused(cause, call) assert_refused_as(CAROM_ERROR_INVALID, cause, call)

static void check_refused(bool refused, const Error *error, carom_ErrorCode code, const char *cause,
                          int line) {
    if (!refused) {
        fail_msg("line %d: accepted what should be refused for: %s", line, cause);
    }
    if (error) {
        check_contains(error->text, cause, __FILE__, line);
        check_between(error->code, code, code, "the code", __FILE__, line);
    }
}

// Misuse comes in the middle of a tick, where the most could be upset.
static Rig in_mid_tick(void) {
    const Rig rig = rig_busy(1);
    test_step_to(rig.world, 0.5, 0.2);
    return rig;
}

static void close_unharmed(Rig *rig) {
    Rig spared = in_mid_tick();
    assert_true(carom_step_is_under_way(rig->world));
    assert_int_equal(carom_step_until(rig->world, (carom_Until){.time = 1}, NULL), CAROM_AT_END);
    assert_int_equal(carom_step_until(spared.world, (carom_Until){.time = 1}, NULL), CAROM_AT_END);
    const carom_Body ball = {.shape.radius = 1};
    assert_int_equal(test_add(rig->world, ball), test_add(spared.world, ball));
    assert_same_bodies(rig->world, spared.world);
    rig_close(rig);
    rig_close(&spared);
}

static void check_world(const char *cause, carom_WorldDef def) {
    assert_refused(cause, carom_world_create(&def, error));
}

TEST(bad_worlds) {
    static const double sizes[] = {NAN, INFINITY, -INFINITY, 0, -1, 1e7};
    for (size_t i = 0; i < COUNT_OF(sizes); i++) {
        check_world("size", (carom_WorldDef){.size = {sizes[i], 10}});
        check_world("size", (carom_WorldDef){.size = {10, sizes[i]}});
    }
    check_world("edges", (carom_WorldDef){.size = {9, 9}, .edges = (carom_Edges)2});
    check_world("reserved", (carom_WorldDef){.size = {9, 9}, .reserved[5] = 1});
    check_world("gravity", (carom_WorldDef){.size = {9, 9}, .gravity.y = NAN});
}

static void check_shape(const char *cause, carom_ShapeDef def) {
    Shape shape = {0};
    assert_refused(cause, carom_shape_make(&def, &shape, NULL, error));
    assert_null(shape.compound);
}

static void check_polygon(const char *cause, const Vec2 *points, int count) {
    check_shape(cause,
                (carom_ShapeDef){.kind = CAROM_POLYGON, .points = points, .point_count = count});
}

static void check_tiles(const char *cause, int columns, int rows, const char *tiles, double size) {
    check_shape(cause, (carom_ShapeDef){.kind = CAROM_TILES,
                                        .columns = columns,
                                        .rows = rows,
                                        .tiles = tiles,
                                        .tile_size = size});
}

TEST(bad_shapes) {
    static const double lengths[] = {NAN, INFINITY, -INFINITY, 0, -1, 1e7};
    for (size_t i = 0; i < COUNT_OF(lengths); i++) {
        check_shape("radius", (carom_ShapeDef){.radius = lengths[i]});
        check_shape("size", (carom_ShapeDef){.kind = CAROM_BOX, .size = {lengths[i], 1}});
        check_shape("size", (carom_ShapeDef){.kind = CAROM_BOX, .size = {1, lengths[i]}});
        check_tiles("size", 1, 1, "X", lengths[i]);
    }
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        check_polygon("point", (Vec2[]){{0, 0}, {9, 0}, {wild[i], 9}}, 3);
        check_polygon("point", (Vec2[]){{0, wild[i]}, {9, 0}, {0, 9}}, 3);
    }
    static const Vec2 many[100] = {{0, 0}, {5, 5}, {5, 0}, {0, 5}};
    check_polygon("crosses", many, 4);
    check_polygon("flat", many + 4, 3);
    check_polygon("point", many, 1000001);
    check_polygon("point", many, -1);
    check_polygon("point", NULL, 3);
    check_tiles("solid", 2, 1, ".S", 1);
    check_tiles("tile", 2, 1, "X#", 1);
    check_tiles("tile", 1, 1, NULL, 1);
    check_tiles("columns", 0, 1, "X", 1);
    check_tiles("rows", 1, 513, "X", 1);
    check_shape("kind", (carom_ShapeDef){.kind = (carom_ShapeKind)4, .radius = 1});
    check_shape("reserved", (carom_ShapeDef){.radius = 1, .reserved[3] = 1});
}

static void check_body(const Rig *rig, const char *cause, carom_Body body) {
    assert_refused(cause, carom_body_add(rig->world, &body, error));
    body.id = 1;
    assert_refused(cause, carom_body_set(rig->world, &body, error));
}

TEST(a_body_must_be_finite) {
    Rig rig = in_mid_tick();
    carom_Body body;
    const struct {
        const char *cause;
        double *field;
    } fields[] = {{"radius", &body.shape.radius},
                  {"position", &body.motion.position.x},
                  {"position", &body.motion.position.y},
                  {"velocity", &body.motion.velocity.x},
                  {"velocity", &body.motion.velocity.y},
                  {"angle", &body.motion.angle},
                  {"spin", &body.motion.spin},
                  {"mass", &body.mass},
                  {"inertia", &body.inertia}};
    for (size_t i = 0; i < COUNT_OF(fields) * COUNT_OF(wild); i++) {
        body = (carom_Body){.shape.radius = 5};
        *fields[i / COUNT_OF(wild)].field = wild[i % COUNT_OF(wild)];
        check_body(&rig, fields[i / COUNT_OF(wild)].cause, body);
    }
    close_unharmed(&rig);
}

TEST(a_body_must_make_sense) {
    Rig rig = in_mid_tick();
    const Shape ball = shape_circle(5);
    const Shape tiles = test_shape((carom_ShapeDef){
        .kind = CAROM_TILES, .columns = 1, .rows = 1, .tiles = "X", .tile_size = 5});
    const struct {
        const char *cause;
        carom_Body body;
    } cases[] = {
        {"radius", {.shape.radius = 0}},
        {"radius", {.shape.radius = -1}},
        {"half the shorter", {.shape.radius = 75}},
        {"mass", {.shape = ball, .mass = -1}},
        {"inertia", {.shape = ball, .inertia = -1}},
        {"energy", {.shape = ball, .motion.velocity.x = 1e140}},
        {"never moves", {.shape = ball, .type = CAROM_STATIC, .motion.velocity.y = 1}},
        {"never moves", {.shape = ball, .type = CAROM_STATIC, .motion.spin = 1}},
        {"never turns", {.shape = ball, .fixed_rotation = true, .motion.spin = 1}},
        {"tile map", {.shape = tiles}},
        {"tile map", {.shape = tiles, .type = CAROM_STATIC, .motion.angle = 10}},
        {"type", {.shape = ball, .type = (carom_BodyType)3}},
        {"response", {.shape = ball, .response = (carom_Response)4}},
        {"reserved", {.shape = ball, .reserved[4] = 1}},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        check_body(&rig, cases[i].cause, cases[i].body);
    }
    assert_refused("taken",
                   carom_body_add(rig.world, &(carom_Body){.id = 2, .shape = ball}, error));
    carom_shape_release(tiles);
    close_unharmed(&rig);
}

TEST(a_moving_body_must_be_between_the_walls) {
    static const Vec2 outside[] = {{-6, 9}, {406, 9}, {9, -6}, {9, 306}};
    Rig rig = rig_busy(0);
    for (size_t i = 0; i < COUNT_OF(outside); i++) {
        carom_Body body = {.shape.radius = 5, .motion.position = outside[i]};
        check_body(&rig, "outside the walls", body);
        body.type = CAROM_STATIC;
        test_add(rig.world, body);
    }
    rig_close(&rig);
}

static void check_stale(const Rig *rig, carom_Id id) {
    const Phrase name = text_format("%u", id);
    carom_Body body = {.id = id, .shape.radius = 1};
    assert_refused_as(CAROM_ERROR_NO_BODY, name.text, carom_body_set(rig->world, &body, error));
    assert_refused_as(CAROM_ERROR_NO_BODY, name.text, carom_body_get(rig->world, id, &body, error));
    assert_refused_as(CAROM_ERROR_NO_BODY, name.text, carom_body_remove(rig->world, id, error));
}

TEST(stale_ids) {
    Rig rig = in_mid_tick();
    check_stale(&rig, 0);
    check_stale(&rig, 777);
    check_stale(&rig, UINT32_MAX);
    close_unharmed(&rig);

    rig = rig_open("arena w=99 h=99\ncircle x=9 y=9 r=1 id=71\n"
                   "circle x=9 y=50 r=1 vx=-90 response=vanish id=72\n");
    assert_true(carom_body_remove(rig.world, 71, NULL));
    check_stale(&rig, 71);
    test_step_to(rig.world, 1, 0.5);
    check_stale(&rig, 72);
    rig_close(&rig);
}

TEST(bad_times) {
    static const double times[] = {NAN, -INFINITY, -1e-9, INFINITY};
    Rig rig = in_mid_tick();
    carom_Aabbs boxes;
    for (size_t i = 0; i < COUNT_OF(times); i++) {
        assert_refused("seconds", carom_step(rig.world, times[i], error));
        assert_refused("seconds", carom_step_begin(rig.world, times[i], error));
        assert_refused("seconds", carom_world_boxes(rig.world, times[i], &boxes, error));
    }
    for (size_t i = 0; times[i] != INFINITY; i++) {
        assert_refused("time", carom_step_until(rig.world, (carom_Until){.time = times[i]}, error));
    }
    const carom_Until until = {.time = 1, .reserved[1] = 1};
    assert_refused("reserved", carom_step_until(rig.world, until, error));
    close_unharmed(&rig);
}

static void check_probe(const Rig *rig, const char *cause, carom_Probe probe) {
    carom_Hits hits;
    assert_refused(cause, carom_overlap(rig->world, &probe, 0, &hits, error));
    assert_refused(cause, carom_cast(rig->world, &probe, (Vec2){9, 9}, &hits, error));
}

TEST(bad_queries) {
    Rig rig = in_mid_tick();
    const carom_Probe point = {0};
    carom_Hits hits;
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        check_probe(&rig, "radius", (carom_Probe){.shape.radius = wild[i]});
        check_probe(&rig, "position", (carom_Probe){.position.x = wild[i]});
        check_probe(&rig, "position", (carom_Probe){.position.y = wild[i]});
        check_probe(&rig, "angle", (carom_Probe){.angle = wild[i]});
        assert_refused("margin", carom_overlap(rig.world, &point, wild[i], &hits, error));
        assert_refused("path", carom_cast(rig.world, &point, (Vec2){wild[i], 0}, &hits, error));
        assert_refused("path", carom_cast(rig.world, &point, (Vec2){0, wild[i]}, &hits, error));
    }
    check_probe(&rig, "radius", (carom_Probe){.shape.radius = -1});
    check_probe(&rig, "reserved", (carom_Probe){.reserved[3] = 1});
    assert_refused("path", carom_cast(rig.world, &point, (Vec2){0, 300 * 1002}, &hits, error));
    close_unharmed(&rig);
}

static void check_options(const Rig *rig, const char *cause, carom_Options options) {
    assert_refused(cause, carom_world_set_options(rig->world, &options, error));
    if (options.broad) {
        assert_refused(cause, carom_broad_create(options.broad, NULL, error));
    }
}

TEST(bad_options_and_methods) {
    Rig rig = in_mid_tick();
    carom_Broad *broad = must(carom_broad_create(carom_broad_method(0), NULL, NULL));
    carom_Search search;
    for (size_t i = 0; i < COUNT_OF(wild); i++) {
        check_options(&rig, "cell", (carom_Options){.cell_size = wild[i]});
        const carom_SearchDef cell = {.cell_size = wild[i]};
        assert_refused("cell", carom_broad_search(broad, &cell, &search, error));
        const carom_SearchDef box = {.boxes = {&(carom_Aabb){0, 0, (float)wild[i], 1}, 1}};
        assert_refused("box", carom_broad_search(broad, &box, &search, error));
    }
    assert_refused("reserved",
                   carom_broad_search(broad, &(carom_SearchDef){.reserved[2] = 1}, &search, error));
    carom_broad_destroy(broad);
    check_options(&rig, "cell", (carom_Options){.cell_size = -1});
    check_options(&rig, "resolver", (carom_Options){.resolver = (carom_Resolver)3});
    check_options(&rig, "reserved", (carom_Options){.reserved[4] = 1});

    static const char *const causes[] = {"name", "find_pairs", "query", "reserved"};
    carom_BroadMethod methods[COUNT_OF(causes)];
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        methods[i] = *carom_broad_method(0);
    }
    methods[0].name = NULL;
    methods[1].find_pairs = NULL;
    methods[2].query = NULL;
    methods[3].reserved[5] = 1;
    for (size_t i = 0; i < COUNT_OF(causes); i++) {
        check_options(&rig, causes[i], (carom_Options){.broad = &methods[i]});
    }
    assert_ptr_equal(carom_world_options(rig.world).broad, carom_broad_method(0));
    close_unharmed(&rig);
}

TEST(a_scene_keeps_its_reserved_fields_zero) {
    static const char text[] = "arena w=9 h=9";
    carom_Scene scene = {.reserved[7] = 1};
    assert_refused("reserved", carom_scene_parse(&scene, "f", text, strlen(text), error));
}

RUN_TESTS(CASE(bad_worlds), CASE(bad_shapes), CASE(a_body_must_be_finite),
          CASE(a_body_must_make_sense), CASE(a_moving_body_must_be_between_the_walls),
          CASE(stale_ids), CASE(bad_times), CASE(bad_queries), CASE(bad_options_and_methods),
          CASE(a_scene_keeps_its_reserved_fields_zero))
