// The page as a document: its widgets and text, in the order in which to read them aloud.
#pragma once

#include "ui/ui.h"

typedef struct OutlineItem {
    const Node *node; // NULL for text
    TextKind kind;    // of text
    // The text. For a control, whatever is written on it besides its label, value and help.
    Text words;
    const TextBlock *block; // where text is drawn; NULL for a group's heading, which is not
    const Node *area;       // the scroll area that it is in, or NULL
    bool over_canvas;       // a drag that starts on this text is meant for the picture beneath
} OutlineItem;

typedef struct PageOutline {
    ARRAY(OutlineItem) items;
    ARRAY(WidgetId) owners; // for each text block, the control that it is written on, or 0
    ARRAY(char) details;    // that the controls' `words` point to
    const char *group;      // of the latest widget
} PageOutline;

// The outline starts zeroed, and points into the Ui's last frame. It leaves out whatever is behind
// a dialog. Shortcuts come last, without those that are disabled or that repeat a button.
void outline_build(PageOutline *outline, const Ui *ui);
void outline_free(PageOutline *outline);
