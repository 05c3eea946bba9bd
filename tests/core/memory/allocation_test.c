// Every allocation fails in turn. Each failure is reported, leaks nothing, and leaves a usable
// world.

#include "support/rig.h"
#include "support/shapes.h"

typedef struct Heap {
    size_t requests;
    size_t blocks;  // that are live
    size_t fail_at; // the number of the request to refuse; 0 for none
    size_t refused; // its size
} Heap;

static void *heap_resize(void *context, void *block, size_t size) {
    Heap *heap = context;
    if (!size) {
        heap->blocks -= block != NULL;
        free(block);
        return NULL;
    }
    if (++heap->requests == heap->fail_at) {
        heap->refused = size;
        return NULL;
    }
    heap->blocks += block == NULL;
    return must(realloc(block, size));
}

typedef struct Trial {
    Heap heap;
    carom_Allocator allocator;
    carom_Options options;
    carom_World *world; // if there is one, it must still step afterwards
    size_t doomed;      // which request after `arm` to refuse
    Error error;
} Trial;

static void arm(Trial *trial) {
    trial->heap.fail_at = trial->heap.requests + trial->doomed;
}

// The message reads "... 96 bytes" or "... 1.5 MB".
static void check_report(const Trial *trial) {
    assert_int_equal(trial->error.code, CAROM_ERROR_MEMORY);
    const char *size = must(strstr(trial->error.text, "asked for "));
    const double refused = (double)trial->heap.refused;
    char digits[64] = "";
    size_t length = 0;
    for (size += strlen("asked for "); *size && *size != ' '; size++) {
        digits[length] = *size;
        length += *size != ',';
    }
    const double unit = strstr(size, "MB") ? 1e6 : 1;
    assert_near(strtod(digits, NULL) * unit, refused, unit > 1 ? refused / 10 : 0);
}

// Runs `attempt` until it gets through with no request refused.
static void fail_each_in_turn(bool (*attempt)(Trial *trial), carom_Options options) {
    for (size_t doomed = 1;; doomed++) {
        Trial trial = {.options = options, .doomed = doomed};
        trial.allocator = (carom_Allocator){heap_resize, &trial.heap};
        const bool done = attempt(&trial);
        trial.heap.fail_at = 0;
        if (!done) {
            check_report(&trial);
        }
        if (trial.world) {
            Rig rig = {.world = trial.world};
            Rig reloaded = rig_reloaded(&rig);
            test_set_options(reloaded.world,
                             (carom_Options){.resolver = carom_world_options(rig.world).resolver});
            rig_run(&rig, 30, 2);
            rig_run(&reloaded, 30, 2);
            assert_same_bodies(rig.world, reloaded.world);
            rig_close(&rig);
            rig_close(&reloaded);
        }
        assert_int_equal(trial.heap.blocks, 0);
        assert_int_equal(done, !trial.heap.refused);
        if (done) {
            assert_true(doomed > 1);
            return;
        }
    }
}

static bool create(Trial *trial) {
    arm(trial);
    const carom_WorldDef def = {.size = {400, 300}, .allocator = trial->allocator};
    trial->world = carom_world_create(&def, &trial->error);
    return trial->world != NULL;
}

static bool make_shapes(Trial *trial) {
    Random random = {1};
    const Outline rock = outline_rock(20, &random);
    carom_ShapeDef defs[] = {
        {.kind = CAROM_BOX, .size = {3, 4}},
        {.kind = CAROM_POLYGON, .points = rock.points, .point_count = rock.count},
        {.kind = CAROM_TILES, .columns = 4, .rows = 3, .tiles = "XX.XX.XX.XXX", .tile_size = 5}};
    arm(trial);
    for (size_t i = 0; i < COUNT_OF(defs); i++) {
        Shape shape;
        defs[i].allocator = trial->allocator;
        if (!carom_shape_make(&defs[i], &shape, NULL, &trial->error)) {
            return false;
        }
        carom_shape_release(shape);
    }
    return true;
}

