// The show that ends a great chain. Its links light up again in turn as a constellation, and the
// greatest chains get a sunburst. Draw it beneath the bodies, since the game goes on.
#pragma once

#include "view/kit/field.h"

enum { MOST_STARS = 96 };

typedef struct Link {
    uint64_t chain; // when that began
    Vec2 point;
} Link;

// Ready to use when zeroed.
typedef struct Spectacle {
    Link links[2 * MOST_STARS]; // the latest, of any chains, in a ring
    size_t link_count;          // in all
    Vec2 stars[MOST_STARS];
    int star_count; // 0 when there is no show
    int grade;
    Vec2 centre; // of the sunburst
    double age;
} Spectacle;

// For a HAPPENED_SCORE.
void spectacle_note_link(Spectacle *spectacle, const GameEvent *event);

void spectacle_begin(Spectacle *spectacle, const Chain *chain, Vec2 centre);
void spectacle_age(Spectacle *spectacle, double seconds);

// Without flashes, there is no sunburst and no star flares up.
void spectacle_draw(const Spectacle *spectacle, const Field *field, bool flashes);
