// Collision filters: two things pass through each other if either ignores a group of the other.
#pragma once

#include <carom/carom.h>

static inline bool filter_allows(carom_Filter a, carom_Filter b) {
    return !((a.groups & b.ignores) | (b.groups & a.ignores));
}

static inline bool filter_is_same(carom_Filter a, carom_Filter b) {
    return a.groups == b.groups && a.ignores == b.ignores;
}
