#include "system/methods.h"

#include <assert.h>

// Globals, since loaded code belongs to the whole process.
// NOLINTBEGIN(cppcoreguidelines-avoid-non-const-global-variables)
static carom_BroadMethod plugins[METHODS_MOST];
static size_t plugin_count;
static unsigned revision;
// NOLINTEND(cppcoreguidelines-avoid-non-const-global-variables)

static size_t built_in_count(void) {
    size_t count = 0;
    while (carom_broad_method(count)) {
        count++;
    }
    return count;
}

size_t methods_count(void) {
    return built_in_count() + plugin_count;
}

const carom_BroadMethod *methods_at(size_t index) {
    const size_t first = built_in_count();
    if (index < first) {
        return carom_broad_method(index);
    }
    return index - first < plugin_count ? &plugins[index - first] : NULL;
}

bool methods_is_plugin(const carom_BroadMethod *method) {
    for (size_t i = 0; i < plugin_count; i++) {
        if (method == &plugins[i]) {
            return true;
        }
    }
    return false;
}

void methods_set(size_t index, const carom_BroadMethod *method) {
    const size_t first = built_in_count();
    assert(index >= first && index <= methods_count() && index < METHODS_MOST);
    plugin_count += index == methods_count();
    plugins[index - first] = *method;
    revision++;
}

unsigned methods_revision(void) {
    return revision;
}
