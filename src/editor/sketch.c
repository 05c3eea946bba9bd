#include "editor/sketch.h"

enum { MOST_OVERLAPS = 1000 };

void sketch_start(Sketch *sketch, const carom_Scene *scene, void (*on_change)(void *owner),
                  void *owner) {
    *sketch = (Sketch){.scene = *scene, .on_change = on_change, .owner = owner};
    sketch_find_overlaps(sketch);
}

void sketch_free(Sketch *sketch) {
    carom_world_destroy(sketch->scene.world);
    carom_world_destroy(sketch->before);
    undo_free(&sketch->undo);
    array_free(&sketch->selected);
    array_free(&sketch->overlaps);
}

static carom_Body body_in(const carom_World *world, carom_Id id) {
    carom_Body body;
    return carom_body_get(world, id, &body, NULL) ? body : (carom_Body){0};
}

carom_Body sketch_body(const Sketch *sketch, carom_Id id) {
    return body_in(sketch->scene.world, id);
}

carom_Body sketch_original(const Sketch *sketch, carom_Id id) {
    return body_in(sketch->before, id);
}

// Overlaps

// Fixed and kinematic bodies may lie in each other, and anything in a sensor.
static void find_overlaps_of(Sketch *sketch, carom_Body body) {
    const carom_Probe probe = {.shape = body.shape,
                               .position = body.motion.position,
                               .angle = body.motion.angle,
                               .filter = body.filter,
                               .skip = body.id};
    carom_Hits hits;
    if (body.type != CAROM_DYNAMIC || body.response == CAROM_SENSOR ||
        !carom_overlap(sketch->scene.world, &probe, 0, &hits, NULL)) {
        return;
    }
    ARRAY_EACH (const carom_Hit, hit, &hits) {
        const bool counted =
            hit->id && hit->id < body.id && sketch_body(sketch, hit->id).type == CAROM_DYNAMIC;
        if (hit->distance < -SKETCH_TOUCHING && !counted) {
            array_push(&sketch->overlaps, (Overlap){body.id, hit->id, hit->point});
        }
    }
}

void sketch_find_overlaps(Sketch *sketch) {
    sketch->overlaps.count = 0;
    for (carom_Id id = 0; sketch->overlaps.count < MOST_OVERLAPS &&
                          (id = carom_body_next(sketch->scene.world, id));) {
        find_overlaps_of(sketch, sketch_body(sketch, id));
    }
}

// Changes

// Compares the fields that the hash of a world leaves out.
static bool are_alike(carom_Body a, carom_Body b) {
    return a.shape.radius == b.shape.radius && a.shape.compound == b.shape.compound &&
           a.type == b.type && a.mass == b.mass && a.response == b.response &&
           a.restitution_loss == b.restitution_loss && a.role == b.role &&
           a.no_gravity == b.no_gravity;
}

static bool has_changed(const Sketch *sketch) {
    const carom_World *world = sketch->scene.world;
    const carom_WorldDef now = carom_world_def(world);
    const carom_WorldDef then = carom_world_def(sketch->before);
    bool same = now.size.x == then.size.x && now.size.y == then.size.y && now.edges == then.edges &&
                now.restitution_loss == then.restitution_loss && now.gravity.x == then.gravity.x &&
                now.gravity.y == then.gravity.y &&
                carom_world_hash(world) == carom_world_hash(sketch->before);
    for (carom_Id id = 0; same && (id = carom_body_next(world, id));) {
        same = are_alike(sketch_body(sketch, id), sketch_original(sketch, id));
    }
    return !same;
}

static void take_stock(Sketch *sketch) {
    size_t kept = 0;
    ARRAY_EACH (const carom_Id, id, &sketch->selected) {
        if (sketch_body(sketch, *id).id) {
            sketch->selected.items[kept++] = *id;
        }
    }
    sketch->selected.count = kept;
    sketch_find_overlaps(sketch);
}

void sketch_begin(Sketch *sketch) {
    sketch_commit(sketch);
    sketch->before = undo_snapshot(sketch->scene.world);
}

void sketch_commit(Sketch *sketch) {
    if (sketch->before && has_changed(sketch)) {
        undo_record(&sketch->undo, sketch->before, true);
        sketch->before = NULL;
        take_stock(sketch);
        sketch->on_change(sketch->owner);
    }
    sketch_cancel(sketch);
}

void sketch_cancel(Sketch *sketch) {
    if (sketch->before) {
        carom_world_destroy(sketch->scene.world);
        sketch->scene.world = sketch->before;
        sketch->before = NULL;
        take_stock(sketch);
    }
}

bool sketch_undo(Sketch *sketch, bool redo) {
    sketch_cancel(sketch);
    const bool stepped = undo_step(&sketch->undo, &sketch->scene.world, redo);
    take_stock(sketch);
    if (stepped) {
        sketch->on_change(sketch->owner);
    }
    return stepped;
}

// The selection

static size_t place_of(const Sketch *sketch, carom_Id id) {
    size_t place = 0;
    while (place < sketch->selected.count && sketch->selected.items[place] != id) {
        place++;
    }
    return place;
}

bool sketch_is_selected(const Sketch *sketch, carom_Id id) {
    return place_of(sketch, id) < sketch->selected.count;
}

void sketch_select(Sketch *sketch, carom_Id id) {
    sketch->selected.count = 0;
    if (id) {
        array_push(&sketch->selected, id);
    }
}

void sketch_lead_with(Sketch *sketch, carom_Id id) {
    const size_t place = place_of(sketch, id);
    if (place == sketch->selected.count) {
        array_push(&sketch->selected, id);
    }
    sketch->selected.items[place] = sketch->selected.items[0];
    sketch->selected.items[0] = id;
}

void sketch_deselect(Sketch *sketch, carom_Id id) {
    const size_t place = place_of(sketch, id);
    if (place < sketch->selected.count) {
        sketch->selected.items[place] = sketch->selected.items[--sketch->selected.count];
    }
}

void sketch_select_within(Sketch *sketch, Rect rect) {
    const bool had_none = !sketch->selected.count;
    for (carom_Id id = 0; (id = carom_body_next(sketch->scene.world, id));) {
        if (rect_contains(rect, sketch_body(sketch, id).motion.position) &&
            (had_none || !sketch_is_selected(sketch, id))) {
            array_push(&sketch->selected, id);
        }
    }
}
