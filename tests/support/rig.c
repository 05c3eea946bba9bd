#include "support/rig.h"

#include "system/memory_stream.h"

static Rig rig_parse(const char *text) {
    carom_Scene scene = {0};
    Error error;
    if (!carom_scene_parse(&scene, "test", text, strlen(text), &error)) {
        fail_msg("%s", error.text);
    }
    return (Rig){.world = scene.world, .caption = scene.caption, .first_impact = NAN};
}

Rig rig_open(const char *format, ...) {
    char text[32 * 1024];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(text, sizeof text, format, arguments), 0, sizeof text - 1);
    va_end(arguments);
    return rig_parse(text);
}

Rig rig_busy(int seed) {
    return rig_open(
        "arena w=400 h=300 edges=%s version=2\n"
        "swarm count=24 shape=mixed r=6 r_max=16 speed=60 speed_max=400 spin=300 y=60 h=120 "
        "seed=%d\n"
        "swarm count=8 r=4 r_max=9 speed=200 y=135 h=30 groups=1 ignores=1 seed=%d\n"
        "circle x=30 y=170 r=3 vx=300 vy=-200 response=vanish groups=0\n"
        "box x=90 y=175 w=20 h=10 vx=-40 vy=150 response=stop inertia=fixed\n"
        "box x=200 y=190 w=70 h=6 angle=25 mass=fixed ignores=0\n"
        "circle x=395 y=190 r=20 mass=fixed groups=2\n"
        "tiles size=20 y=270\n"
        "row tiles=X..X....X..X.......X\nrow tiles=X..XX..XX..X...S...X\n"
        "row tiles=XXXXXXXXXXXX....XXXX\n",
        seed % 2 ? "wrap" : "walls", seed, seed + 100);
}

void rig_run(Rig *rig, double hz, int steps) {
    for (int i = 0; i < steps; i++) {
        Error error;
        if (!carom_step(rig->world, 1 / hz, &error)) {
            fail_msg("%s", error.text);
        }
        const carom_Impacts impacts = carom_impacts(rig->world);
        if (!rig->impacts && impacts.count) {
            rig->first_impact = rig->time + impacts.items[0].time;
        }
        rig->time += 1 / hz;
        rig->impacts += impacts.count;
        rig->jams += carom_world_stats(rig->world).jams;
    }
}

void rig_close(Rig *rig) {
    carom_world_destroy(rig->world);
    rig->world = NULL;
}

char *rig_text(const Rig *rig) {
    MemoryStream memory;
    assert_true(memory_stream_open(&memory));
    const carom_Scene scene = {.world = rig->world, .caption = rig->caption};
    assert_true(carom_scene_write(&scene, memory.stream, NULL));
    return must(memory_stream_close(&memory));
}

Rig rig_reloaded(const Rig *rig) {
    char *text = rig_text(rig);
    const Rig copy = rig_parse(text);
    free(text);
    assert_same_bodies(rig->world, copy.world);
    return copy;
}

Motion rig_motion(const Rig *rig, carom_Id id) {
    return test_body(rig->world, id).motion;
}

void rig_set_motion(Rig *rig, carom_Id id, Motion motion) {
    carom_Body body = test_body(rig->world, id);
    body.motion = motion;
    test_set(rig->world, body);
}
