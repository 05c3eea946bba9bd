#include "app/lab/commands.h"

#include "system/methods.h"

// These follow a command for each broad phase.
static const Command *const tables[] = {method_commands, overlay_commands, time_commands,
                                        body_commands,   scene_commands,   practice_commands};

Command commands_at(size_t index) {
    if (index < methods_count()) {
        return command_for_broad(index);
    }
    size_t left = index - methods_count();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Command *command = tables[i]; command->label; command++) {
            if (left-- == 0) {
                return *command;
            }
        }
    }
    return (Command){0};
}

size_t commands_count(void) {
    size_t count = methods_count();
    for (size_t i = 0; i < COUNT_OF(tables); i++) {
        for (const Command *command = tables[i]; command->label; command++) {
            count++;
        }
    }
    return count;
}

size_t commands_find(Text name) {
    const size_t count = commands_count();
    size_t index = 0;
    while (index < count && !text_is(name, commands_at(index).name)) {
        index++;
    }
    return index;
}

bool commands_is_available(const Workspace *workspace, const Command *command) {
    const Game *game = workspace->session.sim.game;
    if (command->steers && session_is_playback(&workspace->session)) {
        return false;
    }
    switch (command->place) {
    case PLACE_PANEL:
        return !game || workspace->panel;
    case PLACE_LAB:
        return !game;
    case PLACE_FLIGHT:
        return game && !game->mode->control;
    case PLACE_RUN:
        return game && game->mode == &run_mode;
    case PLACE_ANY:
        break;
    }
    return true;
}

bool commands_is_on(Workspace *workspace, App *app, const Command *command) {
    return command->is_on && command->is_on((CommandCall){workspace, app, command->argument});
}

// The state is the workspace, and the argument is the command's index.
static void run(Call call) {
    const Command command = commands_at((size_t)call.argument);
    command.act((CommandCall){call.state, call.app, command.argument});
}

// One mistyped key must not turn a scored game into practice.
static void run_by_key(Call call) {
    const Workspace *workspace = call.state;
    const Session *session = &workspace->session;
    const Command command = commands_at((size_t)call.argument);
    const bool at_stake = session->sim.game && !session->assisted && !workspace->autopilot;
    if (command.assists && at_stake && !session->paused) {
        Ui *ui = call.app->ui;
        const Button freeze = commands_at(commands_find(text_of("freeze"))).key;
        ui_notify(ui, "%s makes a game practice, so freeze it first with %s.",
                  ui->name_button(command.key).text, ui->name_button(freeze).text);
        return;
    }
    const OverlaySet before = workspace->overlays;
    run(call);
    // A player may have hit the key by mistake, and has no panel to show what it did.
    if (at_stake && !workspace->panel && (workspace->overlays & ~before)) {
        ui_notify(call.app->ui, "%s is on. Press %s again to turn it off.", command.label,
                  call.app->ui->name_button(command.key).text);
    }
}

Widget commands_button(Workspace *workspace, App *app, size_t index) {
    const Command command = commands_at(index);
    return (Widget){.role = command.choice  ? ROLE_CHOICE
                            : command.is_on ? ROLE_TOGGLE
                                            : ROLE_BUTTON,
                    .label = command.label,
                    .help = command.help,
                    .act = run,
                    .state = workspace,
                    .argument = (int)index,
                    .key = command.key,
                    .on = commands_is_on(workspace, app, &command),
                    .repeats = command.repeats};
}

// After a click in a game, the keys go back to the ship. Otherwise the next Space, which is meant
// to fire, would press the button again.
static void run_directly(Call call) {
    const Workspace *workspace = call.state;
    Ui *ui = call.app->ui;
    const bool pointed = ui->device == DEVICE_MOUSE || ui_on_touch(ui);
    run(call);
    if (workspace->session.sim.game && pointed && ui_home(ui)) {
        ui_set_focus(ui, ui_home(ui)->id);
    }
}

Widget commands_direct_button(Workspace *workspace, App *app, size_t index) {
    Widget widget = commands_button(workspace, app, index);
    widget.act = run_directly;
    return widget;
}

void commands_add_shortcuts(Workspace *workspace, App *app) {
    for (size_t i = 0, count = commands_count(); i < count; i++) {
        const Command command = commands_at(i);
        if (command.heading) {
            ui_group(app->ui, command.heading);
        }
        if ((command.key || command.letter) && commands_is_available(workspace, &command)) {
            Widget shortcut = commands_button(workspace, app, i);
            shortcut.act = run_by_key;
            shortcut.letter = command.letter;
            ui_shortcut(app->ui, shortcut);
        }
    }
    ui_group(app->ui, "");
}
