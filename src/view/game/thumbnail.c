#include "view/game/thumbnail.h"

#include "view/game/pieces.h"
#include "view/game/sprites.h"
#include "view/kit/palette.h"

static void draw_flat(const Field *field, const carom_Sample *body, const Mover *mover,
                      const void *context) {
    (void)context;
    const Entity *entity = game_entity(field->session->sim.game, body->id);
    const Color color = sprites_color(entity ? entity->kind : KIND_SCENERY, 0);
    const bool hollow = !entity || entity->kind == KIND_POCKET;
    field_shape(field, mover, (Pen){color, 1, 0},
                hollow ? color_mix(COLOR_SPACE, color, entity ? 0 : 0.35) : color);
}

void thumbnail_draw(DrawList *list, Rect window, Rect clip, Game *game) {
    const Session still = {.sim = {.world = game->world, .game = game}};
    const Field field = field_frame(list, &still, window, (Framing){0});
    const Rect cloth = camera_rect(&field.camera, arena_rect(&field.arena));
    draw_rect(list, cloth, COLOR_CLOTH);
    draw_frame(list, cloth,
               (Pen){field.arena.edges == CAROM_WALLS ? COLOR_WALL : COLOR_RULE, 1, 0});
    draw_clip(list, rect_intersection(cloth, clip));
    field_each(&field, SIZE_MAX, draw_flat, NULL);
    draw_clip(list, clip);
}
