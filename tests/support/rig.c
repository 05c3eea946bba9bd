#include "support/rig.h"

static Rig rig_parse(const char *text) {
    carom_Scene scene = {0};
    Error error;
    if (!carom_scene_parse(&scene, "test", text, strlen(text), &error)) {
        fail_msg("%s", error.text);
    }
    return (Rig){.world = scene.world, .caption = scene.caption, .first_impact = NAN};
}

Rig rig_open(const char *format, ...) {
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    assert_in_range(vsnprintf(text, sizeof text, format, arguments), 0, sizeof text - 1);
    va_end(arguments);
    return rig_parse(text);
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
    char *text = NULL;
    size_t length = 0;
    FILE *file = must(open_memstream(&text, &length));
    const carom_Scene scene = {.world = rig->world, .caption = rig->caption};
    assert_true(carom_scene_write(&scene, file, NULL));
    fclose(file);
    return text;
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
