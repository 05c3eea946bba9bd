// A user's hands in the editor. Points are in the world.
#pragma once

#include "app/driver.h"
#include "app/editor/panels.h"

static inline Editor *editor_of(Shell *app) {
    assert_ptr_equal(app->layers[0].screen, app_screens[SCREEN_EDITOR]);
    return app->layers[0].state;
}

static inline Draft *draft_of(Shell *app) {
    return &editor_of(app)->draft;
}

static inline carom_World *world_of(Shell *app) {
    return draft_of(app)->scene.world;
}

static inline carom_Body leader_of(Shell *app) {
    return draft_body(draft_of(app), draft_leader(draft_of(app)));
}

static inline Shell *start_editor(const char *folder) {
    Shell *app = start(folder);
    go(app, SCREEN_SCENES);
    choose(app, "New scene");
    return app;
}

static inline Camera camera_of(Shell *app) {
    return panels_layout(editor_of(app), &app->ui).camera;
}

static inline void point_at(Shell *app, InputKind kind, Vec2 point) {
    const Camera camera = camera_of(app);
    touch(app, kind, 0, camera_point(&camera, point));
}

static inline void drag_in_arena(Shell *app, Vec2 from, Vec2 to) {
    point_at(app, INPUT_CLICK, from);
    point_at(app, INPUT_POINT, vec2_lerp(from, to, 0.5));
    point_at(app, INPUT_UNCLICK, to);
}

static inline void click_in_arena(Shell *app, Vec2 point) {
    drag_in_arena(app, point, point);
}

static inline void control(Shell *app, Button key) {
    shell_input(app, &(Input){.kind = INPUT_PRESS, .button = key, .modifier = KEY_LEFT_CTRL});
}

// Clicks this far to the right of the last text that reads so.
static inline void click_by(Shell *app, const char *words, double right) {
    shell_draw(app);
    Vec2 at = {-1, -1};
    ARRAY_EACH (const Mark, mark, &app->ui.picture.marks) {
        const bool reads =
            mark->kind == MARK_TEXT && text_is(draw_mark_text(&app->ui.picture, mark), words);
        at = reads ? (Vec2){mark->at.x + right, mark->at.y} : at;
    }
    assert_true(at.x >= 0);
    touch(app, INPUT_CLICK, 0, at);
    touch(app, INPUT_UNCLICK, 0, at);
}

static inline void click_on(Shell *app, const char *words) {
    click_by(app, words, 0);
}

// Clicks the value beside a property's name, which steps a choice and asks for a number.
static inline void click_value(Shell *app, const char *name) {
    click_by(app, name, 160);
}

static inline void enter_text(Shell *app, const char *text) {
    type(app, text);
    tap(app, KEY_ENTER);
}

static inline void save_as(Shell *app, const char *name) {
    click_on(app, "Save");
    enter_text(app, name);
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