static bool add_bodies(Trial *trial) {
    bool added = create(trial);
    const Shape box = test_shape((carom_ShapeDef){.kind = CAROM_BOX, .size = {3, 4}});
    for (carom_Id i = 0; added && i < 90; i++) {
        const carom_Body body = {.id = i % 2 ? 0 : 100 - i,
                                 .type = (carom_BodyType)(i % 3 == 0),
                                 .shape = box,
                                 .motion.position = {4.0 * i + 5, 50}};
        added = carom_body_add(trial->world, &body, &trial->error) != 0;
        assert_int_equal(carom_body_count(trial->world), i + added);
    }
    carom_shape_release(box);
    return added;
}

static bool parse(Trial *trial, const char *text) {
    carom_Scene scene = {.allocator = trial->allocator};
    const bool parsed = carom_scene_parse(&scene, "f", text, strlen(text), &trial->error);
    trial->world = scene.world;
    assert_int_equal(parsed, scene.world != NULL);
    return parsed;
}

static bool read_scene(Trial *trial) {
    FILE *file = must(fopen("tests/samples/v1.scene", "rb"));
    carom_Scene scene = {.allocator = trial->allocator};
    arm(trial);
    const bool read = carom_scene_read(&scene, "f", file, &trial->error);
    fclose(file);
    trial->world = scene.world;
    return read;
}

static void open_busy(Trial *trial) {
    Rig rig = rig_busy(1);
    char *text = rig_text(&rig);
    assert_true(parse(trial, text));
    test_set_options(trial->world, trial->options);
    free(text);
    rig_close(&rig);
}

static bool copy_twice(Trial *trial) {
    open_busy(trial);
    carom_World *source = trial->world;
    trial->world = NULL;
    arm(trial);
    bool copied = carom_world_copy(&trial->world, source, &trial->error);
    if (copied) {
        const size_t fail_in = trial->heap.fail_at - trial->heap.requests;
        trial->heap.fail_at = 0;
        test_step_to(source, 0.2, 0.1);
        trial->heap.fail_at = trial->heap.requests + fail_in;
        copied = carom_world_copy(&trial->world, source, &trial->error);
    }
    carom_world_destroy(source);
    return copied;
}

static bool query(Trial *trial) {
    const carom_Probe probe = {.shape.radius = 9, .position = {395, 5}};
    carom_Hits hits;
    return carom_overlap(trial->world, &probe, 120, &hits, &trial->error) &&
           carom_cast(trial->world, &probe, (Vec2){900, -500}, &hits, &trial->error);
}

static bool query_busy(Trial *trial) {
    open_busy(trial);
    arm(trial);
    carom_Aabbs boxes;
    return query(trial) && carom_world_boxes(trial->world, 0.1, &boxes, &trial->error);
}

static bool tick_busy(Trial *trial) {
    open_busy(trial);
    carom_World *world = trial->world;
    Error *error = &trial->error;
    const carom_Body ball = {.shape.radius = 3, .motion = {{300, 210}, {70, 0}, 0, 0}};
    arm(trial);
    return carom_step(world, 0.1, error) && carom_step_begin(world, 0.2, error) &&
           carom_step_until(world, (carom_Until){.time = 0.1}, error) && query(trial) &&
           carom_body_add(world, &ball, error) && carom_body_remove(world, 2, error) &&
           carom_step_until(world, (carom_Until){.time = 1}, error);
}

static bool tick_jammed(Trial *trial) {
    assert_true(parse(trial, "arena w=20 h=600\ncircle x=10 y=100 r=10 vx=5 vy=3\n"));
    arm(trial);
    return carom_step(trial->world, 1, &trial->error);
}

// Weight, a collapse and a crush, with a copy between ticks.
static bool tick_pile(Trial *trial) {
    assert_true(parse(trial,
                      "arena w=40 h=60 gy=900\nbox x=20 y=14 w=50 h=8 vy=300 mass=kinematic\n"
                      "swarm count=12 shape=mixed r=5 y=40 h=40 restitution=0.2\n"));
    arm(trial);
    carom_World *copy = NULL;
    bool ran = true;
    for (int tick = 0; tick < 8 && ran; tick++) {
        ran = carom_step(trial->world, 1.0 / 60, &trial->error) &&
              carom_world_copy(&copy, trial->world, &trial->error);
    }
    carom_world_destroy(copy);
    return ran;
}

