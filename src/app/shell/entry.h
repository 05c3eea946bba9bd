// A card that asks for a line of text. These are the functions of a screen whose state starts with
// a TextEntry.
#pragma once

#include "app/shell/screen.h"

typedef struct TextEntry {
    const char *title;
    const char *verb; // on the button that accepts
    char text[64];
    bool selected; // as it is at first, so that typing replaces it
    Error remark;  // beneath it

    // Called with the screen's state. It closes the screen, or remarks on why not.
    Action accept;
    // A question about this very text, whose answer is to accept it again. Typing withdraws it.
    const char *insist;

    const char *other_verb; // of a second button; may be NULL
    Action other;
} TextEntry;

// Offers this text, or as many whole characters of it as fit.
void entry_offer(TextEntry *entry, const char *text);

bool entry_input(Layer *layer, Ui *ui, const Input *input);
void entry_draw(Layer *layer, Ui *ui);

// Frees the state.
void entry_close(Layer *layer, Ui *ui);
