// Waves: each fills a sector from assets/sectors with rocks, and ends when they are broken.

#include "system/asset.h"
#include "base/record.h"
#include "game/rules.h"

enum { MOST_ROCKS = 11 };

// One line of assets/sectors/order.
typedef struct Sector {
    char file[32];
    double steel, explosives, mines, wells;
    Vec2 spawn;
} Sector;

// Assets are part of the program, and a test loads every one.
static void insist(bool loaded, const Error *error) {
    if (!loaded) {
        fprintf(stderr, "carom: a built-in sector is broken: %s\n", error->text);
        abort();
    }
}

static bool read_sector(const Record *record, Sector *sector, Error *error) {
    static const char *const required[] = {"file", "x", "y", NULL};
    static const char *const optional[] = {"steel", "explosives", "mines", "wells", NULL};
    const Range counts = {0, 12};
    const Range places = {0, SCENE_MAX_SIDE};
    *sector = (Sector){0};
    return record_check_keys(record, required, optional, error) &&
           record_string(record, "file", sector->file, sizeof sector->file, error) &&
           record_number(record, "x", places, &sector->spawn.x, error) &&
           record_number(record, "y", places, &sector->spawn.y, error) &&
           record_whole(record, "steel", counts, &sector->steel, error) &&
           record_whole(record, "explosives", counts, &sector->explosives, error) &&
           record_whole(record, "mines", counts, &sector->mines, error) &&
           record_whole(record, "wells", counts, &sector->wells, error);
}

static Text sector_asset(const char *file) {
    const Asset *asset = asset_find(text_format("sectors/%s", file).text);
    insist(asset, &(Error){"its file is not in assets/meson.build"});
    return asset->contents;
}

// Reads up to the sector at `index`, or to the end, and returns how many it read.
static int read_sectors(int index, Sector *sector) {
    RecordReader reader = {.rest = sector_asset("order")};
    int count = 0;
    while (reader.rest.length && count <= index) {
        Record record;
        Error error;
        insist(record_read(&reader, &record, &error) &&
                   (!record.name.length || read_sector(&record, sector, &error)),
               &error);
        count += record.name.length > 0;
    }
    return count;
}

int wave_sector_count(void) {
    Sector last;
    return read_sectors(INT32_MAX, &last);
}

double wave_pace(const Game *game) {
    return real_min(1 + PACE_PER_WAVE * (game->wave.number - 1), TOP_PACE);
}

static void load_scenery(Game *game, const Sector *sector) {
    Scene scene;
    Error error;
    insist(scene_parse(&scene, sector->file, sector_asset(sector->file), &error), &error);
    world_free(&game->world);
    game->world = scene.world;
    game->entities.count = 0;
    game->wave.caption = scene.caption;
    game->wave.last_scenery = scene.world.last_id;
    ARRAY_EACH (Body, body, &game->world.bodies) {
        body->groups = GROUP_SCENERY;
    }
}

static void spawn_several(Game *game, Kind kind, int count) {
    for (int i = 0; i < count; i++) {
        rock_spawn(game, kind);
    }
}

void wave_begin(Game *game, int number) {
    const int sectors = wave_sector_count();
    Sector sector = {0};
    read_sectors(sectors ? (number - 1) % sectors : 0, &sector);
    const int rocks = 2 + 2 * number < MOST_ROCKS ? 2 + 2 * number : MOST_ROCKS;
    game->wave = (Wave){.number = number, .bonus = BONUS_PER_ROCK * rocks, .spawn = sector.spawn};
    game->wave.saucer_due = (int)(FIRST_SAUCER / wave_pace(game));
    load_scenery(game, &sector);

    const Vec2 size = game->world.arena.size;
    for (int i = 0; i < sector.wells; i++) {
        const Motion motion = {.position = {size.x * (i + 0.5) / sector.wells, size.y / 2}};
        entity_spawn(
            game, KIND_WELL, 0,
            (BodyDef){.shape = shape_circle(WELL_RADIUS), .motion = motion, .mass = BODY_FIXED});
    }
    ship_launch(game, sector.spawn);
    spawn_several(game, KIND_ROCK, rocks);
    spawn_several(game, KIND_STEEL, (int)sector.steel);
    spawn_several(game, KIND_EXPLOSIVE, (int)sector.explosives);
    // Each lap of the sectors has one more mine in every one.
    spawn_several(game, KIND_MINE,
                  (int)real_min(sector.mines + (sectors ? (number - 1) / sectors : 0), 12));
}

static void send_saucer(Game *game) {
    Wave *wave = &game->wave;
    const double small_share = real_min(0.15 * (wave->number - 1), 0.8);
    saucer_spawn(game, random_chance(&game->random, small_share) ? SIZE_SMALL : SIZE_LARGE);
    wave->saucer_due += SAUCER_LIFE + (int)(FIRST_SAUCER / 2.0 / wave_pace(game));
}

void wave_update(Game *game) {
    Wave *wave = &game->wave;
    wave->ticks++;
    if (game_is_over(game)) {
        return;
    }
    if (wave->clear_ticks) {
        if (++wave->clear_ticks > WAVE_PAUSE) {
            wave_begin(game, wave->number + 1);
        }
    } else if (game_rocks_left(game) == 0) {
        wave->clear_ticks = 1;
        array_push(&game->events,
                   (GameEvent){.what = HAPPENED_WAVE_CLEAR, .point = ship_position(game)});
        strike_award(game, wave->bonus);
    } else {
        wave->bonus -= wave->bonus > 0 && wave->ticks % BONUS_STEP == 0 ? 10 : 0;
        if (wave->ticks >= wave->saucer_due) {
            send_saucer(game);
        }
    }
}
