#include "app/tables/description.h"

#include "app/tables/dead_end.h"
#include "base/trig.h"
#include "game/state/physics.h"

enum { MOST_LISTED = 60 };

static const char *noun_of(const Entity *entity) {
    static const char *const nouns[KINDS] = {
        [KIND_ROCK] = "rock",      [KIND_STEEL] = "steel ball", [KIND_EXPLOSIVE] = "explosive",
        [KIND_BALL] = "gold ball", [KIND_POCKET] = "pocket",    [KIND_BAR] = "bar",
        [KIND_CUE] = "cue ball"};
    return entity && nouns[entity->kind] ? nouns[entity->kind] : "obstacle";
}

static int count_of(const Game *game, Kind kind) {
    int count = 0;
    ARRAY_EACH (const Entity, entity, &game->entities) {
        count += entity->kind == kind && !entity->gone;
    }
    return count;
}

// Such as "2 rocks and 1 gold ball".
static Phrase goals(int rocks, int balls) {
    const Phrase rock = text_format("%d rock%s", rocks, rocks == 1 ? "" : "s");
    const Phrase ball = text_format("%d gold ball%s", balls, balls == 1 ? "" : "s");
    return rocks && balls ? text_format("%s and %s", rock.text, ball.text) : balls ? ball : rock;
}

Phrase description_of_aim(Attempt *attempt) {
    if (attempt_stroke(attempt).power == 0) {
        return (Phrase){""};
    }
    const AimLine *line = attempt_foresee(attempt);
    const Game *game = attempt_game(attempt);
    const Game *future = &attempt->aim.future;
    const int rocks = count_of(game, KIND_ROCK) - count_of(future, KIND_ROCK);
    const int balls = count_of(game, KIND_BALL) - count_of(future, KIND_BALL);
    int bounces = 0;
    for (size_t i = 0; line->leg_count && i < line->legs[0].count; i++) {
        bounces += line->points.items[line->legs[0].start + i].bounce;
    }
    const char *struck = noun_of(game_entity(game, line->legs[1].id));
    return text_format(
        "The aim line %s%sclears %s%s.",
        bounces ? text_format("bounces %d time%s, ", bounces, bounces == 1 ? "" : "s").text : "",
        aim_line_caroms(line) ? text_format("strikes a %s, ", struck).text : "",
        rocks || balls ? goals(rocks, balls).text : "nothing",
        line->death.tick ? ", and loses the cue ball in a pocket" : "");
}

static Phrase describe_standing(const Game *game) {
    if (!table_is_at_rest(game)) {
        return text_format("The balls are rolling.");
    }
    return table_is_cleared(game)
               ? text_format("The table is cleared.")
               : text_format("Left to clear: %s.",
                             goals(count_of(game, KIND_ROCK), count_of(game, KIND_BALL)).text);
}

static Phrase describe_piece(const Game *game, carom_Id id) {
    const Vec2 cue = physics_motion(game->world, table_state(game)->cue).position;
    const Vec2 way = vec2_sub(physics_motion(game->world, id).position, cue);
    const Stroke straight = stroke_round((Stroke){trig_degrees(atan2(way.y, way.x)), 1});
    return text_format("One %s at %.1f degrees, %.0f px away.", noun_of(game_entity(game, id)),
                       straight.angle, vec2_length(way));
}

static void add_line(DrawList *list, Rect *rest, TextKind kind, Phrase words) {
    const Rect line = rect_cut_top(rest, real_min(LABEL_LINE, rect_size(*rest).y));
    draw_text_block(list, kind, line, style_mono(COLOR_TEXT, ALIGN_LEFT), text_of(words.text));
}

void description_add(Attempt *attempt, DrawList *list, Rect rect) {
    const Game *game = attempt_game(attempt);
    add_line(list, &rect, TEXT_HEADING, describe_standing(game));
    if (!attempt_is_ready(attempt)) {
        return;
    }
    const carom_Id cue = table_state(game)->cue;
    const Vec2 size = arena_of(game->world).size;
    const Vec2 ball = physics_motion(game->world, cue).position;
    if (dead_end_piece(attempt)) {
        add_line(list, &rect, TEXT_PLAIN,
                 text_format("Marked: %s", describe_piece(game, dead_end_piece(attempt)).text));
    }
    add_line(list, &rect, TEXT_PLAIN, description_of_aim(attempt));
    add_line(list, &rect, TEXT_PLAIN,
             text_format("The table is %.0f by %.0f px. The cue ball is %.0f from the left and "
                         "%.0f from the top.",
                         size.x, size.y, ball.x, ball.y));
    carom_Id id = 0;
    for (int listed = 0; listed < MOST_LISTED && (id = carom_body_next(game->world, id));
         listed++) {
        add_line(list, &rect, TEXT_PLAIN, id == cue ? (Phrase){""} : describe_piece(game, id));
    }
}
