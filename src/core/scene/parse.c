#include "base/stroke.h"
#include "core/geometry/thin.h"
#include "core/scene/foreign.h"
#include "core/scene/reader.h"
#include "core/scene/scene.h"
#include "core/world/storage.h"

static bool read_arena(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"w", "h", NULL};
    static const char *const optional[] = {"edges", "version",  "dump",    "restitution", "gx",
                                           "gy",    "snapshot", "last_id", NULL};
    static const char *const answers[] = {"no", "yes", NULL};
    Arena *arena = &reader->world->arena;
    if (arena->size.x > 0) {
        return error_fail(error, "a second arena; expected only one, on the first line");
    }
    // The version comes first, because a newer file may well have keys that are unknown here.
    double version = FORMAT_FIRST;
    if (!record_whole(record, "version", (Range){1, INT32_MAX}, &version, error)) {
        return false;
    }
    if (version > FORMAT_NEWEST) {
        return error_fail(error, "version %.0f needs a newer Carom; expected version=%d or lower",
                          version, FORMAT_NEWEST);
    }
    int edges = CAROM_WALLS;
    int dump = 0;
    int snapshot = 0;
    double loss = 0;
    double last_id = 0;
    const bool read =
        record_check_keys(record, required, optional, error) &&
        record_number(record, "w", LIMIT_SIZES, &arena->size.x, error) &&
        record_number(record, "h", LIMIT_SIZES, &arena->size.y, error) &&
        record_number(record, "gx", LIMIT_GRAVITIES, &reader->world->gravity.x, error) &&
        record_number(record, "gy", LIMIT_GRAVITIES, &reader->world->gravity.y, error) &&
        record_choice(record, "edges", format_edges, &edges, error) &&
        record_choice(record, "dump", answers, &dump, error) &&
        record_choice(record, "snapshot", answers, &snapshot, error) &&
        record_whole(record, "last_id", (Range){0, LIMIT_IDS.high}, &last_id, error) &&
        format_read_restitution(record, &loss, error);
    arena->edges = (carom_Edges)edges;
    reader->world->wall_loss = loss_from_share(loss);
    reader->is_dump = dump;
    reader->is_snapshot = snapshot;
    reader->last_id = (uint32_t)last_id;
    return read;
}

static bool read_caption(Reader *reader, const Record *record, Error *error) {
    static const char *const optional[] = {"title", "text", "setup", "par", "solution", NULL};
    carom_Caption *caption = &reader->scene->caption;
    if (reader->has_caption) {
        return error_fail(error, "a second caption; expected only one");
    }
    reader->has_caption = true;
    double par = 0;
    const bool read =
        record_check_keys(record, record_no_keys, optional, error) &&
        record_string(record, "title", caption->title, sizeof caption->title, error) &&
        record_string(record, "text", caption->text, sizeof caption->text, error) &&
        record_string(record, "setup", caption->setup, sizeof caption->setup, error) &&
        record_whole(record, "par", (Range){1, MOST_STROKES}, &par, error) &&
        record_string(record, "solution", caption->solution, sizeof caption->solution, error);
    caption->par = (int)par;
    return read && format_check_table(caption, error);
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
    {"circle", reader_circle, true},    {"box", reader_box, true},
    {"polygon", reader_polygon, true},  {"tiles", reader_tiles, true},
    {"row", read_stray_row, false},     {"swarm", reader_swarm, false},
    {"caption", read_caption, false},   {"arena", read_arena, false},
    {"contact", reader_contact, false}, {"inside", reader_inside, false},
    {"end", reader_end, false},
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
    if (reader->world->arena.size.x == 0 && kind->read != read_arena) {
        return error_fail(error,
                          "%s comes before the arena; expected a line such as "
                          "'arena w=800 h=600 edges=walls' first",
                          kind->name);
    }
    if (reader->has_end) {
        return error_fail(error, "%s comes after the end record; expected it before", kind->name);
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
        record_whole(&record, "count", (Range){1, LIMIT_BODIES}, &count, &ignored);
    }
    return (size_t)count;
}

