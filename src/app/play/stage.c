#include "app/play/stage.h"

#include "app/shell/thumbs.h"

#define UPRIGHT_FROM 1.25 // height over width

static bool is_upright(const Ui *ui) {
    return ui->window.y > UPRIGHT_FROM * ui->window.x;
}

Stage stage_in(const Ui *ui, Rect room) {
    const Vec2 centre = rect_centre(room);
    const Vec2 half = {rect_size(room).y / 2, rect_size(room).x / 2};
    const bool turned = is_upright(ui);
    return (Stage){room, turned ? (Rect){vec2_sub(centre, half), vec2_add(centre, half)} : room,
                   turned};
}

Stage stage_under(const Ui *ui, double bar, bool thumbs) {
    Rect rest = ui_page(ui);
    rect_cut_top(&rest, bar);
    rect_cut_bottom(&rest,
                    thumbs && ui_on_touch(ui) && is_upright(ui) ? THUMBS_HEIGHT - STAGE_MARGIN : 0);
    return stage_in(ui, rect_grow(rest, -STAGE_MARGIN));
}

// The tools that point at bodies know nothing of a turned arena.
Stage stage_among_tools(const Workspace *workspace, const App *app) {
    const Rect world = layout_of(workspace, app).world;
    const bool turns = rect_size(world).y > rect_size(world).x && !workspace->panel &&
                       !workspace->cursor.shown && workspace_shows_one_world(workspace);
    return turns ? stage_in(app->ui, world) : (Stage){world, world, false};
}

Vec2 stage_direction(const Stage *stage, Vec2 direction) {
    return stage->turned ? vec2_perp(direction) : direction;
}

static Vec2 turn(Vec2 point, Vec2 centre) {
    return vec2_add(centre, vec2_perp(vec2_sub(point, centre)));
}

Vec2 stage_point(const Stage *stage, Vec2 point) {
    return stage->turned ? turn(point, rect_centre(stage->room)) : point;
}

static void turn_mark(DrawList *list, Mark *mark, Vec2 centre) {
    if (mark->kind == MARK_LINES || mark->kind == MARK_POLYGON) {
        for (size_t i = mark->first; i < mark->first + mark->count; i++) {
            list->points.items[i] = turn(list->points.items[i], centre);
        }
    } else if (mark->kind == MARK_DOTS) {
        for (size_t i = mark->first; i < mark->first + mark->count; i++) {
            Dot *dot = &list->dots.items[i];
            *dot = dot_at(turn((Vec2){dot->x, dot->y}, centre), dot->radius, dot->color);
        }
    } else if (mark->kind == MARK_RECT || mark->kind == MARK_CLIP) {
        const Vec2 bottom_left = {mark->at.x, mark->far_corner.y};
        const Vec2 top_right = {mark->far_corner.x, mark->at.y};
        mark->at = turn(bottom_left, centre);
        mark->far_corner = turn(top_right, centre);
    } else {
        mark->at = turn(mark->at, centre);
    }
}

void stage_place(const Stage *stage, DrawList *list, size_t first) {
    for (size_t i = first; stage->turned && i < list->marks.count; i++) {
        turn_mark(list, &list->marks.items[i], rect_centre(stage->room));
    }
}

bool stage_draw(const Stage *stage, Workspace *workspace, App *app) {
    workspace->effects.labels.turned = stage->turned;
    const bool seen = workspace_shows_one_world(workspace);
    const Layout layout = layout_of(workspace, app);
    if (seen) {
        const size_t first = app->ui->picture.marks.count;
        display_world(workspace, app, stage->window);
        stage_place(stage, &app->ui->picture, first);
        app->ui->notice.room = stage->room;
    } else {
        display_middle(workspace, app, &layout);
    }
    if (workspace_has_tools(workspace)) {
        display_panels(workspace, app, &layout);
    }
    return seen;
}
