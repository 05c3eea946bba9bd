// The state of a scene that is being read, and the readers of its records.
#pragma once

#include "core/scene/format.h"
#include "core/scene/swarm.h"
#include "core/step/stepper.h"

// A record that names bodies by id, and so can be checked only when all have been read.
typedef struct Reference {
    uint32_t line;
    uint32_t sensor, body;
    bool follows; // or else the body is inside the sensor
} Reference;

typedef struct Reader {
    Stepper *stepper;
    World *world; // the stepper's
    carom_Scene *scene;
    const char *name; // of the file
    RecordReader records;
    bool is_dump;     // which is let off the limits on speed and spin
    bool is_snapshot; // which must have an end record
    bool has_caption, has_end;
    uint32_t last_id;   // that the arena states; 0 if it does not
    SlotList lines;     // where each body was defined, in the order read and then in order of id
    ARRAY(Vec2) points; // of the latest polygon, as written
    ARRAY(Swarm) swarms;
    ARRAY(Reference) references;
} Reader;

// Only the scene's first warning is kept.
void reader_warn(const Reader *reader, uint32_t line, const char *what);

// read_body.c
bool reader_circle(Reader *reader, const Record *record, Error *error);
bool reader_box(Reader *reader, const Record *record, Error *error);
bool reader_polygon(Reader *reader, const Record *record, Error *error);
bool reader_tiles(Reader *reader, const Record *record, Error *error);

// read_swarm.c
bool reader_swarm(Reader *reader, const Record *record, Error *error);

// read_state.c
bool reader_contact(Reader *reader, const Record *record, Error *error);
bool reader_inside(Reader *reader, const Record *record, Error *error);
bool reader_end(Reader *reader, const Record *record, Error *error);
bool reader_resolve_references(Reader *reader, Error *error);

// settle.c: once the scenery is known, moves swarms out of it and warns of a body that is left in
// it.
void reader_settle(Reader *reader);
