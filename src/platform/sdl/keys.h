// The names of keys on the user's own layout. It stands apart from parts.h, some of whose types
// have the names of Xlib's.
#pragma once

#include "platform/input.h"

#include <SDL.h>

// To be called again when the layout changes.
void keys_read_layout(SDL_Window *window);

Phrase keys_name(Button key);
