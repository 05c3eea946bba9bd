// What the editor's buttons and keys do. Each action is called with the Editor.
#pragma once

#include "app/editor/editor.h"

enum { TOOLBAR_BUTTONS = 16 };

// The buttons have no rectangles yet. Menu is first, and then come the tools.
typedef struct Toolbar {
    Widget buttons[TOOLBAR_BUTTONS];
    const char *groups[TOOLBAR_BUTTONS];
    int count;
} Toolbar;

Toolbar actions_toolbar(Editor *editor);

// The keys that have no button.
void actions_add_shortcuts(Editor *editor, Ui *ui);

// The argument is SCREEN_LAB or SCREEN_TABLE.
void actions_try(Call call);
// The argument is a SaveRequest.
void actions_save(Call call);
