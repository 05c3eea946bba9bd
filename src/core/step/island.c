#include "core/step/island.h"

// The islands are found by union-find. This is its "find".
static uint32_t island_of(Group *group, uint32_t node) {
    Node *nodes = group->nodes.items;
    while (nodes[node].island != node) {
        nodes[node].island = nodes[nodes[node].island].island;
        node = nodes[node].island;
    }
    return node;
}

static void join_nodes(Group *group) {
    for (uint32_t node = 0; node < group->nodes.count; node++) {
        group->nodes.items[node].island = node;
    }
    ARRAY_EACH (const Link, link, &group->links) {
        if (!body_is_immobile(link_body(group, link, 0))) {
            const uint32_t island = island_of(group, link->nodes[0]);
            group->nodes.items[island_of(group, link->nodes[1])].island = island;
        }
    }
}

// A counting sort, which leaves in `ends` where each island's rows end.
static void make_rows(Group *group) {
    uint32_t *ends = group->ends.items;
    memset(ends, 0, group->ends.count * sizeof *ends);
    ARRAY_EACH (const Link, link, &group->links) {
        ends[island_of(group, link->nodes[1]) + 1]++;
    }
    for (uint32_t node = 0; node < group->nodes.count; node++) {
        ends[node + 1] += ends[node];
    }
    for (uint32_t at = 0; at < group->links.count; at++) {
        const Link *link = &group->links.items[at];
        row_set(&group->rows.items[ends[island_of(group, link->nodes[1])]++],
                &group->nodes.items[link->nodes[0]].freedom,
                &group->nodes.items[link->nodes[1]].freedom, &link->near.contact, at);
    }
}

void islands_visit(Stepper *stepper, double seconds, void (*visit)(Island *island)) {
    Group *group = &stepper->group;
    Allocator *allocator = stepper->world.allocator;
    if (!try_resize(allocator, &group->ends, group->nodes.count + 1) ||
        !try_resize(allocator, &group->rows, group->links.count)) {
        return;
    }
    join_nodes(group);
    make_rows(group);
    for (uint32_t node = 0, first = 0; node < group->nodes.count; node++) {
        const uint32_t count = group->ends.items[node] - first;
        if (count) {
            const Problem problem = {.rows = group->rows.items + first,
                                     .count = count,
                                     .scratch = stepper_scratch(stepper)};
            visit(&(Island){.stepper = stepper, .problem = problem, .seconds = seconds});
        }
        first += count;
    }
}
