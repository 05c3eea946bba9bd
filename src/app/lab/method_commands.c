// The commands that choose a broad phase, its cells and a resolver.

#include "app/lab/command.h"
#include "base/number.h"
#include "view/method.h"

enum { FIRST_CELL = 32 };

static const carom_BroadMethod *broad_after(const carom_BroadMethod *method) {
    for (size_t i = 1; carom_broad_method(i); i++) {
        if (carom_broad_method(i - 1) == method) {
            return carom_broad_method(i);
        }
    }
    return carom_broad_method(0);
}

static void use_broad(CommandCall call) {
    Session *session = &call.workspace->session;
    session_select_broad(session, call.argument == COMMAND_NEXT
                                      ? broad_after(session->options.broad)
                                      : carom_broad_method((size_t)call.argument));
    if (!call.workspace->panel) {
        ui_notify(call.ui, "Broad phase: %s", method_title(session->options.broad));
    }
}

static bool uses_broad(CommandCall call) {
    return call.workspace->session.options.broad == carom_broad_method((size_t)call.argument);
}

// As chosen by the user, or else by the grid; 0 if by neither.
static double cell_of(const Session *session) {
    return session->options.cell_size > 0 ? session->options.cell_size
                                          : carom_world_stats(session->sim.world).cell_size;
}

static Phrase describe_cell(const Workspace *workspace) {
    const double cell = cell_of(&workspace->session);
    return workspace->session.options.broad->structure == CAROM_STRUCTURE_CELLS && cell > 0
               ? text_format("cells of %.4g px", cell)
               : (Phrase){""};
}

static void explain_cell(const Session *session, Ui *ui) {
    const double cell = session->options.cell_size;
    const carom_Aabbs boxes = boxes_of_world(session->sim.world, 1 / session->hz);
    size_t too_large = 0;
    ARRAY_EACH (const carom_Aabb, box, &boxes) {
        too_large += boxes_size(*box) > cell;
    }
    if (too_large) {
        ui_notify(ui,
                  "Cells of %.4g px are too small for %s of the boxes, which go to coarser ones.",
                  cell, number_grouped(too_large).text);
    } else {
        ui_notify(ui, "Cells of %.4g px hold every box.", cell);
    }
}

static void change_cell(CommandCall call) {
    Session *session = &call.workspace->session;
    const double cell = cell_of(session);
    const double half_doublings = round(2 * log2(cell > 0 ? cell : FIRST_CELL)) + call.argument;
    session->options.cell_size = exp2(real_clamp(half_doublings / 2, -6, 21));
    session_refresh(session);
    explain_cell(session, call.ui);
}

static void free_cell(CommandCall call) {
    call.workspace->session.options.cell_size = 0;
    session_refresh(&call.workspace->session);
    ui_notify(call.ui, "The grid chooses its cells.");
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
    session->instruments.misses.count = 0;
    session_refresh(session);
    if (!call.workspace->panel) {
        ui_notify(call.ui, "Resolver: %s", session_resolver_names[session->options.resolver]);
    }
}

static bool uses_resolver(CommandCall call) {
    return (int)call.workspace->session.options.resolver == call.argument;
}

Command command_for_broad(size_t index) {
    const carom_BroadMethod *method = carom_broad_method(index);
    return (Command){method->name,
                     method_title(method),
                     method->summary ? method->summary : "",
                     .act = use_broad,
                     .argument = (int)index,
                     .is_on = uses_broad,
                     .heading = index ? NULL : "Broad phase",
                     .note = describe_cell};
}

// clang-format off
const Command method_commands[] = {
    {"next-broad", "Next method", "Next broad phase", use_broad, KEY_B, .argument = COMMAND_NEXT},
    {"smaller-cells", "Cell -", "Smaller grid cells", change_cell, KEY_LEFT_BRACKET, -1, .repeats = true},
    {"larger-cells", "Cell +", "Larger grid cells", change_cell, KEY_RIGHT_BRACKET, 1, .repeats = true},
    {"auto-cells", "Auto cell", "Let the grid choose its cells", free_cell, KEY_BACKSLASH, .is_on = cell_is_free},

    {"exact", "Exact", "Every impact, at its own instant", use_resolver, BUTTON_NONE, CAROM_EXACT, uses_resolver, .heading = "Resolver"},
    {"rewind", "Rewind", "Back up from overlaps, 16 times at most", use_resolver, BUTTON_NONE, CAROM_REWIND, .is_on = uses_resolver},
    {"discrete", "Discrete", "Test only where the tick ends", use_resolver, BUTTON_NONE, CAROM_DISCRETE, .is_on = uses_resolver},
    {"next-resolver", "Next resolver", "Next resolver", use_resolver, KEY_R, .argument = COMMAND_NEXT, .assists = true},
    {0},
};
// clang-format on
