// All that a game is made of, and the plain facts that follow from it.
#pragma once

#include "base/motion.h"
#include "base/outline.h"
#include "base/stroke.h"
#include "game/state/difficulty.h"
#include "game/state/dust_style.h"
#include "game/state/game_stats.h"
#include "game/state/mode.h"
#include "game/state/sector_style.h"
#include "game/state/tuning.h"
#include "game/state/upgrades.h"
#include "system/memory.h"

typedef struct ShipInput {
    int8_t turn; // -127 is hard to the left, 127 hard to the right
    bool thrust, fire, shield, hyperspace;
} ShipInput;

// All that the players or the autopilot can say in one tick.
typedef struct GameInput {
    ShipInput ships[MOST_PLAYERS];
    uint8_t choice; // of the upgrades on offer, from 1; at the ending, any choice plays on
    // For practice. As inputs, they are recorded and replayed with the rest.
    bool fast_shots;
    bool endless; // no ship is used up, and a run's sector never runs out of rocks
    bool strikes; // at a table
    Stroke stroke;
} GameInput;

typedef enum Kind {
    KIND_SCENERY, // walls and obstacles, which have no entity
    KIND_SHIP,
    KIND_SHOT,
    KIND_SAUCER_SHOT,
    KIND_ROCK, // its variant is a Size
    KIND_STEEL,
    KIND_EXPLOSIVE,
    KIND_MINE,
    KIND_WELL,
    KIND_SAUCER, // its variant is a Size
    KIND_PICKUP, // its variant is a Power
    KIND_BOSS,
    KIND_CUE, // this and the next three are only on tables
    KIND_BALL,
    KIND_POCKET,
    KIND_BAR, // its variant is its motor's spin, in degrees/s; with 0 it turns freely
    KINDS,
} Kind;

typedef enum Size { SIZE_SMALL, SIZE_MEDIUM, SIZE_LARGE } Size;

typedef enum Power { POWER_SHOCKWAVE, POWER_RECHARGE, POWERS } Power;

// A rock that a player set moving is live: it breaks what it strikes.
typedef struct Carom {
    int ticks;       // left; 0 when it is not live
    int links;       // things broken so far in the chain that led to it
    bool banked;     // it has come off a wall since the last of them
    bool spent;      // it has hit the boss, and is harmless until struck again
    uint64_t began;  // the tick of the ram or shot, which names its Chain
    Players players; // who have struck it, or the gold that led to it
} Carom;

// What a body means to the game.
typedef struct Entity {
    carom_Id id; // of its body
    Kind kind;
    int variant;
    int player;   // whose ship or shot it is
    int age;      // ticks
    int lifetime; // ticks; 0 for no limit
    Carom carom;
    Vec2 heading; // of a shot: by the time that its hit is dealt with, it has vanished
    bool gone;    // and waiting for entity_compact
} Entity;

// All that is one player's own.
typedef struct Ship {
    int player; // its place in Game.ships
    int64_t score;
    int streak;  // steps; see rules/stroke.h
    carom_Id id; // 0 while it is dead or in hyperspace
    int absent;  // ticks since it left
    Vec2 spawn;  // where it comes back
    bool jumping;
    bool thrusting, shielded;
    bool shield_spent; // the meter was too low, and the key has not been let go since
    double shield;     // the meter, from 0 to 1
    int grace;         // ticks of free shield
    int since_shot;    // ticks
    bool shot_owed;    // a tap came while the gun was cooling
    Vec2 travelled;    // in all, never wrapped; the stars slide by it
    Vec2 approach;     // its velocity before the impacts of this tick
} Ship;

typedef enum Cause { CAUSE_STRUCK, CAUSE_BLAST } Cause;

typedef struct Death {
    uint64_t tick; // the game's count during that tick; 0 until there is a death
    // Within that tick, the last instant before the blow. A replay that runs the tick to this time
    // finds the ship and its killer both in place.
    double time;
    int player;
    Cause cause;
    Kind killer;
    Vec2 point, normal;
    int64_t cost; // in points
} Death;

typedef enum Happening {
    HAPPENED_SHOT,
    HAPPENED_SAUCER_SHOT,
    HAPPENED_BOUNCE, // size: the impulse
    HAPPENED_SPARK,  // a shot ended on something that did not break
    HAPPENED_BREAK,  // size: the radius of what broke
    HAPPENED_BLAST,  // size: its reach; variant: 1 if a chain set it off, so it spares the ship
    HAPPENED_SCORE,  // points: what was paid; multiplier: only at a table
    HAPPENED_LIVE,
    HAPPENED_PICKUP,
    HAPPENED_SHOCKWAVE, // size: its reach
    HAPPENED_WARP,      // the ship or a saucer came or went
    HAPPENED_HURT,      // the ship took a blow with its shield down, and lived
    HAPPENED_DEATH,
    HAPPENED_EXTRA_LIFE,
    HAPPENED_SECTOR_CLEAR,
    HAPPENED_ARC,    // direction: the whole leap
    HAPPENED_STREAK, // variant: its steps now; size: the change
    HAPPENED_WOUND,  // the boss took one; size: how deep
    HAPPENED_PHASE,  // the boss began one; variant: its armour
    HAPPENED_POCKET, // size: the radius of what dropped; direction: the way to the pocket's centre
    HAPPENED_TEAM,   // a second player has carried a chain on
    HAPPENED_CHAIN_END,
    HAPPENINGS,
} Happening;

