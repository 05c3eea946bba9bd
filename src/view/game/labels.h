// Words that appear for a moment over a game: running totals and praise.
#pragma once

#include "view/kit/field.h"

typedef struct Label {
    Vec2 point;
    double size, age, life;
    Color color;
    char text[48];
    // Of a chain's latest link, which the next one replaces.
    uint64_t chain; // when that began
    int64_t total;
} Label;

// Ready to use when zeroed, and given its arena.
typedef struct Labels {
    ARRAY(Label) all;
    Vec2 arena;  // its size
    bool turned; // the picture will be turned a quarter, with its text kept level
} Labels;

// The larger it is, the longer it lasts.
void labels_add(Labels *labels, Vec2 point, double size, Color color, const char *text);

// Its points × links × streak, in figures, and × 2 if it pays two players.
Phrase labels_product(const Chain *chain);

// For a HAPPENED_SCORE.
void labels_add_score(Labels *labels, const GameEvent *event);

void labels_age(Labels *labels, double seconds);
void labels_draw(const Labels *labels, const Field *field, double text_scale);
