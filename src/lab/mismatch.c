#include "lab/mismatch.h"

#include "lab/boxes.h"
#include "lab/compare.h"

#include <inttypes.h>

// After every real pair.
#define NO_PAIR UINT64_MAX

static bool open_side(AuditSide *side, const carom_World *world, carom_Options options) {
    if (side->method != options.broad || !side->broad) {
        carom_broad_destroy(side->broad);
        side->broad = carom_broad_create(options.broad, NULL, NULL);
        side->method = options.broad;
    }
    return side->broad && carom_world_copy(&side->world, world, NULL) &&
           carom_world_set_options(side->world, &options, NULL);
}

static bool open_sides(Audit *audit, const carom_World *world, carom_Options options,
                       const carom_BroadMethod *suspect) {
    carom_Options plain = {.cell_size = options.cell_size, .resolver = options.resolver};
    audit->count = audit->kept.count = 0;
    plain.broad = carom_broad_method(0);
    const bool opened = open_side(&audit->right, world, plain);
    plain.broad = suspect;
    return opened && open_side(&audit->suspect, world, plain);
}

static bool search(AuditSide *side, double seconds) {
    carom_SearchDef def =
        boxes_search_of(side->world, seconds, carom_world_options(side->world).cell_size);
    def.check_limit = COMPARE_CHECK_LIMIT;
    def.pair_limit = COMPARE_PAIR_LIMIT;
    return def.world && carom_broad_search(side->broad, &def, &side->search, NULL) &&
           !side->search.gave_up;
}

static const uint64_t *sorted_pairs(AuditSide *side) {
    side->pairs.count = 0;
    ARRAY_EACH (const carom_Pair, pair, &side->search.pairs) {
        const uint64_t a = pair->a;
        const uint64_t b = pair->b;
        // Scenery is searched by its own tree, whatever the method.
        if (b < side->search.boxes.count) {
            array_push(&side->pairs, a < b ? a << 32U | b : b << 32U | a);
        }
    }
    array_push(&side->pairs, NO_PAIR);
    array_sort(&side->pairs, array_order_keys);
    return side->pairs.items;
}

static carom_Id id_of(const carom_World *world, uint32_t item) {
    carom_Sample sample = {0};
    size_t cursor = 0;
    for (uint32_t i = 0; i <= item && carom_body_samples(world, &cursor, &sample, 1); i++) {
    }
    return sample.id;
}

static void add_pair(Audit *audit, MismatchKind kind, uint64_t pair) {
    const carom_Pair items = {(uint32_t)(pair >> 32U), (uint32_t)pair};
    const carom_Aabb *boxes = audit->right.search.boxes.items;
    if (audit->count++ < MISMATCHES_KEPT) {
        array_push(&audit->kept, (Mismatch){kind, items, {boxes[items.a], boxes[items.b]}});
    }
}

static void put_first(Audit *audit, Mismatch *chosen) {
    const Mismatch first = *chosen;
    *chosen = audit->kept.items[0];
    audit->kept.items[0] = first;
    audit->ids[0] = id_of(audit->right.world, first.items.a);
    audit->ids[1] = id_of(audit->right.world, first.items.b);
}

static Mismatch *nearest_to(const Audit *audit, Vec2 point) {
    Mismatch *nearest = NULL;
    double least = INFINITY;
    ARRAY_EACH (Mismatch, mismatch, &audit->kept) {
        const double distance =
            vec2_length(vec2_sub(rect_centre(boxes_rect(mismatch->boxes[0])), point));
        if (!nearest || distance < least) {
            nearest = mismatch;
            least = distance;
        }
    }
    return nearest;
}

// Walks down the two sorted lists together.
static void compare_searches(Audit *audit, double seconds) {
    if (!search(&audit->right, seconds) || !search(&audit->suspect, seconds) ||
        audit->right.search.signature == audit->suspect.search.signature) {
        return;
    }
    const uint64_t *right = sorted_pairs(&audit->right);
    const uint64_t *found = sorted_pairs(&audit->suspect);
    for (uint64_t last = NO_PAIR; *right != NO_PAIR || *found != NO_PAIR;) {
        if (*right < *found) {
            add_pair(audit, MISMATCH_MISSED, *right++);
            continue;
        }
        if (*right == *found) {
            right++;
        } else {
            add_pair(audit, *found == last ? MISMATCH_TWICE : MISMATCH_EXTRA, *found);
        }
        last = *found++;
    }
    if (audit->count) {
        put_first(audit, audit->kept.items);
    }
}

