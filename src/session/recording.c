#include "session/recording.h"

enum { LEAST_GAP = SECONDS(1) };

// What simulation_bytes leaves out: the spare room in small arrays, and the shapes of rocks that
// have since broken. tests/bench/watch_bench.c measures the truth.
enum { UNCOUNTED_BYTES = 6000 };

_Static_assert(sizeof(TickInput) <= UINT8_MAX, "a byte must be able to name each place in it");

// Inputs

static void write_input(Recording *recording, const TickInput *input) {
    const uint8_t *bytes = (const uint8_t *)input;
    uint8_t *latest = (uint8_t *)&recording->end.latest;
    for (size_t i = 0; i < sizeof *input; i++) {
        if (bytes[i] != latest[i]) {
            latest[i] = bytes[i];
            array_push(&recording->changes, (uint8_t)(i + 1));
            array_push(&recording->changes, bytes[i]);
        }
    }
    array_push(&recording->changes, 0);
    recording->end.offset = recording->changes.count;
    recording->end.tick++;
}

TickInput recording_read(const Recording *recording, Playhead *head) {
    const uint8_t *changes = recording->changes.items;
    uint8_t *latest = (uint8_t *)&head->latest;
    for (; changes[head->offset]; head->offset += 2) {
        latest[changes[head->offset] - 1] = changes[head->offset + 1];
    }
    head->offset++;
    head->tick++;
    return head->latest;
}

// Keyframes

bool recording_has(const Recording *recording, uint64_t tick) {
    return recording->keyframes.count && tick > recording->keyframes.items[0].head.tick &&
           tick <= recording->end.tick;
}

const Keyframe *recording_keyframe(const Recording *recording, uint64_t tick) {
    const Keyframe *keyframe = &recording->keyframes.items[recording->keyframes.count - 1];
    while (keyframe->head.tick > tick) {
        keyframe--;
    }
    return keyframe;
}

static size_t bytes_but_for_keyframes(const Recording *recording) {
    return recording->changes.capacity + recording->bookmarks.capacity * sizeof(Bookmark);
}

size_t recording_bytes(const Recording *recording) {
    size_t bytes = bytes_but_for_keyframes(recording);
    ARRAY_EACH (const Keyframe, keyframe, &recording->keyframes) {
        bytes += sizeof *keyframe + UNCOUNTED_BYTES + simulation_bytes(&keyframe->sim);
    }
    return bytes;
}

// Drops every second keyframe.
static void thin(Recording *recording) {
    Keyframe *keyframes = recording->keyframes.items;
    for (size_t i = 1; i < recording->keyframes.count; i++) {
        if (i % 2) {
            simulation_free(&keyframes[i].sim);
        } else {
            keyframes[i / 2] = keyframes[i];
        }
    }
    recording->keyframes.count -= recording->keyframes.count / 2;
    recording->gap *= 2;
}

static void add_keyframe(Recording *recording, const Simulation *sim) {
    Keyframe keyframe = {.head = recording->end};
    simulation_copy(&keyframe.sim, sim);
    array_push(&recording->keyframes, keyframe);
    if (recording_bytes(recording) > RECORDING_BYTES) {
        thin(recording);
    }
}

// A game of known length gets the gap that just fits, where thinning might waste half the room.
static void begin(Recording *recording, const Simulation *sim) {
    const double room = 0.9 * RECORDING_BYTES / (double)simulation_bytes(sim);
    recording_free(recording);
    recording->end.tick = sim->game->ticks;
    recording->gap = (uint64_t)real_max(LEAST_GAP, sim->game->mode->ticks / room);
    add_keyframe(recording, sim);
}

static void forget_after(Recording *recording, uint64_t tick) {
    const Keyframe *last = recording_keyframe(recording, tick);
    while (&recording->keyframes.items[recording->keyframes.count - 1] != last) {
        simulation_free(&recording->keyframes.items[--recording->keyframes.count].sim);
    }
    recording->end = last->head;
    while (recording->end.tick < tick) {
        recording_read(recording, &recording->end);
    }
    recording->changes.count = recording->end.offset;
}

void recording_add(Recording *recording, const Simulation *sim, TickInput input) {
    const uint64_t tick = sim->game->ticks;
    if (!recording_has(recording, tick) ||
        bytes_but_for_keyframes(recording) > RECORDING_BYTES / 2) {
        begin(recording, sim);
    } else if (tick < recording->end.tick) {
        forget_after(recording, tick);
    } else if (tick >= recording_keyframe(recording, tick)->head.tick + recording->gap) {
        add_keyframe(recording, sim);
    }
    bookmarks_note(&recording->bookmarks, sim->game);
    write_input(recording, &input);
}

void recording_free(Recording *recording) {
    ARRAY_EACH (Keyframe, keyframe, &recording->keyframes) {
        simulation_free(&keyframe->sim);
    }
    array_free(&recording->keyframes);
    array_free(&recording->changes);
    array_free(&recording->bookmarks);
    memset(recording, 0, sizeof *recording);
}
