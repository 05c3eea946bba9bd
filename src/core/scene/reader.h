// The state of a scene that is being read. Private to this folder.
#pragma once

#include "base/record.h"
#include "scene/scene.h"

#define READER_SIZES ((Range){1e-9, SCENE_MAX_SIDE})
#define READER_PLACES ((Range){-1e7, 1e7})
// Wide enough for any use, and narrow enough that no product of them overflows.
#define READER_MASSES ((Range){1e-100, 1e100})

typedef struct Reader {
    Scene *scene;
    RecordReader records;
    bool is_dump; // which is let off the limits on speed and spin
    bool has_caption;
    ARRAY(uint32_t) lines; // where each body was defined
} Reader;

// Each of these reads one kind of record.
bool reader_circle(Reader *reader, const Record *record, Error *error);
bool reader_box(Reader *reader, const Record *record, Error *error);
bool reader_polygon(Reader *reader, const Record *record, Error *error);
bool reader_tiles(Reader *reader, const Record *record, Error *error);
bool reader_swarm(Reader *reader, const Record *record, Error *error);

// Fails if a body of this shape is too large for the arena.
bool reader_shape_fits(const Reader *reader, Shape shape, Error *error);
