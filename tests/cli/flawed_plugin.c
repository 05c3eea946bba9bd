// Brute force as a plugin, which is broken in the way that -DFLAW names.

#include <carom/debug.h>

#include <stdlib.h>
#include <string.h>

enum { NONE, MISS, EXTRA, TWICE, SELF, QUERY, NO_PAIRS, NO_QUERY };

#ifndef FLAW
#define FLAW NONE
#endif
#ifndef NAME
#define NAME "mine"
#endif
#ifndef SIZE
#define SIZE 8
#endif

// The program has a function of this name too, which must not take its place.
int methods_count(void);
int methods_count(void) {
    return -1;
}

// Aborts if it is given the state that other code has made.
static void check_state(const carom_Broad *broad) {
    const unsigned char *state = carom_broad_state(broad);
    if (state[SIZE - 1] != SIZE || methods_count() != -1) {
        abort();
    }
}

static bool build(carom_Broad *broad) {
    unsigned char *state = carom_broad_state(broad);
    if (!state[0]) {
        memset(state, SIZE, SIZE);
    }
    return true;
}

static void find_pairs(carom_Broad *broad) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    check_state(broad);
    for (uint32_t a = 0; a < boxes.count && FLAW != MISS; a++) {
        for (uint32_t b = FLAW == TWICE ? 0 : a; b < boxes.count; b++) {
            if (a != b || FLAW == SELF) {
                carom_broad_check(broad, (carom_Pair){a, b}, boxes.items[a],
                                  boxes.items[FLAW == EXTRA ? a : b]);
            }
        }
    }
}

static void query(carom_Broad *broad, uint32_t asker, carom_Aabb box) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    check_state(broad);
    for (uint32_t item = 0; item < boxes.count && FLAW != QUERY; item++) {
        carom_broad_check(broad, (carom_Pair){asker, item}, box, boxes.items[item]);
    }
}

static bool move(carom_Broad *broad, uint32_t item, carom_Aabb box) {
    (void)broad, (void)item, (void)box;
    return true;
}

static void release(carom_Broad *broad) {
    check_state(broad);
}

const carom_BroadMethod carom_method = {.name = NAME,
                                        .state_size = SIZE,
                                        .build = build,
                                        .find_pairs = FLAW == NO_PAIRS ? NULL : find_pairs,
                                        .move = FLAW == NO_QUERY ? move : NULL,
                                        .query = FLAW == NO_QUERY ? NULL : query,
                                        .release = release};
