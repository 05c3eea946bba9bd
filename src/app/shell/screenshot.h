// Saves what the window shows as a figure for a slide or a page: one PNG and one SVG.
#pragma once

#include "app/shell/shell.h"
#include "platform/platform.h"

// Takes the screenshot that the App has asked for, under a new name, and tells the user where it
// is.
void screenshot_save(Shell *shell, Platform *platform);