// Something that happened, for effects and sounds. Of the rules, only Mode.react reads these.
typedef struct GameEvent {
    Happening what;
    double time; // from the start of the tick
    Kind kind;
    int variant;
    int player; // whose ship, shot or streak it is about
    Vec2 point;
    Vec2 direction; // a normal, or a velocity
    double size, mass;
    int points, multiplier;
    Chain chain; // that has scored or ended, if any
} GameEvent;

// What the prompts teach, in order.
typedef enum Prompt {
    PROMPT_PUSH,
    PROMPT_FLY,
    PROMPT_FIRE,
    PROMPT_RAM,
    PROMPT_TEAM,
    PROMPT_NONE
} Prompt;

typedef struct Sector {
    int number;
    int ticks;       // since it began
    int clear_ticks; // since it was cleared; 0 until then
    int saucer_due;  // the value of `ticks` at which the next one comes
    bool racked;     // the opening shot is set up, and all waits for it
    int reserve;     // large rocks that are yet to come
    int last_rocks;  // with no more than this left, it is clear
    bool has_boss;
    bool sealed; // the boss has begun a phase, and is guarded all round until it next lunges
    int armour;  // wounds that the boss can still take
    carom_Caption caption;
    Vec2 spawn;      // the ships start side by side, about this point
    Vec2 last_break; // where something last broke, until it was clear
    double kick;     // the speed at which its bumpers throw gold; 0 if it has none
    double gravity;  // in px/s², which only gold feels
    SectorStyle style;
    DustStyle dust;
} Sector;

typedef struct Game {
    const Mode *mode;
    GameSetup setup;
    void *mode_state;       // which only the mode reads
    carom_World *world;     // the same one, with the same options, for the game's whole life
    ARRAY(Entity) entities; // in order of id
    ARRAY(GameEvent)
    events; // of the latest tick so far: emptied when it begins, then only added to
    Random random;
    uint64_t ticks;    // that have begun
    double rules_time; // the instant in the tick at which the rules last ran
    int64_t score;     // of all the players
    int64_t rewarded;  // a score that it reached before it was continued from a lower one
    int lives;         // the ships in play included
    unsigned upgrades; // a bit for each that the players have
    Sector sector;
    Ship ships[MOST_PLAYERS]; // setup.players of them
    GameInput last_input;     // that the ships were flown by
    Death death;              // the latest
    unsigned prompts_learnt;
    GameStats stats;
} Game;

// NOLINTBEGIN(bugprone-macro-parentheses): a type cannot be put in parentheses
#define SHIPS_EACH(Type, ship, game)                                                               \
    for (Type *ship = (game)->ships; ship < (game)->ships + (game)->setup.players; ship++)
// NOLINTEND(bugprone-macro-parentheses)

static inline bool game_is_over(const Game *game) {
    return game->mode->is_over(game);
}

static inline bool game_is_waiting(const Game *game) {
    return game->mode->is_waiting && game->mode->is_waiting(game);
}

static inline Mood game_mood(const Game *game) {
    return game->mode->mood(game);
}

// The score up to which extra ships have been given.
static inline int64_t game_rewarded(const Game *game) {
    return game->score > game->rewarded ? game->score : game->rewarded;
}

static inline bool game_has_upgrade(const Game *game, Upgrade upgrade) {
    return game->upgrades >> upgrade & 1U;
}

static inline const DifficultyRules *game_difficulty(const Game *game) {
    return &difficulties[game->setup.difficulty];
}

static inline Players game_everyone(const Game *game) {
    return players_only(game->setup.players) - 1;
}

// The ships in play included.
static inline int game_most_lives(const Game *game) {
    return MOST_LIVES + game->setup.players - 1;
}

// What the streak multiplies a chain by.
static inline int ship_streak(const Ship *ship) {
    return 1 + ship->streak;
}

static inline ShipInput game_last_input(const Game *game, const Ship *ship) {
    return game->last_input.ships[ship->player];
}

static inline bool game_has_learnt(const Game *game, Prompt prompt) {
    return game->prompts_learnt >> prompt & 1U;
}

// Sets the mode, and gives it a zeroed state. Everything else is zeroed too.
void game_init(Game *game, const Mode *mode);

// NULL for scenery, and for what is gone.
Entity *game_entity(const Game *game, carom_Id id);

// Rocks left to break in this sector, those yet to come included. The boss counts as one.
int game_rocks_left(const Game *game);

// How fast things move: about 1 in the first sector, and rising.
double game_pace(const Game *game);

// One notch of the shield's meter, which is the cost of a jump, or of a blow on the shield.
double game_blow_cost(const Game *game);

// Whether a blow would now be fatal, with the shield down.
static inline bool game_shield_is_low(const Game *game, const Ship *ship) {
    return ship->shield <
           BARE_NOTCHES * game_blow_cost(game) - 1e-9; // sixths do not add up exactly
}

// What the ship is hit on when its shield is down.
Outline game_ship_outline(void);

// What the player should be told now.
Prompt game_prompt(const Game *game);

// Adds the event to the tick's, at the present time.
void game_announce(Game *game, GameEvent event);
