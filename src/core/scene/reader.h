// The state of a scene that is being read, and the readers of the records that make bodies.
#pragma once

#include "core/scene/format.h"
#include "core/world/world.h"

typedef struct Reader {
    World *world;
    carom_Scene *scene;
    const char *name; // of the file
    RecordReader records;
    bool is_dump; // which is let off the limits on speed and spin
    bool has_caption;
    SlotList lines;     // where each body was defined
    ARRAY(Vec2) points; // of the latest polygon, as written
} Reader;

// read_body.c
bool reader_circle(Reader *reader, const Record *record, Error *error);
bool reader_box(Reader *reader, const Record *record, Error *error);
bool reader_polygon(Reader *reader, const Record *record, Error *error);
bool reader_tiles(Reader *reader, const Record *record, Error *error);

// read_swarm.c
bool reader_swarm(Reader *reader, const Record *record, Error *error);
