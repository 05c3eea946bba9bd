#include "editor/draft.h"

#include "game/state/physics.h"

enum { EMPTY_WIDTH = 1080, EMPTY_HEIGHT = 600, MOST_OVERLAPS = 1000 };

void draft_start(Draft *draft, const carom_Scene *scene) {
    *draft = (Draft){.scene = *scene};
    draft_find_overlaps(draft);
}

void draft_start_empty(Draft *draft) {
    Error error;
    const carom_Scene scene = {.world = carom_world_create(
                                   &(carom_WorldDef){.size = {EMPTY_WIDTH, EMPTY_HEIGHT}}, &error)};
    physics_insist(scene.world, &error);
    draft_start(draft, &scene);
}

void draft_free(Draft *draft) {
    carom_world_destroy(draft->scene.world);
    carom_world_destroy(draft->before);
    undo_free(&draft->undo);
    array_free(&draft->selected);
    array_free(&draft->overlaps);
}

static carom_Body body_in(const carom_World *world, carom_Id id) {
    carom_Body body;
    return carom_body_get(world, id, &body, NULL) ? body : (carom_Body){0};
}

carom_Body draft_body(const Draft *draft, carom_Id id) {
    return body_in(draft->scene.world, id);
}

carom_Body draft_original(const Draft *draft, carom_Id id) {
    return body_in(draft->before, id);
}

// Overlaps

// Scenery may lie in scenery, and anything in a sensor.
static void find_overlaps_of(Draft *draft, carom_Body body) {
    const carom_Probe probe = {.shape = body.shape,
                               .position = body.motion.position,
                               .angle = body.motion.angle,
                               .filter = body.filter,
                               .skip = body.id};
    carom_Hits hits;
    if (body.type == CAROM_STATIC || body.response == CAROM_SENSOR ||
        !carom_overlap(draft->scene.world, &probe, 0, &hits, NULL)) {
        return;
    }
    ARRAY_EACH (const carom_Hit, hit, &hits) {
        const bool counted =
            hit->id && hit->id < body.id && draft_body(draft, hit->id).type == CAROM_DYNAMIC;
        if (hit->distance < -DRAFT_TOUCHING && !counted) {
            array_push(&draft->overlaps, (Overlap){body.id, hit->id, hit->point});
        }
    }
}

void draft_find_overlaps(Draft *draft) {
    draft->overlaps.count = 0;
    for (carom_Id id = 0;
         draft->overlaps.count < MOST_OVERLAPS && (id = carom_body_next(draft->scene.world, id));) {
        find_overlaps_of(draft, draft_body(draft, id));
    }
}

// Changes

// Compares the fields that the hash of a world leaves out.
static bool are_alike(carom_Body a, carom_Body b) {
    return a.shape.radius == b.shape.radius && a.shape.compound == b.shape.compound &&
           a.type == b.type && a.mass == b.mass && a.response == b.response &&
           a.restitution_loss == b.restitution_loss && a.role == b.role;
}

static bool has_changed(const Draft *draft) {
    const carom_World *world = draft->scene.world;
    const carom_WorldDef now = carom_world_def(world);
    const carom_WorldDef then = carom_world_def(draft->before);
    bool same = now.size.x == then.size.x && now.size.y == then.size.y && now.edges == then.edges &&
                now.restitution_loss == then.restitution_loss &&
                carom_world_hash(world) == carom_world_hash(draft->before);
    for (carom_Id id = 0; same && (id = carom_body_next(world, id));) {
        same = are_alike(draft_body(draft, id), draft_original(draft, id));
    }
    return !same;
}

static void take_stock(Draft *draft) {
    size_t kept = 0;
    ARRAY_EACH (const carom_Id, id, &draft->selected) {
        if (draft_body(draft, *id).id) {
            draft->selected.items[kept++] = *id;
        }
    }
    draft->selected.count = kept;
    draft_find_overlaps(draft);
}

void draft_begin(Draft *draft) {
    draft_commit(draft);
    draft->before = undo_snapshot(draft->scene.world);
}

void draft_commit(Draft *draft) {
    if (draft->before && has_changed(draft)) {
        undo_record(&draft->undo, draft->before, true);
        draft->before = NULL;
        take_stock(draft);
    }
    draft_cancel(draft);
}

void draft_cancel(Draft *draft) {
    if (draft->before) {
        carom_world_destroy(draft->scene.world);
        draft->scene.world = draft->before;
        draft->before = NULL;
        take_stock(draft);
    }
}

bool draft_undo(Draft *draft, bool redo) {
    draft_cancel(draft);
    const bool stepped = undo_step(&draft->undo, &draft->scene.world, redo);
    take_stock(draft);
    return stepped;
}

// The selection

static size_t place_of(const Draft *draft, carom_Id id) {
    size_t place = 0;
    while (place < draft->selected.count && draft->selected.items[place] != id) {
        place++;
    }
    return place;
}

bool draft_is_selected(const Draft *draft, carom_Id id) {
    return place_of(draft, id) < draft->selected.count;
}

void draft_select(Draft *draft, carom_Id id) {
    draft->selected.count = 0;
    if (id) {
        array_push(&draft->selected, id);
    }
}

void draft_lead_with(Draft *draft, carom_Id id) {
    const size_t place = place_of(draft, id);
    if (place == draft->selected.count) {
        array_push(&draft->selected, id);
    }
    draft->selected.items[place] = draft->selected.items[0];
    draft->selected.items[0] = id;
}

void draft_deselect(Draft *draft, carom_Id id) {
    const size_t place = place_of(draft, id);
    if (place < draft->selected.count) {
        draft->selected.items[place] = draft->selected.items[--draft->selected.count];
    }
}

void draft_select_within(Draft *draft, Rect rect) {
    const bool had_none = !draft->selected.count;
    for (carom_Id id = 0; (id = carom_body_next(draft->scene.world, id));) {
        if (rect_contains(rect, draft_body(draft, id).motion.position) &&
            (had_none || !draft_is_selected(draft, id))) {
            array_push(&draft->selected, id);
        }
    }
}
