// How a table looks: its cloth, the pieces that no other game has, and the cue stick.
#pragma once

#include "view/kit/field.h"

#define COLOR_CLOTH 0xFF081521U

// The colour of the player whose turn it is.
Color pieces_striker_color(const Game *game);

// What lies under the bodies: the cloth, and the reach of each explosive.
void pieces_cloth(const Field *field);

// The cue ball, a ball, a pocket or a bar.
void pieces_draw(const Field *field, const Entity *entity, const Mover *mover, Color color);

// Lights up whatever is gone from this copy of the game, which has been run ahead.
void pieces_foreseen(const Field *field, const Game *future);

// Behind the cue ball, drawn back by the stroke's power.
void pieces_stick(const Field *field, Stroke stroke, Color color);

// A notch beside the cue ball that marks an angle.
void pieces_notch(const Field *field, double angle);

// A pivot at this point of the page, with arrows for the way that its motor spins, if it has one.
void pieces_hub(const Field *field, Vec2 centre, double motor);
