// Turns the mouse, fingers, keys and a gamepad into the editor's gestures and actions.
#pragma once

#include "app/shell/screen.h"

bool editor_input(Layer *layer, App *app, const Input *input);
void editor_shortcut(Layer *layer, App *app, char letter);
void editor_let_go(Layer *layer);
