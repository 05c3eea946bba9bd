#include "app/places.h"

#include "app/demo/demo.h"
#include "app/editor/editor.h"
#include "app/lab/edits.h"
#include "app/learn/reading.h"
#include "app/play/new_game.h"
#include "app/play/play.h"
#include "app/tables/attempt.h"
#include "app/tables/tables.h"
#include "profile/stored.h"
#include "system/scenes.h"

#define KEYS(...) ((const char *const[]){__VA_ARGS__, NULL})
#define VIEW_KEYS "overlay", "broad", "resolve", "cell"

// A screen finds the address in its route, and reads its own keys from that as it opens.
typedef struct Destination {
    const char *place;
    ScreenId screen;
    const char *const *keys;
    // Turns the name into the rest of the route; NULL if the place takes no name.
    bool (*route)(Route *route, const Address *address, Error *error);
    // Writes the name and the keys; may be NULL. False means that they will not lead back here.
    bool (*locate)(const void *state, bool sharing, Bytes *link);
} Destination;

// Never by way of Route.source alone, which could be a path.
static bool route_to_source(Route *route, const Address *address, Phrase (*builtin)(size_t index),
                            const char *noun, Error *error) {
    const Text *text = record_find(&address->record, "text");
    if (text) {
        route->source = address->name.length ? address->name.start : noun;
        route->text = *text;
        return true;
    }
    if (route->folder) {
        route->source = address->name.start;
        return true;
    }
    while (address->name.length && !text_is(address->name, builtin(route->index).text)) {
        if (!builtin(++route->index).text[0]) {
            return error_fail(error, "'%s' is not a built-in %s. If it is a file, open that again.",
                              text_excerpt(address->name).text, noun);
        }
    }
    return true;
}

static bool route_to_scene(Route *route, const Address *address, Error *error) {
    return route_to_source(route, address, scene_builtin, "scene", error);
}

static bool route_to_table(Route *route, const Address *address, Error *error) {
    return route_to_source(route, address, scene_any_table, "table", error);
}

// The address bar has the document as it was opened or last saved. A shared link may spell out the
// scene `now` instead. False if the link would not open it for someone else.
static bool write_document(Bytes *link, const Document *document, const Workspace *workspace,
                           const carom_Scene *now) {
    address_write_name(link, text_of(document->name.text));
    if (workspace) {
        link_write_view(link, workspace_view(workspace), workspace->origin.view);
    }
    char *written = now ? document_link_text(now) : NULL;
    const char *text = now ? written : document->link;
    if (text) {
        address_write_field(link, "text", text_of(text));
    }
    const bool fits = text || (!now && document->home == HOME_BUILT_IN);
    free(written);
    return fits;
}

// What a shared link must spell out; NULL if the document's own address will do for anyone.
static const carom_Scene *to_share(const Document *document, bool sharing) {
    const bool travels = document->home == HOME_BUILT_IN || document->link;
    return sharing && (!travels || document_is_unsaved(document)) ? &document->scene : NULL;
}

static bool locate_scene(const void *state, bool sharing, Bytes *link) {
    const Workspace *workspace = state;
    const carom_Scene now = edits_scene(workspace);
    return write_document(
        link, workspace->document, workspace,
        sharing && workspace->session.edited ? &now : to_share(workspace->document, sharing));
}

// It takes the name of a built-in table too.
static bool route_to_editor(Route *route, const Address *address, Error *error) {
    if (address->name.length && !record_find(&address->record, "text") &&
        scene_is_builtin(address->name.start)) {
        route->source = address->name.start;
        return true;
    }
    return route_to_scene(route, address, error);
}

static bool locate_editor(const void *state, bool sharing, Bytes *link) {
    const Document *document = ((const Editor *)state)->document;
    return write_document(link, document, NULL, to_share(document, sharing));
}

static bool locate_table(const void *state, bool sharing, Bytes *link) {
    const Attempt *attempt = state;
    const Document *document = attempt->workspace.document;
    const bool fits =
        write_document(link, document, &attempt->workspace, to_share(document, sharing));
    attempt_write_strokes(attempt, sharing, link);
    return fits;
}

static bool locate_tables(const void *state, bool sharing, Bytes *link) {
    (void)sharing;
    if (tables_players(state) > 1) {
        address_write_field(link, "players", text_of("2"));
    }
    return true;
}

static bool locate_game(const void *state, bool sharing, Bytes *link) {
    (void)sharing;
    const Play *play = state;
    const Workspace *workspace = &play->workspace;
    new_game_write_link(&workspace->session.sim.game->setup, link);
    challenge_write_keys(&play->game_over.challenge.target, link);
    link_write_view(link, workspace_view(workspace), workspace->origin.view);
    return true;
}

