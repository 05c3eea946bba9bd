// A user's hands in the editor. Points are in the world.
#pragma once

#include "app/driver.h"
#include "app/editor/editor.h"

static inline Editor *editor_of(Shell *shell) {
    assert_ptr_equal(shell->layers[0].screen, app_screens[SCREEN_EDITOR]);
    return shell->layers[0].state;
}

static inline Sketch *sketch_of(Shell *shell) {
    return &editor_of(shell)->sketch;
}

static inline carom_World *world_of(Shell *shell) {
    return sketch_of(shell)->scene.world;
}

static inline carom_Body leader_of(Shell *shell) {
    return sketch_body(sketch_of(shell), sketch_leader(sketch_of(shell)));
}

static inline Shell *start_editor(const char *folder) {
    Shell *shell = start(folder);
    go(shell, SCREEN_SCENES);
    choose(shell, "New scene");
    return shell;
}

static inline Camera camera_of(Shell *shell) {
    shell_draw(shell);
    return editor_camera(editor_of(shell));
}

static inline void point_at(Shell *shell, InputKind kind, Vec2 point) {
    const Camera camera = camera_of(shell);
    touch(shell, kind, 0, camera_point(&camera, point));
}

static inline void drag_in_arena(Shell *shell, Vec2 from, Vec2 to) {
    look(shell);
    point_at(shell, INPUT_CLICK, from);
    point_at(shell, INPUT_POINT, vec2_lerp(from, to, 0.5));
    point_at(shell, INPUT_UNCLICK, to);
}

static inline void click_in_arena(Shell *shell, Vec2 point) {
    drag_in_arena(shell, point, point);
}

static inline void control(Shell *shell, Button key) {
    shell_input(shell, &(Input){.kind = INPUT_PRESS, .button = key, .modifier = KEY_LEFT_CTRL});
}

static inline void enter_text(Shell *shell, const char *text) {
    type(shell, text);
    tap(shell, KEY_ENTER);
}

static inline void save_as(Shell *shell, const char *name) {
    press(shell, "Save");
    enter_text(shell, name);
}

// Every field of the scene but its caption.
static inline uint64_t fingerprint(carom_World *world) {
    char *text = NULL;
    size_t length = 0;
    FILE *stream = must(open_memstream(&text, &length));
    assert_true(carom_scene_write(&(carom_Scene){.world = world}, stream, NULL));
    fclose(stream);
    uint64_t hash = 0;
    for (size_t i = 0; i < length; i++) {
        hash = 1099511628211U * hash + (unsigned char)text[i];
    }
    free(text);
    return hash;
}
