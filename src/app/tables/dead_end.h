// Tells the player when a table can no longer be cleared, and why. Play may still go on.
#pragma once

#include "app/tables/attempt.h"
#include "view/kit/field.h"

// Judges each new position once, and speaks the verdict.
void dead_end_update(Attempt *attempt, Ui *ui);

// The piece that is lost, or 0.
carom_Id dead_end_piece(const Attempt *attempt);

// Rings that piece, if there is one.
void dead_end_mark(const Attempt *attempt, const Field *field);

// The verdict and its cause, as they are spoken.
Phrase dead_end_words(const Attempt *attempt);

// A card would hide too much of a small table. There the words take the hint's place, just under
// the bar's own Undo and Retry.
bool dead_end_fits_card(Rect room);

// A card with the cause, Undo and Retry. It keeps clear of the piece, which is at `piece`.
void dead_end_draw(Attempt *attempt, Ui *ui, Rect room, Vec2 piece);
