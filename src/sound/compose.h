// The music. It is composed as it goes, a sixteenth note at a time, to suit a mood.
#pragma once

#include "sound/voices.h"

// Every theme has this tempo, 112.5 beats a minute, so that one can follow another at any step.
enum { COMPOSE_STEP_FRAMES = 6400, COMPOSE_BAR = 16 };

typedef enum Theme {
    THEME_SILENCE,
    THEME_TITLE,
    THEME_TABLE,
    THEME_RUN, // from here to the boss, one for each sector
    THEME_DRIFT,
    THEME_CHANT,
    THEME_ARCADE,
    THEME_REEL,
    THEME_CASCADE,
    THEME_MACHINE,
    THEME_ABYSS,
    THEME_ANVIL,
    THEME_BOSS,
    THEME_STORM,
    THEME_VICTORY,
    THEMES,
} Theme;

typedef struct Mood {
    Theme theme;
    float tension; // from 0 to 1: it brings in the bass, the arpeggio and the drums, in that order
    float sparkle; // likewise, for a chain: it brings in high bells
} Mood;

// Starts the notes of a step, counting from the start of the theme. The same step and mood always
// give the same notes.
void compose_step(Voices *voices, Mood mood, unsigned step);
