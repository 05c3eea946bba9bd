#include "view/game/poster.h"

#include "game/modes/storm/sea.h"
#include "render/label.h"
#include "render/layout.h"
#include "view/game/backdrop.h"
#include "view/game/eight_ball.h"
#include "view/game/pieces.h"
#include "view/game/scenery.h"
#include "view/game/sprites.h"
#include "view/game/trails.h"
#include "view/game/weather.h"
#include "view/kit/palette.h"
#include "view/kit/star.h"

enum { BORDER = 24, FOOT = 122, GAP = 26, SCORE_SIZE = 76, LOGO_HEIGHT = 34, MOST_STARS = 3 };
enum { WALL_GLOW = 7 };
enum { SPAN_MARGIN = 90 }; // px of the world

#define MOST_DOUBLINGS 0.8

static bool has_trail(const Exposure *exposure, carom_Id id) {
    ARRAY_EACH (const Trail, trail, &exposure->trails) {
        if (trail->id == id) {
            return true;
        }
    }
    return false;
}

// The still is of a later instant than most links, so a body in it may lie across one.
static bool is_in_the_way(const Exposure *exposure, const Mover *mover) {
    ARRAY_EACH (const LinkMark, link, &exposure->links) {
        if (vec2_distance(link->body.motion.position, mover->motion.position) <
            link->body.shape.radius + mover->shape.radius) {
            return true;
        }
    }
    return false;
}

// Scenery looks as it does in the game. Whatever else took no part is only a shadow.
static void draw_bystander(const Field *field, const carom_Sample *body, const Mover *mover,
                           const void *exposure) {
    const Game *game = field->session->sim.game;
    const Entity *entity = game_entity(game, body->id);
    const Kind kind = entity ? entity->kind : KIND_SCENERY;
    if (sea_has_pebble(game, body->id) || has_trail(exposure, body->id) || kind == KIND_SHIP ||
        kind == KIND_SHOT || kind == KIND_SAUCER_SHOT || kind == KIND_PICKUP) {
        return;
    }
    const Color color = sprites_color(kind, 0);
    if (!entity) {
        scenery_draw(field, mover);
    } else if (kind == KIND_POCKET || kind == KIND_BAR) {
        pieces_draw(field, entity, mover, color);
    } else if (kind == KIND_BOSS) {
        eight_ball_draw(field, entity, mover);
    } else if (kind == KIND_WELL) {
        field_shape(field, mover, (Pen){color, 2, 30}, COLOR_OPAQUE);
    } else if (!is_in_the_way(exposure, mover)) {
        field_shape(field, mover, (Pen){color_fade(color, 0.42), 1.2, 0}, color_fade(color, 0.05));
    }
}

static void draw_arena(DrawList *list, Exposure *exposure, Rect room) {
    const Session still = {.sim = {.world = exposure->still.world, .game = &exposure->still}};
    const Arena arena = arena_of(still.sim.world);
    const bool table = exposure_is_of_table(exposure);
    const Framing framing = table ? (Framing){0}
                                  : camera_close_up(rect_grow(trails_span(exposure), SPAN_MARGIN),
                                                    arena.size, rect_size(room), MOST_DOUBLINGS);
    const Field field = field_frame(list, &still, room, framing);
    const Rect walls = camera_rect(&field.camera, arena_rect(&arena));
    const Rect seen = rect_intersection(walls, room);
    if (table) {
        draw_rect(list, seen, COLOR_CLOTH);
    } else {
        backdrop_draw(&field);
    }
    draw_clip(list, seen);
    weather_draw_sea(&field);
    draw_rect(list, seen, color_fade(COLOR_SPACE, game_is_storm(&exposure->still) ? 0.35 : 0));
    field_each(&field, SIZE_MAX, draw_bystander, exposure);
    draw_rect(list, seen, color_fade(COLOR_SPACE, table ? 0 : 0.25));
    trails_draw(&field, exposure);
    draw_clip(list, rect_grow(seen, WALL_GLOW));
    draw_frame(list, seen, (Pen){COLOR_RULE, 1.5, 0});
    if (arena.edges == CAROM_WALLS) {
        draw_frame(list, walls, (Pen){field_wall_color(&field), 2, WALL_GLOW});
    }
    draw_clip(list, draw_page(list));
}

static void draw_score(DrawList *list, Rect *rest, double size, Color color, const char *text) {
    const TextStyle style = style_title(size, color, ALIGN_LEFT);
    const double width = real_min(label_width(style, text), 0.42 * rect_size(*rest).x);
    draw_label(list, rect_cut_left(rest, width), style, text);
    rect_cut_left(rest, GAP);
}

static void draw_words(DrawList *list, const PosterWords *words, Rect rest) {
    const Rect logo = rect_cut_right(&rest, 5.8 * LOGO_HEIGHT);
    sprites_logo(list, rect_centre(logo), LOGO_HEIGHT);
    rect_cut_right(&rest, GAP);
    if (words->stars) {
        const Rect stars = rect_cut_left(&rest, 190);
        star_row(list, rect_at(stars.min.x, rect_centre(stars).y - 29, 190, 58), MOST_STARS,
                 words->stars);
        rect_cut_left(&rest, GAP / 2.0);
    }
    if (words->rival.text[0]) {
        draw_score(list, &rest, 0.8 * SCORE_SIZE, player_color(0), words->score.text);
        draw_score(list, &rest, 0.8 * SCORE_SIZE, player_color(1), words->rival.text);
    } else {
        draw_score(list, &rest, SCORE_SIZE, COLOR_LIVE, words->score.text);
    }
    rest = rect_at(rest.min.x, rect_centre(rest).y - 44, rect_size(rest).x, 88);
    draw_label(list, rect_cut_top(&rest, 36), style_title(28, COLOR_TEXT, ALIGN_LEFT),
               words->title.text);
    draw_label(list, rect_cut_top(&rest, 26), style_title(20, COLOR_LIVE, ALIGN_LEFT),
               words->working.text);
    draw_label(list, rest, style_title(18, COLOR_QUIET, ALIGN_LEFT), words->origin.text);
}

void poster_draw(DrawList *list, Exposure *exposure, const PosterWords *words) {
    draw_begin(list, (Vec2){POSTER_WIDTH, POSTER_HEIGHT}, COLOR_SPACE);
    Rect rest = rect_grow(draw_page(list), -BORDER);
    rest.max.y += BORDER;
    const Rect foot = rect_cut_bottom(&rest, FOOT);
    draw_arena(list, exposure, rest);
    draw_words(list, words, rect_grow(foot, -8));
}
