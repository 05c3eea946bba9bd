#include "app/editor/editor.h"

#include "editor/snap.h"

#include <ctype.h>

enum { LEAST_GRID_PITCH = 7, ARENA_MARGIN = 14 }; // on the page
enum { LOWEST_ZOOM = -1, HIGHEST_ZOOM = 12 };     // doublings

Camera editor_camera(const Editor *editor) {
    const Arena arena = arena_of(editor->sketch.scene.world);
    const double margin = real_min(ARENA_MARGIN, rect_size(editor->view).y / 8);
    Camera camera = camera_frame(rect_grow(editor->view, -margin), &arena, editor->framing);
    camera.window = editor->view;
    return camera;
}

double editor_grid_step(const Editor *editor, const Camera *camera) {
    return editor->to_grid ? snap_round_step(LEAST_GRID_PITCH / camera->scale) : 0;
}

void editor_refuse(Ui *ui, const Error *error) {
    ui_notify(ui, "%c%s.", toupper((unsigned char)error->text[0]), error->text + 1);
}

void editor_zoom(Editor *editor, double doublings) {
    Framing *framing = &editor->framing;
    framing->doublings = real_clamp(framing->doublings + doublings, LOWEST_ZOOM, HIGHEST_ZOOM);
}

void editor_pan(Editor *editor, Vec2 by) {
    const Vec2 half = vec2_scale(arena_of(editor->sketch.scene.world).size, 0.5);
    editor->framing.offset =
        rect_clamp((Rect){vec2_negate(half), half}, vec2_add(editor->framing.offset, by));
}
