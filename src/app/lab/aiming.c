#include "app/lab/aiming.h"

#include "game/game.h"
#include "view/game/aim.h"

// Real seconds.
#define FADE_IN 0.07
#define FADE_OUT 0.14
#define FADE_STRUCK 0.9
#define LONGEST_SLOW 1.1
#define REST 3.5 // from the start of one slowing to the next, however short the first

#define SLOW_SPEED 0.3

enum { NEAR_TICKS = MILLISECONDS(600) };

void aiming_free(Aiming *aiming) {
    aim_free(&aiming->aim);
    aim_line_free(&aiming->next.line);
    aim_line_free(&aiming->struck.line);
    *aiming = (Aiming){0};
}

static bool has_struck(const AimLine *line, const Game *game) {
    const Entity *body = aim_line_caroms(line) ? game_entity(game, line->legs[1].id) : NULL;
    return body && body->carom.ticks && game->ticks >= line->contact.tick;
}

// The line stays a moment, so that the player sees it come true.
static void note_strike(Aiming *aiming) {
    aim_line_copy(&aiming->struck.line, &aiming->next.line);
    aiming->struck.line.death.tick = 0;
    aiming->struck.opacity = aiming->next.opacity;
    aim_line_clear(&aiming->next.line);
    aiming->next.opacity = aiming->slow_left = 0;
}

// A line may take a few frames, and the last is shown meanwhile. A still world needs no new one.
static void foresee(Aiming *aiming, const Game *game) {
    Aim *aim = &aiming->aim;
    if (!aim->under_way) {
        const bool ticked = game->ticks != aiming->tick; // then there is no need to hash the world
        const uint64_t hash = ticked ? 0 : game_hash(game);
        if (!ticked && hash == aiming->hash) {
            return;
        }
        aiming->hash = hash;
    }
    if (aim_update(aim, game)) {
        aiming->wanted = aim->line.leg_count && !has_struck(&aim->line, game);
        if (aiming->wanted) {
            aim_line_copy(&aiming->next.line, &aim->line);
        }
    }
}

void aiming_update(Aiming *aiming, const Game *game, double seconds) {
    FadingLine *next = &aiming->next;
    if (game->ticks < aiming->tick ||
        game->sector.number != aiming->sector) { // the lines are out of date
        aiming_free(aiming);
    }
    aiming->sector = game->sector.number;
    if (aiming->wanted && has_struck(&next->line, game)) {
        note_strike(aiming);
    }
    foresee(aiming, game);
    aiming->tick = game->ticks;
    const double change = aiming->wanted ? seconds / FADE_IN : -seconds / FADE_OUT;
    next->opacity = real_clamp(next->opacity + change, 0, 1);
    aiming->struck.opacity = real_max(aiming->struck.opacity - seconds / FADE_STRUCK, 0);
    aim_line_trim(&aiming->struck.line, game->ticks);
    if (game_entity(game, next->line.legs[0].id)) { // not for a shot that is yet to be fired
        aim_line_trim(&next->line, game->ticks);
    }
}

void aiming_slow_time(Aiming *aiming, const Game *game, SlowMotion *slow, double seconds) {
    const AimLine *line = &aiming->next.line;
    const bool raised = game->ships[0].shielded && game->last_input.ships[0].shield;
    const bool near = aiming->wanted && aim_line_caroms(line) && line->legs[0].kind == KIND_SHIP &&
                      line->contact.tick < game->ticks + NEAR_TICKS;
    aiming->rest_left -= seconds;
    aiming->slow_left = raised ? aiming->slow_left - seconds : 0;
    if (raised && near && aiming->rest_left <= 0) {
        aiming->slow_left = LONGEST_SLOW;
        aiming->rest_left = REST;
    }
    if (aiming->slow_left > 0) {
        slow_motion_begin(slow, SLOW_SPEED, seconds);
    }
}

void aiming_draw(const Aiming *aiming, const Field *field, double text_scale) {
    aim_draw(field, &aiming->struck.line, aiming->struck.opacity, text_scale);
    aim_draw(field, &aiming->next.line, aiming->next.opacity, text_scale);
}
