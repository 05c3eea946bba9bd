#include "app/editor/editor.h"

#include "editor/snap.h"

#include <ctype.h>

enum { LEAST_GRID_PITCH = 7 };                // on the page
enum { LOWEST_ZOOM = -1, HIGHEST_ZOOM = 12 }; // doublings

double editor_grid_step(const Editor *editor, const Camera *camera) {
    return editor->to_grid ? snap_round_step(LEAST_GRID_PITCH / camera->scale) : 0;
}

void editor_refuse(App *app, const Error *error) {
    ui_notify(app->ui, "%c%s.", toupper((unsigned char)error->text[0]), error->text + 1);
}

void editor_zoom(Editor *editor, double doublings) {
    Framing *framing = &editor->framing;
    framing->doublings = real_clamp(framing->doublings + doublings, LOWEST_ZOOM, HIGHEST_ZOOM);
}

void editor_pan(Editor *editor, Vec2 by) {
    const Vec2 half = vec2_scale(arena_of(editor->draft.scene.world).size, 0.5);
    editor->framing.offset =
        rect_clamp((Rect){vec2_negate(half), half}, vec2_add(editor->framing.offset, by));
}
