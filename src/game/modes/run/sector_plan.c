#include "game/modes/run/sector_plan.h"

#include "base/record.h"
#include "system/asset.h"

#include <stdlib.h>

// Assets are part of the program, and a test loads every one.
static void insist(bool loaded, const Error *error) {
    if (!loaded) {
        fprintf(stderr, "carom: a built-in sector is broken: %s\n", error->text);
        abort();
    }
}

static bool read_color(const Record *record, const char *key, uint32_t *color, Error *error) {
    char digits[8] = "";
    const bool read = record_string(record, key, digits, sizeof digits, error);
    *color = (uint32_t)strtoul(digits, NULL, 16);
    return read;
}

static bool read_dust(const Record *record, DustStyle *dust, Error *error) {
    const Range speeds = {-100, 100};
    *dust = (DustStyle){.grains = 3200, .swirl = 9};
    return record_whole(record, "dust", (Range){0, 4000}, &dust->grains, error) &&
           read_color(record, "dust_color", &dust->color, error) &&
           record_number(record, "swirl", speeds, &dust->swirl, error) &&
           record_number(record, "drift_x", speeds, &dust->drift.x, error) &&
           record_number(record, "drift_y", speeds, &dust->drift.y, error);
}

static bool read_style(const Record *record, SectorStyle *style, Error *error) {
    // In the order of Backdrop, and of Theme from THEME_RUN on.
    static const char *const backdrops[BACKDROPS + 1] = {"none", "baize",   "planet",   "rose",
                                                         "rays", "hills",   "curtain",  "circuit",
                                                         "iris", "furnace", "harlequin"};
    static const char *const themes[] = {"lounge",  "drift", "chant", "arcade", "reel", "cascade",
                                         "machine", "abyss", "anvil", "boss",   NULL};
    int backdrop = 0;
    int theme = 0;
    const bool read = record_choice(record, "backdrop", backdrops, &backdrop, error) &&
                      record_choice(record, "music", themes, &theme, error);
    *style = (SectorStyle){.backdrop = (Backdrop)backdrop, .music = (Theme)(THEME_RUN + theme)};
    return read && read_color(record, "ground", &style->ground, error) &&
           read_color(record, "wall", &style->wall, error);
}

static bool read_sector(const Record *record, SectorPlan *sector, Error *error) {
    static const char *const required[] = {"file",  "x",      "y",    "rocks",      "backdrop",
                                           "music", "ground", "wall", "dust_color", NULL};
    static const char *const optional[] = {"steel", "explosives", "mines",   "wells",
                                           "boss",  "kick",       "gravity", "dust",
                                           "swirl", "drift_x",    "drift_y", NULL};
    const Range counts = {0, 12};
    const Range places = {0, INFINITY};
    *sector = (SectorPlan){0};
    return record_check_keys(record, required, optional, error) &&
           record_string(record, "file", sector->file, sizeof sector->file, error) &&
           record_number(record, "x", places, &sector->spawn.x, error) &&
           record_number(record, "y", places, &sector->spawn.y, error) &&
           record_whole(record, "rocks", (Range){0, 30}, &sector->rocks, error) &&
           record_whole(record, "boss", (Range){0, 1}, &sector->boss, error) &&
           record_whole(record, "steel", counts, &sector->steel, error) &&
           record_whole(record, "explosives", counts, &sector->explosives, error) &&
           record_whole(record, "mines", counts, &sector->mines, error) &&
           record_whole(record, "wells", counts, &sector->wells, error) &&
           record_number(record, "kick", (Range){0, 1000}, &sector->kick, error) &&
           record_number(record, "gravity", (Range){0, 1000}, &sector->gravity, error) &&
           read_style(record, &sector->style, error) && read_dust(record, &sector->dust, error);
}

static Text sector_asset(const char *file) {
    const Asset *asset = asset_find(text_format("sectors/%s", file).text);
    insist(asset, &(Error){.text = "its file is not in assets/meson.build"});
    return asset->contents;
}

// Reads up to the sector at `index`, or to the end, and returns how many it read.
static int read_sectors(int index, SectorPlan *sector) {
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

int sector_count(void) {
    SectorPlan last;
    return read_sectors(INT32_MAX, &last);
}

SectorPlan sector_at(int index) {
    SectorPlan sector = {0};
    read_sectors(index, &sector);
    return sector;
}

carom_Scene sector_scenery(const SectorPlan *sector) {
    const Text text = sector_asset(sector->file);
    carom_Scene scene = {0};
    Error error;
    insist(carom_scene_parse(&scene, sector->file, text.start, text.length, &error), &error);
    return scene;
}
