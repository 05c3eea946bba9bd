// What a game sounds like, as tones for the synthesiser.
#pragma once

#include "game/game.h"
#include "sound/synth.h"

// Ready to use when zeroed.
typedef struct Sounds {
    ToneList tones;      // waiting to be played
    double rumble;       // likewise, from 0 to 1
    double latest_chime; // the time in the game at which it sounds
    Mood mood;           // for the music
} Sounds;

// Adds the sounds of these game events.
void sounds_take(Sounds *sounds, const Game *game, const GameEvent *events, size_t count);

// Adds the sounds that go on: engines and sirens. Call it once a tick.
void sounds_tick(Sounds *sounds, const Game *game);

// For winning a run.
void sounds_fanfare(Sounds *sounds);

// The click of a menu.
void sounds_click(Sounds *sounds, bool chosen);
