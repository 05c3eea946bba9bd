// The boss is the Eight Ball. It aims at the ship and lunges, and only gold hurts it. Each third of
// its armour is a phase.
#pragma once

#include "game/state/state.h"

enum { BOSS_PHASES = 3, BOSS_PLATES = BOSS_ARMOUR / BOSS_PHASES };

typedef struct BossPhase {
    const char *news; // said as it begins
    double radius;
    int rest;     // ticks from one lunge to the next
    double speed; // of a lunge
    double guard; // the degrees of its edge, centred on its own x axis, that gold cannot wound
    int volley;   // shots fired all round as it lunges
    int rocks;    // called in as the phase begins
} BossPhase;

void boss_spawn(Game *game);
void boss_update(Game *game, Entity *boss);

// Called when a live body hits the boss. That body can do no more harm until it is struck again.
void boss_wound(Game *game, Entity *boss, Entity *striker, Vec2 point);

// The phase in which it has this much armour left. With none, it is still the last.
const BossPhase *boss_phase(int armour);

// The degrees of its edge that gold cannot wound just now.
double boss_guard(const Game *game);

// From 0 to 1 as it winds up to lunge along its heading, or once it is beaten, to burst.
double boss_wind_up(const Entity *boss);

// The way that one shot of its next volley will go.
Vec2 boss_shot_heading(const Entity *boss, const BossPhase *phase, int shot);
