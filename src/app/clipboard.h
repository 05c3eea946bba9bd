// Following a link that has been copied from somewhere else, such as a chat.
#pragma once

#include "app/shell/shell.h"

// Finds the link among whatever was copied along with it: an address before the '#', quotes, other
// words, and line breaks within it. Appends the part after the '#'. False if there is none.
bool clipboard_find_link(Text pasted, Bytes *link);

// Follows the link in the text, or tells the user why not.
void clipboard_follow(Shell *shell, Text pasted);

// Call it between frames. If a screen has asked to paste a link, it reads the clipboard.
void clipboard_serve(Shell *shell);
