// `carom compare`, with the default method and one that is broken in the way that $FLAW names.

#include "cli/arguments.h"
#include "cli/commands.h"

#include <stdlib.h>
#include <string.h>

static bool has_flaw(const char *flaw) {
    const char *chosen = getenv("FLAW");
    return chosen && strcmp(chosen, flaw) == 0;
}

static void find_pairs(carom_Broad *broad) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    for (uint32_t a = 0; a < boxes.count && !has_flaw("miss"); a++) {
        for (uint32_t b = has_flaw("twice") ? 0 : a; b < boxes.count; b++) {
            if (a != b) {
                carom_broad_check(broad, (carom_Pair){a, b}, boxes.items[a],
                                  boxes.items[has_flaw("extra") ? a : b]);
            }
        }
    }
}

static void query(carom_Broad *broad, uint32_t asker, carom_Aabb box) {
    const carom_Aabbs boxes = carom_broad_boxes(broad);
    for (uint32_t item = 0; item < boxes.count && !has_flaw("query"); item++) {
        carom_broad_check(broad, (carom_Pair){asker, item}, box, boxes.items[item]);
    }
}

static const carom_BroadMethod *method_at(size_t index) {
    static const carom_BroadMethod mine = {
        .name = "mine", .find_pairs = find_pairs, .query = query};
    const carom_BroadMethod *const methods[] = {carom_broad_method(0), &mine, NULL};
    return methods[index];
}

int main(int argc, char **argv) {
    Options options;
    Error error = {0};
    const int status = arguments_parse(&options, argc, argv, &error)
                           ? command_compare_methods(&options, method_at, &error)
                           : EXIT_BAD_INPUT;
    fputs(status == EXIT_SUCCESS ? "" : error.text, stderr);
    return status;
}