// After an impact or at a wrapped edge, a tick asks its method again. The first impact that the
// suspect then lacks is between the pair that it missed.
static bool compare_steps(Audit *audit, double seconds) {
    if (!carom_step(audit->right.world, seconds, NULL) ||
        !carom_step(audit->suspect.world, seconds, NULL)) {
        return false;
    }
    if (carom_world_hash(audit->right.world) == carom_world_hash(audit->suspect.world)) {
        return true;
    }
    const carom_Impacts right = carom_impacts(audit->right.world);
    const carom_Impacts found = carom_impacts(audit->suspect.world);
    size_t i = 0;
    while (i < right.count && i < found.count && right.items[i].a == found.items[i].a &&
           right.items[i].b == found.items[i].b && right.items[i].time == found.items[i].time) {
        i++;
    }
    const carom_Impact lost = i < right.count ? right.items[i] : (carom_Impact){0};
    array_push(&audit->kept, (Mismatch){.kind = MISMATCH_LATER});
    audit->count = 1;
    audit->ids[0] = lost.a;
    audit->ids[1] = lost.b;
    return true;
}

void audit_tick(Audit *audit, const carom_World *world, const carom_BroadMethod *suspect,
                double seconds) {
    if (!open_sides(audit, world, carom_world_options(world), suspect)) {
        return;
    }
    compare_searches(audit, seconds);
    if (audit->count) {
        put_first(audit, nearest_to(audit, vec2_scale(carom_world_def(world).size, 0.5)));
    } else if (suspect->query && !audit->suspect.search.gave_up) {
        // Without a query of its own, a method has no part in the rest of the tick.
        compare_steps(audit, seconds);
        carom_Body body;
        for (int i = 0; audit->count && i < 2 && carom_body_get(world, audit->ids[i], &body, NULL);
             i++) {
            const carom_Mover mover = {body.shape, body.motion};
            audit->kept.items->boxes[i] = boxes_from_rect(carom_mover_box(&mover, seconds));
        }
    }
}

static void free_side(AuditSide *side) {
    array_free(&side->pairs);
    carom_broad_destroy(side->broad);
    carom_world_destroy(side->world);
}

void audit_free(Audit *audit) {
    free_side(&audit->right);
    free_side(&audit->suspect);
    array_free(&audit->kept);
}

Phrase audit_describe(const Audit *audit) {
    const char *name = audit->suspect.method->name;
    const carom_Id *ids = audit->ids;
    const Phrase bodies = text_format("of bodies %" PRIu32 " and %" PRIu32, ids[0], ids[1]);
    switch (audit->kept.items->kind) {
    case MISMATCH_MISSED:
        return text_format("%s missed the pair %s", name, bodies.text);
    case MISMATCH_EXTRA:
        return text_format("%s reported an extra pair, %s", name, bodies.text);
    case MISMATCH_TWICE:
        return text_format("%s reported the pair %s twice", name, bodies.text);
    case MISMATCH_LATER:
        break;
    }
    return text_format("%s began with the same pairs as %s, but a move or a query then missed %s%s",
                       name, audit->right.method->name, ids[0] ? "the pair " : "one",
                       ids[0] ? bodies.text : "");
}

Phrase mismatch_describe(const carom_World *world, carom_Options options,
                         const carom_BroadMethod *suspect, double tick_seconds, uint64_t ticks) {
    Audit audit = {0};
    uint64_t tick = 0;
    for (bool running = open_sides(&audit, world, options, suspect);
         running && !audit.count && tick < ticks; tick++) {
        compare_searches(&audit, tick_seconds);
        running = !audit.count && compare_steps(&audit, tick_seconds);
    }
    const Phrase fault =
        audit.count ? text_format("in tick %" PRIu64 ", %s", tick, audit_describe(&audit).text)
                    : text_format("%s differed, but not when it was run again", suspect->name);
    audit_free(&audit);
    return fault;
}
