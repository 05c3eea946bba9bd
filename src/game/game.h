// The rules of Carom. A game is a plain value: the same seed and inputs always give the same game.
#pragma once

#include "base/random.h"
#include "physics/physics.h"
#include "scene/scene.h"

enum { GAME_HZ = 120 };

#define GAME_TICK (1.0 / GAME_HZ)

// All that the keyboard, a gamepad or the autopilot can say.
typedef struct GameInput {
    int8_t turn; // -127 is hard to the left, 127 hard to the right
    bool thrust, fire, shield, hyperspace;
} GameInput;

typedef enum Kind {
    KIND_SCENERY, // walls and obstacles, which have no entity
    KIND_SHIP,
    KIND_SHOT, // its variant is a Power
    KIND_SAUCER_SHOT,
    KIND_ROCK, // its variant is a Size
    KIND_STEEL,
    KIND_EXPLOSIVE,
    KIND_MINE,
    KIND_WELL,
    KIND_SAUCER, // its variant is a Size
    KIND_PICKUP, // its variant is a Power
    KINDS,
} Kind;

typedef enum Size { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE } Size;

typedef enum Power {
    POWER_NONE,
    POWER_SPREAD,
    POWER_RAPID,
    POWER_RICOCHET,
    POWER_RAIL, // the last of the guns
    POWER_BRAKES,
    POWER_SHOCKWAVE,
    POWER_RECHARGE,
    POWERS,
} Power;

// A rock that the player set moving is live: it breaks what it strikes.
typedef struct Carom {
    int ticks;   // left; 0 when it is not live
    int links;   // things broken so far in the chain that led to it
    bool banked; // it has come off a wall since the last of them
} Carom;

// What a body means to the game.
typedef struct Entity {
    uint32_t id; // of its body
    Kind kind;
    int variant;
    int age;      // ticks
    int lifetime; // ticks; 0 for no limit
    Carom carom;
    Vec2 heading; // kept here because a shot's body has vanished when its hit is dealt with
    bool gone;
} Entity;

typedef struct Ship {
    uint32_t id; // 0 while it is dead or in hyperspace
    int absent;  // ticks since it left
    bool jumping;
    bool thrusting, shielded;
    bool shield_spent; // the meter was too low, and the key has not been let go since
    double shield;     // the meter, from 0 to 1
    int grace;         // ticks of free shield
    int since_shot;    // ticks
    bool shot_owed;    // a tap came while the gun was cooling
    Power gun;
    int gun_ticks, brake_ticks;
    GameInput last_input;
    Vec2 travelled; // in all, never wrapped; the stars slide by it
    Vec2 approach;  // its velocity before the impacts of this tick
} Ship;

typedef enum Cause { CAUSE_STRUCK, CAUSE_BLAST, CAUSE_HYPERSPACE } Cause;

typedef struct Death {
    uint64_t tick; // the game's count when that tick had ended; 0 until there is a death
    double time;   // within that tick
    Cause cause;
    Kind killer;
    Vec2 point, normal;
} Death;

typedef enum Happening {
    HAPPENED_SHOT,
    HAPPENED_SAUCER_SHOT,
    HAPPENED_BOUNCE, // size: the impulse
    HAPPENED_SPARK,  // a shot ended on something that did not break
    HAPPENED_BREAK,  // size: the radius of what broke
    HAPPENED_BLAST,  // size: its reach
    HAPPENED_SCORE,
    HAPPENED_LIVE,
    HAPPENED_PICKUP,
    HAPPENED_SHOCKWAVE, // size: its reach
    HAPPENED_WARP,      // the ship or a saucer came or went
    HAPPENED_DEATH,
    HAPPENED_EXTRA_LIFE,
    HAPPENED_WAVE_CLEAR,
    HAPPENINGS,
} Happening;

// Something for the eye and the ear. Nothing in the rules reads these.
typedef struct GameEvent {
    Happening what;
    Kind kind;
    int variant;
    Vec2 point;
    Vec2 direction; // a normal, or a velocity
    double size, mass;
    int points, multiplier;
    bool banked;
} GameEvent;

// What the prompts teach, in order.
typedef enum Lesson { LESSON_FLY, LESSON_FIRE, LESSON_RAM, LESSON_PUSH, LESSON_NONE } Lesson;

typedef struct Wave {
    int number;
    int ticks;       // since it began
    int clear_ticks; // since its last rock broke; 0 until then
    int bonus;       // what clearing it now would add
    int saucer_due;  // the value of `ticks` at which the next one comes
    Caption caption;
    Vec2 spawn;
    uint32_t last_scenery; // ids above this belong to entities
} Wave;

typedef struct Game {
    World world;
    ARRAY(Entity) entities;  // in order of id
    ARRAY(GameEvent) events; // of the last tick
    Random random;
    uint64_t ticks;
    int64_t score;
    int lives; // the ship in play included
    Wave wave;
    Ship ship;
    Death death; // the latest
    unsigned lessons_learnt;
} Game;

void game_start(Game *game, uint64_t seed);
void game_free(Game *game);

// Reuses the memory that `copy` holds.
void game_copy(Game *copy, const Game *game);

// Fails only if the physics does.
bool game_tick(Game *game, Physics *physics, GameInput input, Error *error);

// The same tick in halves, for those who want to watch the physics that runs between them.
void game_before_physics(Game *game, GameInput input);
void game_after_physics(Game *game, const Physics *physics);

// What the ship is hit on when its shield is down.
Outline game_ship_outline(void);

// What the shield's meter loses for each blow that it takes.
double game_blow_cost(const Game *game);

bool game_is_over(const Game *game);

// NULL for scenery, and for what is gone.
Entity *game_entity(const Game *game, uint32_t id);

// Rocks left to break in this wave.
int game_rocks_left(const Game *game);

// What the player should be told now.
Lesson game_lesson(const Game *game);

uint64_t game_hash(const Game *game);