// Large enough to be reordered in storage.
static bool tick_large(Trial *trial) {
    assert_true(parse(trial, "arena w=4000 h=4000\nswarm count=4100 r=2 speed=20\n"));
    arm(trial);
    return carom_step(trial->world, 0.1, &trial->error);
}

static bool search(Trial *trial) {
    carom_Aabb boxes[100];
    for (size_t i = 0; i < COUNT_OF(boxes); i++) {
        boxes[i] = (carom_Aabb){(float)i, 0, (float)(i + i % 7 * 4), 1};
    }
    arm(trial);
    carom_Broad *broad = carom_broad_create(trial->options.broad, &trial->allocator, &trial->error);
    const carom_SearchDef def = {.boxes = {boxes, COUNT_OF(boxes)}, .log_limit = 99};
    carom_Search found;
    const bool searched = broad && carom_broad_search(broad, &def, &found, &trial->error);
    assert_true(!broad || carom_broad_search(broad, &def, &found, NULL) || searched);
    carom_broad_destroy(broad);
    return searched;
}

TEST(making_things) {
    fail_each_in_turn(create, (carom_Options){0});
    fail_each_in_turn(make_shapes, (carom_Options){0});
    fail_each_in_turn(add_bodies, (carom_Options){0});
    fail_each_in_turn(read_scene, (carom_Options){0});
    fail_each_in_turn(copy_twice, (carom_Options){0});
}

TEST(queries_and_searches) {
    for (size_t i = 0; carom_broad_method(i); i++) {
        fail_each_in_turn(query_busy, (carom_Options){.broad = carom_broad_method(i)});
        fail_each_in_turn(search, (carom_Options){.broad = carom_broad_method(i)});
    }
}

TEST(ticks) {
    for (size_t i = 0; carom_broad_method(i / 3); i++) {
        fail_each_in_turn(tick_busy, (carom_Options){.broad = carom_broad_method(i / 3),
                                                     .resolver = (carom_Resolver)(i % 3),
                                                     .trace = i % 2 ? 127 : 0});
    }
    fail_each_in_turn(tick_jammed, (carom_Options){0});
    fail_each_in_turn(tick_pile, (carom_Options){0});
    fail_each_in_turn(tick_large, (carom_Options){0});
}

static void check_steady(const char *scene, int ticks_to_steady) {
    Trial trial = {.allocator = {heap_resize, &trial.heap}};
    assert_true(parse(&trial, scene));
    Rig rig = {.world = trial.world};
    rig_run(&rig, 60, ticks_to_steady);
    carom_World *copy = test_copy(rig.world);
    const size_t before = trial.heap.requests;
    assert_true(before > 0);
    rig_run(&rig, 60, 300);
    assert_int_equal(trial.heap.requests, before);
    carom_world_destroy(copy);
    copy = test_copy(rig.world);
    const size_t after_copy = trial.heap.requests;
    assert_true(carom_world_copy(&copy, rig.world, NULL));
    assert_int_equal(trial.heap.requests, after_copy);
    carom_world_destroy(copy);
    rig_close(&rig);
}

TEST(a_steady_tick_or_copy_allocates_nothing) {
    check_steady("arena w=1280 h=1280\nswarm count=5000 r=3 r_max=6 speed=45 speed_max=135\n", 200);
    check_steady("arena w=1280 h=1280\nbox x=640 y=100 w=600 h=10 mass=fixed\n"
                 "circle x=50 y=50 r=9 mass=fixed\n"
                 "swarm count=5000 r=3 r_max=6 speed=45 speed_max=135\n",
                 600);
}

RUN_TESTS(CASE(making_things), CASE(queries_and_searches), CASE(ticks),
          CASE(a_steady_tick_or_copy_allocates_nothing))
