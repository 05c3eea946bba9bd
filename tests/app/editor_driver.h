// A user's hands in the editor. Points are in the world.
#pragma once

#include "app/driver.h"
#include "app/editor/panels.h"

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
    return panels_layout(editor_of(shell), &shell->app).camera;
}

static inline void point_at(Shell *shell, InputKind kind, Vec2 point) {
    const Camera camera = camera_of(shell);
    touch(shell, kind, 0, camera_point(&camera, point));
}

static inline void drag_in_arena(Shell *shell, Vec2 from, Vec2 to) {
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

// Clicks this far to the right of the last text that reads so.
static inline void click_by(Shell *shell, const char *words, double right) {
    shell_draw(shell);
    Vec2 at = {-1, -1};
    ARRAY_EACH (const Mark, mark, &shell->ui.picture.marks) {
        const bool reads =
            mark->kind == MARK_TEXT && text_is(draw_mark_text(&shell->ui.picture, mark), words);
        at = reads ? (Vec2){mark->at.x + right, mark->at.y} : at;
    }
    assert_true(at.x >= 0);
    touch(shell, INPUT_CLICK, 0, at);
    touch(shell, INPUT_UNCLICK, 0, at);
}

static inline void click_on(Shell *shell, const char *words) {
    click_by(shell, words, 0);
}

// Clicks the value beside a property's name, which steps a choice and asks for a number.
static inline void click_value(Shell *shell, const char *name) {
    click_by(shell, name, 160);
}

static inline void enter_text(Shell *shell, const char *text) {
    type(shell, text);
    tap(shell, KEY_ENTER);
}

static inline void save_as(Shell *shell, const char *name) {
    click_on(shell, "Save");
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
