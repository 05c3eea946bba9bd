// The commands that choose a broad phase, its cells and a resolver.

#include "app/lab/command.h"
#include "base/number.h"
#include "system/methods.h"
#include "view/lab/method.h"
#include "view/lab/structure.h"

enum { FIRST_CELL = 32 };

#define SMALLEST_CELL 0.01

static size_t index_of(const carom_BroadMethod *method) {
    size_t index = 0;
    while (methods_at(index) && methods_at(index) != method) {
        index++;
    }
    return index;
}

// The readout or the panel says what is in use, if either is showing.
static bool is_silent(const Workspace *workspace) {
    return !workspace->panel && !workspace->overlays;
}

static void use_broad(CommandCall call) {
    Session *session = &call.workspace->session;
    const size_t step = call.argument == COMMAND_NEXT ? 1 : methods_count() - 1;
    const size_t stepped = (index_of(session->options.broad) + step) % methods_count();
    session_select_broad(session, methods_at(call.argument < 0 ? stepped : (size_t)call.argument));
    if (is_silent(call.workspace)) {
        ui_notify(call.app->ui, "Broad phase: %s", method_title(session->options.broad));
    }
}

static bool uses_broad(CommandCall call) {
    return call.workspace->session.options.broad == methods_at((size_t)call.argument);
}

static bool has_cells(const Session *session) {
    return session->options.broad->structure == CAROM_STRUCTURE_CELLS;
}

// As the running method has them, which may be larger than was asked; 0 if it has none.
static double cell_in_use(const Session *session) {
    return instruments_of(session)->watch.structure
               ? instruments_running(session)->search.cell_size
               : carom_world_stats(session_busiest_world(session)).cell_size;
}

static Phrase describe_cell(const Workspace *workspace) {
    const double cell = cell_in_use(&workspace->session);
    return cell > 0 ? text_format("cells of %.4g px", cell) : (Phrase){""};
}

// Says what the method makes of the size that was asked for.
static void explain_cell(const Session *session, App *app) {
    const double asked = session->options.cell_size;
    if (!has_cells(session)) {
        ui_notify(app->ui, "Cells of %.4g px, for the grids. %s has no cells.", asked,
                  method_title(session->options.broad));
        return;
    }
    MethodStats trial = {.method = session->options.broad};
    method_stats_search(&trial,
                        boxes_search_of(session_busiest_world(session), 1 / session->hz, asked));
    const CoarseCells coarse = structure_coarse_cells(&trial);
    if (trial.search.cell_size > asked) {
        ui_notify(app->ui, "Cells of %.4g px would take too much memory, so they are %.4g px.",
                  asked, trial.search.cell_size);
    } else if (coarse.boxes) {
        ui_notify(app->ui,
                  "Cells of %.4g px are too small for %s of the bodies, which get larger ones.",
                  asked, number_grouped(coarse.boxes).text);
    } else {
        ui_notify(app->ui, "Cells of %.4g px.", asked);
    }
    method_stats_free(&trial);
}

// The sizes go down from the whole arena: 1, 3/4, 1/2, 3/8, 1/4 and so on.
static double cell_after(double cell, double arena, int way) {
    double above = arena;
    double size = arena;
    for (int step = 1; (way > 0 ? size > 1.01 * cell : size > cell / 1.01) && size > SMALLEST_CELL;
         step++) {
        above = size;
        size = ldexp(step % 2 ? 0.75 * arena : arena, -(step / 2));
    }
    return way > 0 ? above : size;
}

static void change_cell(CommandCall call) {
    Session *session = &call.workspace->session;
    const Vec2 arena = arena_of(session->sim.world).size;
    const double asked = session->options.cell_size;
    const double cell = asked > 0 ? asked : cell_in_use(session);
    session->options.cell_size =
        cell_after(cell > 0 ? cell : FIRST_CELL, real_max(arena.x, arena.y), call.argument);
    session_refresh(session);
    explain_cell(session, call.app);
}

static void free_cell(CommandCall call) {
    call.workspace->session.options.cell_size = 0;
    session_refresh(&call.workspace->session);
    ui_notify(call.app->ui, "The grid chooses its cells.");
}

static bool cell_is_free(CommandCall call) {
    return call.workspace->session.options.cell_size == 0;
}

static void use_resolver(CommandCall call) {
    Session *session = &call.workspace->session;
    const int old = (int)session->options.resolver;
    const int next = session_resolver_names[old + 1] ? old + 1 : 0;
    session->options.resolver =
        (carom_Resolver)(call.argument == COMMAND_NEXT ? next : call.argument);
    session->sim.misses = 0;
    session_refresh(session);
    if (is_silent(call.workspace)) {
        ui_notify(call.app->ui, "Resolver: %s", session_resolver_names[session->options.resolver]);
    }
}

static bool uses_resolver(CommandCall call) {
    return (int)call.workspace->session.options.resolver == call.argument;
}

Command command_for_broad(size_t index) {
    const carom_BroadMethod *method = methods_at(index);
    return (Command){method->name,
                     method_title(method),
                     method->summary ? method->summary : "",
                     .act = use_broad,
                     .argument = (int)index,
                     .is_on = uses_broad,
                     .choice = true,
                     .heading = index ? NULL : "Broad phase",
                     .about = "How to find the few pairs that are near enough to test.",
                     .note = describe_cell};
}

// clang-format off
const Command method_commands[] = {
    {"previous-broad", "Previous method", "Previous broad phase", use_broad, KEY_F3, .argument = COMMAND_PREVIOUS},
    {"next-broad", "Next method", "Next broad phase", use_broad, KEY_B, .argument = COMMAND_NEXT},
    {"smaller-cells", "Cell -", "Smaller grid cells", change_cell, KEY_LEFT_BRACKET, -1, .repeats = true},
    {"larger-cells", "Cell +", "Larger grid cells", change_cell, KEY_RIGHT_BRACKET, 1, .repeats = true},
    {"auto-cells", "Auto cell", "Let the grid choose its cells", free_cell, KEY_BACKSLASH, .is_on = cell_is_free},

    {"exact", "Exact", "Every impact, at its own instant", use_resolver, BUTTON_NONE, CAROM_EXACT, uses_resolver, .choice = true, .steers = true, .heading = "Resolver", .about = "How to find when bodies hit, in each tick, or step of time."},
    {"rewind", "Rewind", "Back up from overlaps, 16 times at most", use_resolver, BUTTON_NONE, CAROM_REWIND, .is_on = uses_resolver, .choice = true, .steers = true},
    {"discrete", "Discrete", "Test only where the tick ends", use_resolver, BUTTON_NONE, CAROM_DISCRETE, .is_on = uses_resolver, .choice = true, .steers = true},
    {"next-resolver", "Next resolver", "Next resolver", use_resolver, KEY_R, .argument = COMMAND_NEXT, .assists = true, .steers = true},
    {0},
};
// clang-format on
