// A line of text to type in, with a caret, a selection and the clipboard.
#pragma once

#include "ui/ui.h"

typedef struct TextField {
    char text[64];
    size_t most; // characters; 0 for as many as fit
    // In bytes. What lies between them is selected.
    size_t anchor, caret;
    size_t first_shown; // when the text is wider than the field
    bool numeric;       // a phone should offer its keys for numbers
    bool offered;       // and not yet clicked
} TextField;

// Sets the text, or as many whole characters of it as fit, and selects it so that typing replaces
// it.
void field_offer(TextField *field, const char *text);

// The text without the spaces at its ends.
Phrase field_trimmed(const TextField *field);

// For a browser's own field, which has done the editing. Places are in bytes.
void field_set(TextField *field, const char *text, size_t anchor, size_t caret);

// Declares and draws `widget.field`. Enter calls the widget's action.
void ui_field(Ui *ui, Widget widget);
