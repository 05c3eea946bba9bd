#include "scene/reader.h"

static bool read_arena(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"w", "h", NULL};
    static const char *const optional[] = {"edges", "version", "dump", NULL};
    static const char *const answers[] = {"no", "yes", NULL};
    Arena *arena = &reader->scene->world.arena;
    if (arena->size.x > 0) {
        return error_fail(error, "a second arena; expected only one, on the first line");
    }
    // The version comes first, because a newer file may well have keys that are unknown here.
    double version = SCENE_VERSION;
    if (!record_whole(record, "version", (Range){1, INT32_MAX}, &version, error)) {
        return false;
    }
    if (version > SCENE_VERSION) {
        return error_fail(error, "version %.0f needs a newer Carom; expected version=%d", version,
                          SCENE_VERSION);
    }
    int edges = EDGES_WALLS;
    int dump = 0;
    const bool read = record_check_keys(record, required, optional, error) &&
                      record_number(record, "w", READER_SIZES, &arena->size.x, error) &&
                      record_number(record, "h", READER_SIZES, &arena->size.y, error) &&
                      record_choice(record, "edges", edges_names, &edges, error) &&
                      record_choice(record, "dump", answers, &dump, error);
    arena->edges = (Edges)edges;
    reader->is_dump = dump;
    return read;
}

static bool read_caption(Reader *reader, const Record *record, Error *error) {
    static const char *const optional[] = {"title", "text", "setup", NULL};
    Caption *caption = &reader->scene->caption;
    if (reader->has_caption) {
        return error_fail(error, "a second caption; expected only one");
    }
    reader->has_caption = true;
    return record_check_keys(record, record_no_keys, optional, error) &&
           record_string(record, "title", caption->title, sizeof caption->title, error) &&
           record_string(record, "text", caption->text, sizeof caption->text, error) &&
           record_string(record, "setup", caption->setup, sizeof caption->setup, error);
}

static bool read_stray_row(Reader *reader, const Record *record, Error *error) {
    (void)reader;
    (void)record;
    return error_fail(error, "a row outside a tile map; expected a tiles record before it");
}

static const struct RecordKind {
    const char *name;
    bool (*read)(Reader *reader, const Record *record, Error *error);
    bool is_body;
} kinds[] = {
    {"circle", reader_circle, true},   {"box", reader_box, true},
    {"polygon", reader_polygon, true}, {"tiles", reader_tiles, true},
    {"row", read_stray_row, false},    {"swarm", reader_swarm, false},
    {"caption", read_caption, false},  {"arena", read_arena, false},
};

static const struct RecordKind *kind_named(Text name) {
    for (size_t i = 0; i < COUNT_OF(kinds); i++) {
        if (text_is(name, kinds[i].name)) {
            return &kinds[i];
        }
    }
    return NULL;
}

static bool read_record(Reader *reader, const Record *record, Error *error) {
    const struct RecordKind *kind = kind_named(record->name);
    if (!kind) {
        const char *names[COUNT_OF(kinds) + 1] = {0};
        for (size_t i = 0; i < COUNT_OF(kinds); i++) {
            names[i] = kinds[i].name;
        }
        return error_fail(error, "unknown record '%s'; expected %s",
                          text_excerpt(record->name).text, text_list(names).text);
    }
    if (reader->scene->world.arena.size.x == 0 && kind->read != read_arena) {
        return error_fail(error,
                          "%s comes before the arena; expected a line such as "
                          "'arena w=800 h=600 edges=walls' first",
                          kind->name);
    }
    return kind->read(reader, record, error);
}

// Takes a line, and returns how many bodies it would make. Its faults are left for later.
static size_t skim_bodies(RecordReader *ahead) {
    RecordReader again = *ahead;
    const struct RecordKind *kind = kind_named(record_skim(ahead));
    double count = kind && kind->is_body;
    Record record;
    Error ignored;
    if (kind && kind->read == reader_swarm && record_read(&again, &record, &ignored)) {
        record_whole(&record, "count", (Range){1, SCENE_MAX_BODIES}, &count, &ignored);
    }
    return (size_t)count;
}

// Counting first refuses a file with too many bodies at once, not after making them all.
static bool count_bodies(Reader *reader, Error *error) {
    RecordReader ahead = reader->records;
    for (size_t count = 0; ahead.rest.length;) {
        count += skim_bodies(&ahead);
        if (count > SCENE_MAX_BODIES) {
            reader->records.line = ahead.line;
            return error_fail(error, "too many bodies; expected at most %s",
                              number_grouped(SCENE_MAX_BODIES).text);
        }
    }
    return true;
}

static bool read_records(Reader *reader, Error *error) {
    World *world = &reader->scene->world;
    while (reader->records.rest.length) {
        Record record;
        if (!record_read(&reader->records, &record, error)) {
            return false;
        }
        const uint32_t line = reader->records.line;
        if (record.name.length && !read_record(reader, &record, error)) {
            return false;
        }
        while (reader->lines.count < world->bodies.count) {
            array_push(&reader->lines, line);
        }
    }
    if (world->arena.size.x == 0) {
        reader->records.line = 1;
        return error_fail(error, "the scene is empty; expected a line such as "
                                 "'arena w=800 h=600 edges=walls'");
    }
    uint32_t slot = 0;
    if (reader->lines.count && !world_sort_ids(world, &slot)) {
        reader->records.line = reader->lines.items[slot];
        return error_fail(error,
                          "id %u is taken; expected a different id for each body (one with "
                          "no id takes its place in the file)",
                          world->bodies.items[slot].id);
    }
    return true;
}

bool scene_parse(Scene *scene, const char *name, Text text, Error *error) {
    *scene = (Scene){0};
    Reader reader = {.scene = scene};
    const bool read = record_reader_open(&reader.records, text, error) &&
                      count_bodies(&reader, error) && read_records(&reader, error);
    array_free(&reader.lines);
    if (!read) {
        error_prefix(error, "%s:%u: ", name, reader.records.line);
        world_free(&scene->world);
    }
    return read;
}