// Counting first refuses a file with too many bodies at once, not after making them all.
static bool count_bodies(Reader *reader, Error *error) {
    RecordReader ahead = reader->records;
    for (size_t count = 0; ahead.rest.length;) {
        count += skim_bodies(&ahead);
        if (count > LIMIT_BODIES) {
            reader->records.line = ahead.line;
            return error_fail(error, "too many bodies; expected at most %s",
                              number_grouped(LIMIT_BODIES).text);
        }
    }
    return true;
}

// Looks at the bodies that a line has just made.
static void warn_if_thin(const Reader *reader, uint32_t line) {
    const size_t first = reader->lines.count;
    for (size_t i = first; i < reader->world->bodies.count && i < first + SWARM_VARIANTS &&
                           !reader->scene->warning[0];
         i++) {
        const double thickness = thin_measure(reader->world->bodies.items[i].mover.shape);
        if (thickness > 0) {
            reader_warn(reader, line,
                        text_format("the shape is only %.3g px thick in places, and may pass "
                                    "through another as thin; expected at least %g px",
                                    thickness, THIN_LIMIT)
                            .text);
        }
    }
}

static bool read_records(Reader *reader, Error *error) {
    World *world = reader->world;
    while (reader->records.rest.length) {
        Record record;
        if (!record_read(&reader->records, &record, error)) {
            return false;
        }
        const uint32_t line = reader->records.line;
        if (record.name.length && !read_record(reader, &record, error)) {
            return false;
        }
        warn_if_thin(reader, line);
        while (reader->lines.count < world->bodies.count) {
            if (!try_push(world->allocator, &reader->lines, line)) {
                return false;
            }
        }
    }
    if (world->arena.size.x == 0) {
        reader->records.line = 1;
        return error_fail(error, "the scene is empty; expected a line such as "
                                 "'arena w=800 h=600 edges=walls'");
    }
    return !reader->is_snapshot || reader->has_end ||
           error_fail(error, "the snapshot has been cut short; expected 'end' as its last line");
}

// The order of ids is the only one that outlasts storage_settle.
static bool sort_lines(Reader *reader) {
    const World *world = reader->world;
    SlotList sorted = {0};
    if (!try_resize(world->allocator, &sorted, world->by_id.count)) {
        return false;
    }
    for (size_t rank = 0; rank < sorted.count; rank++) {
        sorted.items[rank] = reader->lines.items[world->by_id.items[rank]];
    }
    array_release(world->allocator, &reader->lines);
    reader->lines = sorted;
    return true;
}

static bool finish(Reader *reader, Error *error) {
    World *world = reader->world;
    const Body *twin = reader->lines.count ? world_sort_ids(world) : NULL;
    if (twin) {
        reader->records.line = reader->lines.items[twin - world->bodies.items];
        return error_fail(error,
                          "id %u is taken; expected a different id for each body (one with "
                          "no id takes its place in the file)",
                          twin->id);
    }
    world->last_id = reader->last_id > world->last_id ? reader->last_id : world->last_id;
    if (world->allocator->refused != 0 || !sort_lines(reader) ||
        !reader_resolve_references(reader, error)) {
        return false;
    }
    storage_settle(world, &reader->stepper->sorting);
    reader_settle(reader);
    return true;
}

bool scene_parse(Stepper *stepper, carom_Scene *scene, const char *name, Text text, Error *error) {
    World *world = &stepper->world;
    Reader reader = {.stepper = stepper, .world = world, .scene = scene, .name = name};
    const bool read = record_reader_open(&reader.records, text, error) &&
                      count_bodies(&reader, error) && read_records(&reader, error) &&
                      finish(&reader, error);
    if (!read && world->arena.size.x == 0) {
        foreign_explain(text, error);
    }
    array_release(world->allocator, &reader.lines);
    array_release(world->allocator, &reader.points);
    array_release(world->allocator, &reader.swarms);
    array_release(world->allocator, &reader.references);
    if (!allocator_check(world->allocator, error) || !read) {
        scene->warning[0] = '\0';
        error_prefix(error, "%s:%u: ", name, reader.records.line);
        return false;
    }
    return true;
}