static bool locate_demo(const void *state, bool sharing, Bytes *link) {
    (void)sharing;
    const int step = ((const Demo *)state)->tour.step;
    if (step) {
        address_write_field(link, "step", text_of(text_format("%d", step + 1).text));
    }
    return true;
}

// With no name, the place is the list of lessons.
static bool route_to_lesson(Route *route, const Address *address, Error *error) {
    if (!address->name.length) {
        return !record_find(&address->record, "page") || error_fail(error, "page: no lesson given");
    }
    route->to = SCREEN_LESSON;
    return lessons_find(address->name, &route->index, error);
}

static bool locate_lesson(const void *state, bool sharing, Bytes *link) {
    (void)sharing;
    const Reading *reading = state;
    address_write_name(link, text_of(lessons[reading->index]->name));
    if (reading->page) {
        address_write_field(link, "page", text_of(text_format("%d", reading->page + 1).text));
    }
    return true;
}

static const Destination table[] = {
    {"", SCREEN_TITLE, record_no_keys, NULL, NULL},
    {"play", SCREEN_PLAY,
     KEYS("seed", "difficulty", "sector", "players", "by", "beat", "rules", VIEW_KEYS),
     new_game_route, locate_game},
    {"demo", SCREEN_DEMO, KEYS("step"), NULL, locate_demo},
    {"tables", SCREEN_TABLES, KEYS("players"), NULL, locate_tables},
    {"table", SCREEN_TABLE, KEYS("text", "players", "first", "strokes", "played", VIEW_KEYS),
     route_to_table, locate_table},
    {"lab", SCREEN_LAB, KEYS("text", "hz", VIEW_KEYS), route_to_scene, locate_scene},
    {"learn", SCREEN_LESSONS, KEYS("page"), route_to_lesson, NULL},
    {"edit", SCREEN_EDITOR, KEYS("text"), route_to_editor, locate_editor},
    {"scenes", SCREEN_SCENES, record_no_keys, NULL, NULL},
    {"scores", SCREEN_SCORES, record_no_keys, NULL, NULL},
    {"settings", SCREEN_SETTINGS, record_no_keys, NULL, NULL},
    {"help", SCREEN_HELP, record_no_keys, NULL, NULL},
};

bool places_has(Text place) {
    bool found = false;
    for (size_t i = 1; i < COUNT_OF(table); i++) {
        found |= text_is(place, table[i].place);
    }
    return found;
}

// NULL for a screen that has no address of its own, such as a pause menu.
static const Destination *destination_of(const Shell *shell, const Layer *layer) {
    static const Destination lesson = {"learn", SCREEN_LESSON, NULL, NULL, locate_lesson};
    if (layer->screen == shell->screens[lesson.screen]) {
        return &lesson;
    }
    for (size_t i = 0; i < COUNT_OF(table); i++) {
        if (shell->screens[table[i].screen] == layer->screen) {
            return &table[i];
        }
    }
    return NULL;
}

// As if only `depth` screens were open.
static bool locate(const Shell *shell, int depth, bool sharing, Bytes *link) {
    array_reserve(link, 1);
    link->count = 0;
    while (depth-- > 0) {
        const Layer *layer = &shell->layers[depth];
        const Destination *found = destination_of(shell, layer);
        if (found) {
            address_write_place(link, text_of(found->place));
            return !found->locate || found->locate(layer->state, sharing, link);
        }
    }
    return true;
}

// The last key of a link to any place.
static void write_theme(const Shell *shell, Bytes *link) {
    if (shell->app.profile.settings.values[SETTING_LIGHT_THEME]) {
        address_write_field(link, "theme", text_of(settings_theme_names[true]));
    }
}

static Text without_theme(Text link) {
    for (size_t i = 0; i < link.length; i++) {
        const Text rest = text_after(link, i);
        if (text_is(rest, "?theme=light") || text_is(rest, "&theme=light")) {
            return (Text){link.start, i};
        }
    }
    return link;
}

// Takes the key out, so that no place need know of it.
static bool take_theme(Record *record, int *theme, Error *error) {
    for (int i = 0; i < record->field_count; i++) {
        if (text_is(record->fields[i].key, "theme")) {
            const Text value = record->fields[i].value;
            record->fields[i] = record->fields[--record->field_count];
            return text_choose(value, settings_theme_names, theme, error);
        }
    }
    return true;
}

void places_locate(const Shell *shell, Bytes *link) {
    locate(shell, shell->depth, false, link);
    write_theme(shell, link);
}

bool places_share(const Shell *shell, Bytes *link, Error *error) {
    const bool fits = locate(shell, shell->depth, true, link);
    write_theme(shell, link);
    return fits ||
           error_fail(error, "This scene is too large for a link. Save it, and share the file.");
}

