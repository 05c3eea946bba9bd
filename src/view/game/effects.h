// Sparks, debris, rings, floating scores and shake. They have their own random numbers, so they
// never change a game.
#pragma once

#include "view/game/labels.h"
#include "view/game/spectacle.h"

typedef enum ParticleKind {
    PARTICLE_SPARK,
    PARTICLE_SHARD,
    PARTICLE_RING,
    PARTICLE_SINKING
} ParticleKind;

typedef struct Particle {
    ParticleKind kind;
    Motion motion;
    double size, age, life;
    Color color;
} Particle;

// Ready to use when zeroed.
typedef struct Effects {
    ARRAY(Particle) particles;
    Labels labels;
    Spectacle spectacle;
    Random random;
    int sector;
    double time;
    double shake; // from 0 to 1
    double flash; // likewise
} Effects;

// Starts the effects of these game events. A new sector clears the old ones.
void effects_take(Effects *effects, const Game *game, const GameEvent *events, size_t count);

// Sets off a firework somewhere in this part of the world.
void effects_firework(Effects *effects, Rect area);

// Advances the effects to this game time. Going back clears them.
void effects_advance(Effects *effects, double time);

// How far to shift the picture.
Vec2 effects_shake(const Effects *effects);

void effects_draw(const Effects *effects, const Field *field, bool flashes, double text_scale);
void effects_free(Effects *effects);
