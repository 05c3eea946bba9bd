#include "core/step/fast/packed_rows.h"

enum { FEWEST_ROWS = 8, FIELDS = 10 };

#define UNPLACED UINT32_MAX

// Takes room for an array off the front of `*rest`. An allocator may align less than a Real2 needs.
static void *take(char **rest, size_t count, size_t size) {
    char *start = *rest + (0U - (uintptr_t)*rest) % sizeof(Real2);
    *rest = start + count * size;
    return start;
}

static bool lay_out(PackedRows *rows, const Problem *problem) {
    const size_t pairs = (problem->count + 1) / 2;
    const size_t sides = 2 * problem->count;
    const size_t bytes = pairs * (sizeof(ContactPair) + FIELDS * sizeof(Real2)) +
                         sides * (sizeof(Push) + sizeof(PackedBody)) + sizeof(Real2);
    if (!try_reserve(problem->scratch.allocator, problem->scratch.bytes, bytes)) {
        return false;
    }
    char *rest = problem->scratch.bytes->items;
    Real2 **const fields[FIELDS] = {&rows->least,    &rows->wanted,  &rows->slack,     &rows->give,
                                    &rows->impulse,  &rows->lacking, &rows->direction, &rows->gain,
                                    &rows->spare[0], &rows->spare[1]};
    for (int i = 0; i < FIELDS; i++) {
        *fields[i] = take(&rest, pairs, sizeof(Real2));
    }
    rows->contacts = take(&rest, pairs, sizeof(ContactPair));
    rows->pushes = take(&rest, sides, sizeof(Push));
    rows->bodies = take(&rest, sides, sizeof(PackedBody));
    rows->pairs = pairs;
    return true;
}

static void count_push(PackedRows *rows, Freedom *body) {
    if (body->place == UNPLACED) {
        body->place = (uint32_t)rows->body_count++;
        rows->bodies[body->place] =
            (PackedBody){.per_mass = body->per_mass, .per_inertia = body->per_inertia};
    }
    rows->bodies[body->place].end++;
}

// The first half of a counting sort, which leaves in each `end` where that body's pushes start.
static void place_bodies(PackedRows *rows, const Problem *problem) {
    ROWS_EACH (row, problem) {
        row->a->place = row->b->place = UNPLACED;
    }
    rows->body_count = 0;
    ROWS_EACH (row, problem) {
        count_push(rows, row->a);
        count_push(rows, row->b);
    }
    for (uint32_t i = 0, start = 0; i < rows->body_count; i++) {
        const uint32_t count = rows->bodies[i].end;
        rows->bodies[i].end = start;
        start += count;
    }
}

static void pack_pair(const PackedRows *rows, size_t i, const Row *first, const Row *second) {
    PackedBody *bodies = rows->bodies;
    rows->contacts[i] =
        (ContactPair){{real2_of(first->contact.normal), real2_of(second->contact.normal)},
                      {first->contact.lever_a, second->contact.lever_a},
                      {first->contact.lever_b, second->contact.lever_b},
                      {&bodies[first->a->place], &bodies[second->a->place]},
                      {&bodies[first->b->place], &bodies[second->b->place]}};
    rows->least[i] = (Real2){first->two_way ? -INFINITY : 0, second->two_way ? -INFINITY : 0};
    rows->wanted[i] = rows->lacking[i] = (Real2){first->wanted, second->wanted};
    rows->slack[i] = (Real2){first->slack, second->slack};
    rows->give[i] = (Real2){first->give, second->give};
    rows->impulse[i] = (Real2){first->impulse, second->impulse};
    rows->direction[i] = (Real2){0, 0};
}

bool packed_begin(PackedRows *rows, const Problem *problem) {
    if (problem->count < FEWEST_ROWS || !problem->scratch.bytes || !lay_out(rows, problem)) {
        return false;
    }
    place_bodies(rows, problem);
    for (uint32_t i = 0; i < problem->count; i++) {
        const Row *row = &problem->rows[i];
        const Real2 normal = real2_of(row->contact.normal);
        PackedBody *a = &rows->bodies[row->a->place];
        PackedBody *b = &rows->bodies[row->b->place];
        rows->pushes[a->end++] = (Push){-normal, -row->contact.lever_a, i};
        rows->pushes[b->end++] = (Push){normal, row->contact.lever_b, i};
    }
    Row idle;
    row_set(&idle, problem->rows->a, problem->rows->b, &(Contact){0}, 0);
    idle.give = 1;
    for (size_t i = 0; i < rows->pairs; i++) {
        const Row *first = &problem->rows[2 * i];
        pack_pair(rows, i, first, 2 * i + 1 < problem->count ? first + 1 : &idle);
    }
    return true;
}

void packed_end(const PackedRows *rows, const Problem *problem) {
    for (size_t i = 0; i < problem->count; i++) {
        problem->rows[i].impulse = ((const double *)rows->impulse)[i];
        problem->rows[i].lacking = ((const double *)rows->lacking)[i];
    }
}

void packed_push(const PackedRows *rows, const Real2 *impulses, bool from_rest) {
    const Push *push = rows->pushes;
    for (PackedBody *body = rows->bodies; body < rows->bodies + rows->body_count; body++) {
        Real2 velocity = from_rest ? (Real2){0, 0} : body->velocity;
        double spin = from_rest ? 0 : body->spin;
        for (; push < rows->pushes + body->end; push++) {
            const double impulse = ((const double *)impulses)[push->row];
            velocity += push->normal * (impulse * body->per_mass);
            spin += impulse * push->lever * body->per_inertia;
        }
        body->velocity = velocity;
        body->spin = spin;
    }
}
