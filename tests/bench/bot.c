#include "bench/bot.h"

enum { WANDER_TICKS = MILLISECONDS(600), GLANCE_TICKS = 6, CHOOSING_TICKS = SECONDS(3) };

static double wander(Bot *bot, uint64_t tick) {
    if (tick % WANDER_TICKS == 0) {
        bot->error_from = bot->error_to;
        bot->error_to = random_between(&bot->random, -BOT_ERROR, BOT_ERROR);
    }
    // It settles in the first quarter of the time, so the whole range is felt.
    const double share = real_min(4.0 * (double)(tick % WANDER_TICKS) / WANDER_TICKS, 1);
    return bot->error_from + (bot->error_to - bot->error_from) * share;
}

// A long gold line is easily spoilt by a late or crooked shot, so the bot waits for a short one.
enum { LONGEST_CAROM = MILLISECONDS(600) };

static bool shows_a_near_hit(const AimLine *line) {
    return line->victim.tick && line->victim.tick < line->contact.tick + LONGEST_CAROM;
}

// The line is seen as late as all else. It is read only now and then, to save time.
static bool read_line(Bot *bot, const Game *game, ShipInput input, bool aiming) {
    const size_t slot = game->ticks % BOT_LAG;
    const bool showed_hit = bot->line_hits[slot];
    bot->line_hits[slot] = aiming && bot->line_hits[(slot + BOT_LAG - 1) % BOT_LAG];
    if (aiming && game->ticks % GLANCE_TICKS == 0) {
        if (input.fire) {
            aim_shot(&bot->aim, game, (GameInput){0});
        }
        bot->line_hits[slot] = input.fire && shows_a_near_hit(&bot->aim.line);
    }
    return showed_hit;
}

static ShipInput fly(Bot *bot, const Game *game, const SightList *seen, double error) {
    Pilot pilot = pilot_make(game, game->ships, seen, BOT_LAG * GAME_TICK, error);
    bool aiming;
    ShipInput input = autopilot_decide(&pilot, bot->style.style, &aiming);
    array_free(&pilot.sights);
    if (bot->style.style == STYLE_AIM_LINE && !read_line(bot, game, input, aiming) && aiming) {
        input.fire = false;
    }
    if (bot->style.spins && !game->sector.racked) {
        input = (ShipInput){.turn = 127, .fire = true, .shield = input.shield};
    }
    return input;
}

static uint8_t choose(Bot *bot) {
    return (uint8_t)(1 + (bot->build == BUILDS ? random_below(&bot->random, BUILDS) : bot->build));
}

GameInput bot_input(Bot *bot, const Game *game) {
    SightList *seen = &bot->seen[game->ticks % BOT_LAG];
    const double error = wander(bot, game->ticks);
    GameInput input = {0};
    if (game_is_waiting(game)) {
        input.choice = run_state(game)->waited >= CHOOSING_TICKS ? choose(bot) : 0;
    } else if (game->ships[0].id) {
        input.ships[0] = fly(bot, game, seen, error);
    }
    pilot_look(game, seen);
    return input;
}

void bot_free(Bot *bot) {
    for (int i = 0; i < BOT_LAG; i++) {
        array_free(&bot->seen[i]);
    }
    aim_free(&bot->aim);
}
