#include "app/lab/aiming.h"

#include "game/game.h"
#include "game/rules/fleet.h"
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
    for (PlayerAim *own = aiming->players; own < aiming->players + MOST_PLAYERS; own++) {
        aim_free(&own->aim);
        aim_line_free(&own->next.line);
        aim_line_free(&own->struck.line);
    }
    *aiming = (Aiming){0};
}

static bool has_struck(const AimLine *line, const Game *game) {
    const Entity *body = aim_line_caroms(line) ? game_entity(game, line->legs[1].id) : NULL;
    return body && body->carom.ticks && game->ticks >= line->contact.tick;
}

// The line stays a moment, so that the player sees it come true.
static void note_strike(PlayerAim *own) {
    aim_line_copy(&own->struck.line, &own->next.line);
    own->struck.line.death.tick = 0;
    own->struck.opacity = own->next.opacity;
    aim_line_clear(&own->next.line);
    own->next.opacity = 0;
}

// A line may take a few frames, and the last is shown meanwhile. A still world needs no new one.
static void foresee(PlayerAim *own, const Game *game, bool ticked) {
    Aim *aim = &own->aim;
    if (!aim->under_way) {
        const uint64_t hash = ticked ? 0 : game_hash(game); // a tick needs no hash to show a change
        if (!ticked && hash == own->hash) {
            return;
        }
        own->hash = hash;
    }
    if (aim_update(aim, game)) {
        own->wanted = aim->line.leg_count && !has_struck(&aim->line, game);
        if (own->wanted) {
            aim_line_copy(&own->next.line, &aim->line);
        }
    }
}

static void fade(PlayerAim *own, const Game *game, double seconds) {
    FadingLine *next = &own->next;
    const double change = own->wanted ? seconds / FADE_IN : -seconds / FADE_OUT;
    next->opacity = real_clamp(next->opacity + change, 0, 1);
    own->struck.opacity = real_max(own->struck.opacity - seconds / FADE_STRUCK, 0);
    aim_line_trim(&own->struck.line, game->ticks);
    if (game_entity(game, next->line.legs[0].id)) { // not for a shot that is yet to be fired
        aim_line_trim(&next->line, game->ticks);
    }
}

void aiming_update(Aiming *aiming, const Game *game, double seconds) {
    if (game->ticks < aiming->tick ||
        game->sector.number != aiming->sector) { // the lines are out of date
        aiming_free(aiming);
    }
    aiming->sector = game->sector.number;
    for (int player = 0; player < game->setup.players; player++) {
        PlayerAim *own = &aiming->players[player];
        own->aim.player = player;
        if (own->wanted && has_struck(&own->next.line, game)) {
            note_strike(own);
            aiming->slow_left = 0;
        }
        foresee(own, game, game->ticks != aiming->tick);
        fade(own, game, seconds);
    }
    aiming->tick = game->ticks;
}

void aiming_slow_time(Aiming *aiming, const Game *game, SlowMotion *slow, double seconds) {
    const Ship *ship = fleet_nearest(game, game->sector.spawn);
    const PlayerAim *own = &aiming->players[ship->player];
    const AimLine *line = &own->next.line;
    const bool raised =
        fleet_flying(game) == 1 && ship->shielded && game_last_input(game, ship).shield;
    const bool near = own->wanted && aim_line_caroms(line) && line->legs[0].kind == KIND_SHIP &&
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
    for (const PlayerAim *own = aiming->players; own < aiming->players + MOST_PLAYERS; own++) {
        aim_draw(field, &own->struck.line, own->struck.opacity, text_scale);
        aim_draw(field, &own->next.line, own->next.opacity, text_scale);
    }
}
