// The commands for practising a game, or for showing it to someone.

#include "app/lab/command.h"
#include "base/number.h"

enum { LEAST_DUST = 250 }; // grains, short of none

typedef enum Aid { AID_AUTOPILOT, AID_FAST_SHOTS, AID_ENDLESS } Aid;

static bool *switch_of(CommandCall call) {
    Workspace *workspace = call.workspace;
    bool *const switches[] = {[AID_AUTOPILOT] = &workspace->autopilot,
                              [AID_FAST_SHOTS] = &workspace->fast_shots,
                              [AID_ENDLESS] = &workspace->endless};
    return switches[call.argument];
}

static bool is_on(CommandCall call) {
    return *switch_of(call);
}

// Switching one off makes a game practice too: the autopilot may have flown it from the start.
static void toggle(CommandCall call) {
    static const char *const names[] = {"Autopilot", "Fast shots", "Endless sector"};
    *switch_of(call) = !is_on(call);
    call.workspace->session.assisted = true;
    if (!call.workspace->panel) {
        ui_notify(call.app->ui, "%s: %s", names[call.argument], is_on(call) ? "on" : "off");
    }
}

// Dust changes the course of nothing, so this leaves a game its score.
static void change_dust(CommandCall call) {
    const Dust *dust = &call.workspace->session.dust;
    const size_t doubled = dust->most < LEAST_DUST ? LEAST_DUST : 2 * dust->most;
    const size_t halved = dust->most / 2 < LEAST_DUST ? 0 : dust->most / 2;
    workspace_choose_dust(call.workspace, call.argument > 0 ? doubled : halved);
    if (dust->most) {
        ui_notify(call.app->ui, "Dust: up to %s grains", number_grouped(dust->most).text);
    } else {
        ui_notify(call.app->ui, "Dust: none");
    }
}

// clang-format off
const Command practice_commands[] = {
    {"autopilot", "Autopilot", "Let the computer fly", toggle, KEY_Y, AID_AUTOPILOT, is_on, PLACE_FLIGHT, .assists = true, .steers = true, .heading = "Practice", .about = "A game in which you tick one of these sets no high score."},
    {"fast-shots", "Fast shots", "Shots that tunnel under a classic resolver", toggle, KEY_T, AID_FAST_SHOTS, is_on, PLACE_FLIGHT, .assists = true, .steers = true},
    {"endless", "Endless", "Rocks and ships never run out", toggle, KEY_L, AID_ENDLESS, is_on, PLACE_RUN, .assists = true, .steers = true},
    {"less-dust", "Dust -", "Half as much dust", change_dust, KEY_MINUS, -1, .place = PLACE_RUN},
    {"more-dust", "Dust +", "Twice as much dust", change_dust, KEY_EQUALS, 1, .place = PLACE_RUN},
    {0},
};
// clang-format on
