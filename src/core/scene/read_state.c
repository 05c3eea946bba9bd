// What a world remembers besides its bodies, as a dump or a snapshot holds it.

#include "core/scene/reader.h"
#include "core/step/sensor_follow.h"

// It is only the solver's first guess, so one whose bodies are gone or apart does no harm.
bool reader_contact(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"a", "b", "nx", "ny", "impulse", NULL};
    static const char *const optional[] = {"lever", "crush", NULL};
    const Range parts = {-1 - 1e-9, 1 + 1e-9};
    const Range impulses = {0, FORMAT_MAX_IMPULSE};
    LastingList *list = &reader->world->lasting;
    LastingContact contact = {0};
    double a = 0;
    double b = 0;
    if (!record_check_keys(record, required, optional, error) ||
        !record_whole(record, "a", (Range){0, LIMIT_IDS.high}, &a, error) ||
        !record_whole(record, "b", LIMIT_IDS, &b, error) ||
        !record_number(record, "nx", parts, &contact.normal.x, error) ||
        !record_number(record, "ny", parts, &contact.normal.y, error) ||
        !record_number(record, "lever", LIMIT_SPEEDS, &contact.lever, error) ||
        !record_number(record, "impulse", impulses, &contact.impulse, error) ||
        !record_number(record, "crush", impulses, &contact.crush, error)) {
        return false;
    }
    contact.ids[0] = (uint32_t)a;
    contact.ids[1] = (uint32_t)b;
    if (list->count && lasting_key(contact.ids) < lasting_key(list->items[list->count - 1].ids)) {
        return error_fail(error, "the contact is out of order; expected them by b, and then by a");
    }
    return try_push(reader->world->allocator, list, contact);
}

bool reader_inside(Reader *reader, const Record *record, Error *error) {
    static const char *const required[] = {"sensor", "body", NULL};
    double sensor = 0;
    double body = 0;
    return record_check_keys(record, required, record_no_keys, error) &&
           record_whole(record, "sensor", LIMIT_IDS, &sensor, error) &&
           record_whole(record, "body", LIMIT_IDS, &body, error) &&
           try_push(reader->world->allocator, &reader->references,
                    (Reference){reader->records.line, (uint32_t)sensor, (uint32_t)body, false});
}

bool reader_end(Reader *reader, const Record *record, Error *error) {
    reader->has_end = true;
    return record_check_keys(record, record_no_keys, record_no_keys, error);
}

static bool resolve_inside(Reader *reader, const Reference *reference, Error *error) {
    const uint32_t ids[2] = {reference->sensor, reference->body};
    for (int i = 0; i < 2; i++) {
        if (!world_find(reader->world, ids[i])) {
            return error_fail(error, "there is no body with id %u; expected one of this scene's",
                              ids[i]);
        }
    }
    if (ids[0] == ids[1]) {
        return error_fail(error, "body %u cannot be inside itself; expected two ids", ids[0]);
    }
    SensorState *state = &reader->stepper->sensors;
    sensor_state_set(state, reader->world->allocator,
                     (SensorPair){.sensor = ids[0], .body = ids[1], .inside = true});
    state->crossings.count = 0; // it entered before the snapshot was taken
    return true;
}

static bool resolve_follows(Reader *reader, const Reference *reference, Error *error) {
    SensorState *state = &reader->stepper->sensors;
    const carom_Body def = {
        .id = reference->sensor,
        .response = (carom_Response)world_find(reader->world, reference->sensor)->response,
        .follows = reference->body};
    if (!follow_check(state, reader->world, &def, error)) {
        error_set_code(error, CAROM_ERROR_INVALID);
        return false;
    }
    if (!follow_reserve(state, reader->world->allocator)) {
        return false;
    }
    follow_link(state, (Follower){reference->body, reference->sensor});
    return true;
}

bool reader_resolve_references(Reader *reader, Error *error) {
    ARRAY_EACH (const Reference, reference, &reader->references) {
        if (!(reference->follows ? resolve_follows : resolve_inside)(reader, reference, error)) {
            reader->records.line = reference->line;
            return false;
        }
    }
    return true;
}
