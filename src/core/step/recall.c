#include "core/step/recall.h"

static uint64_t key_of(const Group *group, const Link *link) {
    return lasting_key((uint32_t[]){link_body(group, link, 0)->id, link_body(group, link, 1)->id});
}

// Of the links from `first` on that have its pair, the one that is most like a contact.
static Link *most_like(const Group *group, Link *first, const LastingContact *contact) {
    const double radius = link_body(group, first, 1)->mover.shape.radius;
    Link *best = first;
    double least = INFINITY;
    for (Link *link = first; link_is_of_pair(group, link, first); link++) {
        const Contact *near = &link->near.contact;
        const double difference = vec2_taxicab(vec2_sub(near->normal, contact->normal)) * radius +
                                  fabs(near->lever_b - contact->lever);
        best = difference < least ? link : best;
        least = real_min(least, difference);
        link->known = true;
    }
    return best;
}

static void add_stress(Node *node, Vec2 normal, double impulse) {
    const double speed = impulse * node->freedom.per_mass;
    node->stress[0] += speed * normal.x * normal.x;
    node->stress[1] += speed * normal.x * normal.y;
    node->stress[2] += speed * normal.y * normal.y;
}

void recall_loads(Group *group, World *world) {
    size_t at = 0;
    ARRAY_EACH (const LastingContact, contact, &world->lasting) {
        const uint64_t key = lasting_key(contact->ids);
        while (at < group->links.count && key_of(group, &group->links.items[at]) < key) {
            at++;
        }
        if (at < group->links.count && key_of(group, &group->links.items[at]) == key) {
            Link *link = most_like(group, &group->links.items[at], contact);
            link->impulse += contact->impulse;
            link->crush += contact->crush;
            for (int side = 0; side < 2; side++) {
                Node *node = &group->nodes.items[link->nodes[side]];
                if (!body_is_immobile(node->body)) {
                    add_stress(node, contact->normal, contact->impulse);
                    world->bodies.items[node->slot].lasting = true;
                }
            }
        }
    }
}

// How many of the list's contacts have a lower key.
static size_t rank_of(const LastingList *list, uint64_t key) {
    size_t low = 0;
    for (size_t high = list->count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        if (lasting_key(list->items[middle].ids) < key) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

void recall_mark_known(Group *group, const World *world) {
    const LastingList *list = &world->lasting;
    ARRAY_EACH (Link, link, &group->links) {
        const size_t rank = rank_of(list, key_of(group, link));
        link->known =
            rank < list->count && lasting_key(list->items[rank].ids) == key_of(group, link);
    }
}

static LastingContact contact_of(const Group *group, const Link *link, double load) {
    return (LastingContact){.ids = {link_body(group, link, 0)->id, link_body(group, link, 1)->id},
                            .normal = link->near.contact.normal,
                            .lever = link->near.contact.lever_b,
                            .impulse = load,
                            .crush = link->crush};
}

void recall_keep_only(const Group *group, World *world) {
    world->lasting.count = 0;
    ARRAY_EACH (const Link, link, &group->links) {
        if (link->impulse > 0 || link->crush > 0) {
            try_push(world->allocator, &world->lasting, contact_of(group, link, link->load));
        }
    }
}

void recall_keep_new(const Group *group, World *world, bool with_loads) {
    LastingList *list = &world->lasting;
    ARRAY_EACH (const Link, link, &group->links) {
        if (((link->impulse > 0 && !link->known) || link->crush > 0) &&
            try_reserve(world->allocator, list, list->count + 1)) {
            const size_t rank = rank_of(list, key_of(group, link) + 1);
            memmove(list->items + rank + 1, list->items + rank,
                    (list->count - rank) * sizeof *list->items);
            list->items[rank] =
                contact_of(group, link, with_loads && !link->known ? link->load : 0);
            list->count++;
        }
    }
}
