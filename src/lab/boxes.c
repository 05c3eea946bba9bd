#include "lab/boxes.h"

bool boxes_each_pair(const AabbArray *boxes, uint64_t most,
                     void (*visit)(void *context, carom_Pair pair), void *context) {
    const carom_SearchDef def = {.boxes = {boxes->items, boxes->count}, .pair_limit = most};
    carom_Search search;
    carom_Broad *broad = carom_broad_create(carom_broad_method(0), NULL, NULL);
    const bool found = broad && carom_broad_search(broad, &def, &search, NULL) && !search.gave_up;
    for (size_t i = 0; found && i < search.pairs.count; i++) {
        const carom_Pair pair = search.pairs.items[i];
        visit(context, pair.a < pair.b ? pair : (carom_Pair){pair.b, pair.a});
    }
    carom_broad_destroy(broad);
    return found;
}
