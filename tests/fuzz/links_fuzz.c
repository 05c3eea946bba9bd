// Follows any link, as it is and as if it were pasted. Wherever it leads, the link to there must
// lead there too.

#include "app/clipboard.h"
#include "app/places.h"
#include "app/screens.h"
#include "fuzz/fuzz.h"
#include "system/scenes.h"

// These take seconds to make, and the scene reader has a target of its own.
static bool is_costly(Text text) {
    Address address;
    bool costly = false;
    if (address_parse(&address, text, NULL)) {
        const Text *scene = record_find(&address.record, "text");
        for (Text rest = scene ? *scene : address.name; rest.length; rest = text_after(rest, 1)) {
            costly |= rest.length >= 5 && text_is((Text){rest.start, 5}, "swarm");
        }
    }
    address_free(&address);
    return costly;
}

static bool visit(Text link, Bytes *located, Error *error) {
    Shell *shell = shell_create(&(Launch){.scripted = true}, app_screens);
    const bool arrived = places_follow(shell, link, error);
    places_locate(shell, located);
    shell_destroy(shell);
    return arrived;
}

static void check(Text text) {
    Bytes first = {0};
    Bytes second = {0};
    Error error = {0};
    if (!is_costly(text) && visit(text, &first, &error)) {
        fuzz_insist(visit((Text){first.items, first.count}, &second, &error), "it opens", &error);
        fuzz_insist(first.count == second.count && !memcmp(first.items, second.items, first.count),
                    "it is written the same", &error);
    }
    array_free(&first);
    array_free(&second);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    const Text text = {(const char *)data, size};
    Bytes found = {0};
    check(text);
    if (clipboard_find_link(text, &found) && found.count != size) {
        check((Text){found.items, found.count});
    }
    array_free(&found);
    return 0;
}
