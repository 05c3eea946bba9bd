#include "game/modes/storm/storm.h"

#include "game/modes/storm/lightning.h"
#include "game/modes/storm/sea.h"
#include "game/rules/rock.h"
#include "game/rules/saucer.h"
#include "game/rules/ship.h"
#include "game/rules/strike.h"
#include "game/state/entity.h"
#include "game/state/ledger.h"

enum {
    WIDTH = 1280,
    HEIGHT = 680,
    SPELL_TICKS = SECONDS(30),
    SUPPLY_GAP = MILLISECONDS(400),
    STEEL_BALLS = 5,
    WRECK_SHARE = 10, // a wreck costs one part in so many
};

// Thirty seconds of weather. Each counts as a sector, so things also move faster in each.
typedef struct Spell {
    carom_Caption caption;
    int sea_speed;
    int rocks, explosives, mines; // that are kept in play; rocks count by their small pieces
    int lightning_gap;
    bool saucer;
} Spell;

// clang-format off
static const Spell spells[] = {
    {{.title = "Calm", .text = "Pebbles do no harm. A wreck costs a tenth of your score."},
     28, 20, 2, 0, 0, false},
    {{.title = "Breeze", .text = "Ram rocks, or shoot steel at them: caroms score most."},
     29, 24, 2, 0, 0, false},
    {{.title = "Squall", .text = "Lightning! Leave the ring, or catch it on your shield."},
     30, 28, 3, 0, SECONDS(6), false},
    {{.title = "Gale", .text = "Mines are adrift."},
     31, 32, 3, 1, SECONDS(5), true},
    {{.title = "Tempest", .text = "One minute to go."},
     32, 36, 3, 2, SECONDS(3), false},
    {{.title = "Hurricane", .text = "Thirty seconds. Break everything."},
     34, 40, 4, 2, SECONDS(1), true},
};
// clang-format on

enum { STORM_TICKS = COUNT_OF(spells) * SPELL_TICKS };

static const Spell *spell_of(const Game *game) {
    return &spells[game->sector.number - 1];
}

static void begin_spell(Game *game, int number) {
    game->sector = (Sector){
        .number = number, .caption = spells[number - 1].caption, .spawn = game->sector.spawn};
    if (spell_of(game)->saucer) {
        saucer_spawn(game, SIZE_LARGE);
    }
}

// Adds one if there are too few, and returns whether it did.
static bool top_up(Game *game, Kind kind, int wanted) {
    static const int pieces[] = {[SIZE_SMALL] = 1, [SIZE_MEDIUM] = 2, [SIZE_LARGE] = 4};
    ARRAY_EACH (const Entity, entity, &game->entities) {
        if (entity->kind == kind) {
            wanted -= kind == KIND_ROCK ? pieces[entity->variant] : 1;
        }
    }
    return wanted > 0 && rock_call_in(game, kind);
}

static bool supply(Game *game) {
    const Spell *spell = spell_of(game);
    return top_up(game, KIND_STEEL, STEEL_BALLS) || top_up(game, KIND_MINE, spell->mines) ||
           top_up(game, KIND_ROCK, spell->rocks) || top_up(game, KIND_EXPLOSIVE, spell->explosives);
}

static void begin(Game *game) {
    sea_begin(game, (Vec2){WIDTH, HEIGHT}, spells[0].sea_speed);
    entity_compact(game);
    game->lives = game->setup.players;
    game->prompts_learnt = ~0U;
    game->sector.spawn = (Vec2){WIDTH / 2.0, HEIGHT / 2.0};
    begin_spell(game, 1);
    ship_launch_all(game);
    while (supply(game)) {
    }
    sea_update(game, spells[0].sea_speed);
}

static bool is_over(const Game *game) {
    return game->ticks >= STORM_TICKS;
}

static void worsen(Game *game) {
    // New things keep clear of these places, and a new ship starts from its own.
    SHIPS_EACH (Ship, ship, game) {
        ship->spawn = ship_position(game, ship);
    }
    if (game->sector.ticks == SPELL_TICKS) {
        begin_spell(game, game->sector.number + 1);
    }
    if (game->ticks % SUPPLY_GAP == 0) {
        supply(game);
    }
    lightning_update(game, spell_of(game)->lightning_gap);
}

static void update(Game *game, GameInput input) {
    (void)input;
    game->sector.ticks++;
    if (is_over(game)) {
        fleet_protect(game); // the result stands
    } else {
        worsen(game);
    }
    sea_update(game, spell_of(game)->sea_speed);
}

static void make_waves(Game *game, const GameEvent *event) {
    static const struct {
        int reach, speed;
    } splashes[HAPPENINGS] = {[HAPPENED_BLAST] = {75, 620},
                              [HAPPENED_SHOCKWAVE] = {100, 620},
                              [HAPPENED_DEATH] = {60, 560},
                              [HAPPENED_SCORE] = {20, 160},
                              [HAPPENED_WARP] = {60, 90}};
    if (splashes[event->what].reach) {
        sea_splash(game, event->point, splashes[event->what].reach, splashes[event->what].speed);
    }
}

static void react(Game *game, const GameEvent *event) {
    make_waves(game, event);
    if (event->what == HAPPENED_DEATH) {
        Ship *ship = &game->ships[event->player];
        game->lives = game->setup.players;
        game->death.cost = is_over(game) ? 0 : ship->score / WRECK_SHARE;
        game->score -= game->death.cost;
        ship->score -= game->death.cost;
    }
}

static void impact(Game *game, const carom_Impact *impact) {
    if (!sea_has_pebble(game, impact->a) && !sea_has_pebble(game, impact->b)) {
        strike_resolve(game, impact);
    }
}

static Mood mood(const Game *game) {
    const float sparkle = ledger_sparkle(game);
    return is_over(game) ? (Mood){THEME_RUN, 0.2F * sparkle, sparkle}
                         : (Mood){THEME_STORM, (float)game->ticks / STORM_TICKS, sparkle};
}

static carom_World *leave_out_pebbles(Game *copy, const Game *game) {
    storm_state(copy)->pebbles = 0;
    return sea_drained(game);
}

const Mode storm_mode = {.name = "storm",
                         .title = "Storm",
                         .daily = true,
                         .ticks = STORM_TICKS,
                         .state_size = sizeof(Storm),
                         .history_bytes = (size_t)64 << 20U, // so that a phone can play one
                         .begin = begin,
                         .update = update,
                         .react = react,
                         .impact = impact,
                         .is_over = is_over,
                         .mood = mood,
                         .simplify = leave_out_pebbles};
