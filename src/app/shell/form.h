// A small dialog that asks one thing: a line of text, or a choice among a few buttons.
#pragma once

#include "app/shell/screen.h"

enum { FORM_MOST_BUTTONS = 2 };

typedef struct Form {
    const char *title;
    TextField *field;   // may be NULL
    const char *remark; // the question, or what was wrong with the last answer; may be NULL
    // Those with no label are left out, and Cancel is added. Enter presses the first.
    Widget buttons[FORM_MOST_BUTTONS];
    void *state; // for their actions
} Form;

void form_draw(Ui *ui, Form form);

// For a screen whose state is one block of memory.
void form_close(Layer *layer, App *app);
