// What the editor's buttons, keys and menu do. Each is called with the Editor.
#pragma once

#include "app/editor/editor.h"

typedef struct EditorAction {
    const char *label; // of its button; NULL if it has only keys
    Action act;
    int argument;
    Button key, pad;
    char letter; // with Ctrl
    bool starts_group;
    bool (*is_on)(Call call); // may be NULL
    bool (*can)(Call call);   // likewise
} EditorAction;

// Ended by one with no `act`.
extern const EditorAction editor_actions[];

// The argument is an index into editor_actions. It first calls off any drag.
void actions_run(Call call);

// The argument is SCREEN_LAB or SCREEN_TABLE.
void actions_try(Call call);
void actions_save(Call call);
// The argument is 1 to redo.
void actions_undo(Call call);
// The argument is twice the property, plus one to step it up.
void actions_step_property(Call call);
