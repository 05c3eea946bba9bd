// Saves what the window shows as a figure for a slide or a page, in one PNG and one SVG. Or saves a
// poster, as one PNG of a fixed size.
#pragma once

#include "app/shell/shell.h"
#include "platform/platform.h"

// Takes the screenshot that the App has asked for, under a new name, and tells the user where it
// is.
void screenshot_save(Shell *shell, Platform *platform);
