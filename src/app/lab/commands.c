#include "app/lab/commands.h"

// These follow a command for each broad phase.
static const Command *const tables[] = {method_commands, overlay_commands, time_commands,
                                        body_commands, scene_commands};

static size_t broad_count(void) {
    size_t count = 0;
    while (carom_broad_method(count)) {
        count++;
    }
    return count;
}

Command commands_at(size_t index) {
    if (index < broad_count()) {
        return command_for_broad(index);
    }
    size_t left = index - broad_count();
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
    size_t count = broad_count();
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
    return command->place == PLACE_ANY || !workspace->session.sim.game ||
           (command->place == PLACE_PANEL && workspace->panel);
}

bool commands_is_on(Workspace *workspace, App *app, const Command *command) {
    return command->is_on && command->is_on((CommandCall){workspace, app, command->argument});
}

// No one slip of a finger may cost a game its score.
static void run_by_key(Workspace *workspace, App *app, const Command *command) {
    const Session *session = &workspace->session;
    const bool at_stake = session->sim.game && !session->assisted && !workspace->autopilot;
    if (command->assists && at_stake && !session->paused) {
        const Button freeze = commands_at(commands_find(text_of("freeze"))).key;
        ui_notify(app->ui, "%s makes a game practice, so freeze it first with %s.",
                  app->launch.name_button(command->key).text, app->launch.name_button(freeze).text);
    } else {
        command->act((CommandCall){workspace, app, command->argument});
    }
}

bool commands_input(Workspace *workspace, App *app, const Input *input) {
    if (input->kind == INPUT_PRESS && input->button == KEY_ESCAPE && workspace->curves.open) {
        curves_close(&workspace->curves);
        return true;
    }
    for (size_t i = 0; input->button && i < commands_count(); i++) {
        const Command command = commands_at(i);
        const bool pressed =
            input->kind == INPUT_PRESS || (input->kind == INPUT_REPEAT && command.repeats);
        if (pressed && command.key == input->button && commands_is_available(workspace, &command)) {
            run_by_key(workspace, app, &command);
            return true;
        }
    }
    return false;
}