// Going back from the settings must not start the game beneath them again.
static bool uncover(Shell *shell, Text link) {
    Bytes beneath = {0};
    int depth = shell->depth;
    for (; depth > 0; depth--) {
        locate(shell, depth, false, &beneath);
        if (beneath.count == link.length && memcmp(beneath.items, link.start, link.length) == 0) {
            break;
        }
    }
    array_free(&beneath);
    while (depth > 0 && shell->depth > depth) {
        shell_close_top(shell);
    }
    return depth > 0;
}

// Going back from a trial must find the editor as it was left.
static bool end_trial(Shell *shell, Text link) {
    const Destination *found = shell->aside.screen ? destination_of(shell, &shell->aside) : NULL;
    Bytes aside = {0};
    if (found) {
        address_write_place(&aside, text_of(found->place));
        found->locate(shell->aside.state, false, &aside);
    }
    const bool leads_there =
        found && aside.count == link.length && memcmp(aside.items, link.start, link.length) == 0;
    array_free(&aside);
    if (leads_there) {
        shell_end_trial(shell);
    }
    return leads_there;
}

// A screen that is not a root goes over whatever is running, in place of any others like it.
static bool open_route(Shell *shell, Route route, Error *error) {
    if (!shell->screens[route.to]->root) {
        if (!shell->depth && !shell_open(shell, (Route){.to = SCREEN_TITLE}, error)) {
            return false;
        }
        for (int i = 1; i < shell->depth; i++) {
            while (i < shell->depth && destination_of(shell, &shell->layers[i])) {
                shell_close_top(shell);
            }
        }
    }
    return shell_open(shell, route, error);
}

static bool open_address(Shell *shell, const Address *address, Error *error) {
    const char *places[COUNT_OF(table)] = {0};
    for (size_t i = 1; i < COUNT_OF(table); i++) {
        places[i - 1] = table[i].place;
    }
    int choice = -1;
    if (address->record.name.length && !text_choose(address->record.name, places, &choice, error)) {
        return false;
    }
    const Destination *to = &table[choice + 1];
    if (address->name.length && !to->route) {
        return error_fail(error, "unexpected name '%s'", text_excerpt(address->name).text);
    }
    if (address->record.field_count && !to->keys[0]) {
        return error_fail(error, "unexpected key '%s'",
                          text_excerpt(address->record.fields[0].key).text);
    }
    Route route = {.to = to->screen, .address = address};
    const char *folder = shell->app.launch.folder;
    if (address->name.length && !record_find(&address->record, "text") &&
        !scene_is_builtin(address->name.start) && stored_exists(folder, address->name.start)) {
        route.folder = folder;
    }
    return record_check_keys(&address->record, record_no_keys, to->keys, error) &&
           (!to->route || to->route(&route, address, error)) && open_route(shell, route, error);
}

// A paused game is left, after a question. If Back resumed it, Back could never leave the site.
bool places_escape(Shell *shell) {
    const Layer *top = shell_top(shell);
    const bool escapes =
        top->screen == shell->screens[SCREEN_PLAY] ||
        (!destination_of(shell, top) && top->screen != shell->screens[SCREEN_GAME_PAUSE]);
    if (escapes) {
        choose_back((Call){.app = &shell->app});
        shell_grant_requests(shell);
    }
    return escapes;
}

// In a link as Carom writes it, the page is the first key.
static Text page_in(Text link) {
    text_split(&link, '?');
    return text_starts_with(link, "page=") ? text_split(&link, '&') : text_of("");
}

bool places_share_entry(Text link, Text other) {
    const Text page = page_in(link);
    const Text other_page = page_in(other);
    return address_same_subject(link, other) && page.length == other_page.length &&
           memcmp(page.start, other_page.start, page.length) == 0;
}

bool places_follow(Shell *shell, Text link, Error *error) {
    Address address = {0};
    int theme = LAUNCH_UNSET;
    const int depth = shell->depth;
    const bool sound =
        address_parse(&address, link, error) && take_theme(&address.record, &theme, error);
    const bool uncovered =
        uncover(shell, without_theme(link)) || end_trial(shell, without_theme(link));
    const bool arrived = uncovered || (sound && open_address(shell, &address, error));
    // Going back from the settings must not undo a theme that was chosen there.
    if (arrived && theme != LAUNCH_UNSET && !(uncovered && shell->depth < depth)) {
        profile_borrow_theme(&shell->app.profile, theme);
    }
    address_free(&address);
    if (!arrived) {
        error_prefix(error, "This link cannot be opened: ");
    }
    return arrived;
}
