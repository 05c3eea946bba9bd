// Every command, in the order of the toolbar.
#pragma once

#include "app/lab/command.h"

size_t commands_count(void);
Command commands_at(size_t index);

// The index of the command with this name, or commands_count() if there is none.
size_t commands_find(Text name);

bool commands_is_available(const Workspace *workspace, const Command *command);
bool commands_is_on(Workspace *workspace, App *app, const Command *command);

// Its button, which lacks only a rectangle.
Widget commands_button(Workspace *workspace, App *app, size_t index);

// The same, for a button that stands beside the world and not in the toolbar.
Widget commands_direct_button(Workspace *workspace, App *app, size_t index);

// Declares every command's key as a shortcut, whether or not its button shows. The first widget to
// be declared with a key has it, so call this before display_panels.
void commands_add_shortcuts(Workspace *workspace, App *app);
