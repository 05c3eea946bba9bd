#include "core/broad/methods.h"

#include "core/geometry/limits.h"

// To add one, define NAME_method in a file of this folder and give it a line here. Scripts rely on
// this order, so it goes last.
#define EACH_METHOD(METHOD)                                                                        \
    METHOD(grid)                                                                                   \
    METHOD(brute)                                                                                  \
    METHOD(sap)                                                                                    \
    METHOD(quadtree)                                                                               \
    METHOD(tree)                                                                                   \
    METHOD(cells)

#define DECLARE(name) extern const BroadMethod name##_method;
#define ADDRESS(name) &name##_method,

EACH_METHOD(DECLARE)

const BroadMethod *broad_method_at(size_t index) {
    static const BroadMethod *const methods[] = {EACH_METHOD(ADDRESS)};
    return index < COUNT_OF(methods) ? methods[index] : NULL;
}

bool broad_method_check(const BroadMethod *method, Error *error) {
    return LIMIT_CHECK_GIVEN(method, error) && LIMIT_CHECK_RESERVED(method, error) &&
           LIMIT_CHECK_GIVEN(method->name, error) && LIMIT_CHECK_GIVEN(method->find_pairs, error) &&
           (method->query || !method->move ||
            error_fail(error, "the broad phase has move but no query; expected both, or no move"));
}
