#include "app/shell/route.h"

#include "system/scenes.h"

Document *route_open_document(const Route *route, const char *folder, Error *error) {
    if (route->draft) {
        return document_recover(folder, route->draft, error);
    }
    const bool as_table = route->to == SCREEN_TABLE;
    const Phrase builtin = (as_table ? scene_any_table : scene_builtin)(route->index);
    Source source = {HOME_FILE, route->source, route->text, as_table};
    if (!route->source) {
        source = route->to == SCREEN_EDITOR ? (Source){0}
                                            : (Source){.home = HOME_BUILT_IN, .name = builtin.text};
    } else if (route->folder) {
        source.home = HOME_STORED;
    } else if (route->address) {
        source.home = route->text.start ? HOME_LINK : HOME_BUILT_IN; // a link never names a file
    }
    // A scripted run reads a stored scene that it is asked for, though it writes nothing there.
    Document *document = document_open(route->folder ? route->folder : folder, source, error);
    if (document) {
        document->folder = folder;
    }
    return document;
}
