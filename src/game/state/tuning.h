// The numbers that make the game feel as it does. Lengths are px, speeds px/s, and times ticks.
#pragma once

enum { GAME_HZ = 120 };

#define GAME_TICK (1.0 / GAME_HZ)
#define SECONDS(count) (GAME_HZ * (count))
#define MILLISECONDS(count) (GAME_HZ * (count) / 1000)

enum {
    MOST_LIVES = 6,
    EXTRA_SHIP_POINTS = 3000000,
    TAUGHT_SECTORS = 3,
    MOST_ENTITIES = 512,

    SHIP_TURN_RATE = 280, // degrees/s
    SHIP_THRUST = 520,    // px/s²
    SHIP_TOP_SPEED = 460,
    SHIP_MASS = 9000, // twice a large rock, so that a ram sends one flying
    SHIELD_RADIUS = 23,
    BARE_NOTCHES = 2, // of the meter, for a blow with the shield down
    SLOWEST_RAM = 40, // the ship's own speed towards what it hits
    RESPAWN_DELAY = MILLISECONDS(1200),
    RESPAWN_CLEARANCE = 120,
    RESPAWN_GRACE = SECONDS(2),
    LONGEST_OUT = SECONDS(30), // that a player waits for a ship, when none is spare
    SHIP_SPACING = 140,        // at the start of a sector
    SLOWEST_PARTING = 80,      // of two ships that have met
    HYPERSPACE_DELAY = MILLISECONDS(500),

    SHOT_SPEED = 760,
    SHOTS_A_NOTCH = 20, // of the meter; the gun still fires when that is empty
    SHOT_RADIUS = 2,
    SHOT_LIFE = MILLISECONDS(900),
    HELD_FIRE_GAP = MILLISECONDS(220),
    TAPPED_FIRE_GAP = MILLISECONDS(100),
    FAST_SHOT_SPEED = 15000, // 125 px a tick, which is just more than a large rock is wide

    ROCK_RADIUS = 54,
    LARGE_ROCK_AREA = 3700,
    MEDIUM_ROCK_AREA = 1500,
    DUST_AREA = 170,
    DUST_THICKNESS = 10,
    ROCK_KERF = 4,           // the width of the cut
    ROCK_PARTING_SPEED = 72, // of each side, from the cut
    ROCK_SPEED = 80,         // in the first sector
    ROCK_SLOWEST = 22,
    ROCK_CRUISE = 130, // faster rocks slow to this, unless they are live
    ROCK_CRUISE_SPIN = 150,
    STEEL_RADIUS = 22,
    STEEL_MASS = 5000,
    STEEL_CRUISE = 24, // so slow that a shot can be lined up on it

    STROKE_SPEED = 460,                    // of steel that is shot
    LIVE_TICKS = MILLISECONDS(1600),       // after a stroke
    LIVE_PIECE_TICKS = MILLISECONDS(1200), // after a link
    BRAKING_TICKS = MILLISECONDS(300),     // the last of either
    FULL_GLOW_SECTORS = 10,
    GOLD_BERTH = 45,                 // it does not cool on a course this near the ship
    BRIEF_GRACE = MILLISECONDS(700), // of free shield, after a knock or a jump
    MOST_STREAK = 19,                // steps, so it multiplies by 20
    MOST_LINKS = 10, // that count in a chain's score; the last of them leaves a shockwave

    MAGNET_REACH = 260,
    MAGNET_TURN = 50, // degrees/s
    ARC_REACH = 150,
    ARC_LEAPS = 2,
    SHRAPNEL_DEGREES = 35,
    SHRAPNEL_LIFE = MILLISECONDS(300),
    NERVE_STEPS = 10,
    CUSHION_FACTOR = 3,
    RACK_STEEL = 2,

    BOSS_RADIUS = 70,
    BOSS_MASS = 60000,
    BOSS_ARMOUR = 18,
    BOSS_SPEED = 300,
    BOSS_REST = SECONDS(6), // from one lunge to the next
    BOSS_WIND_UP = MILLISECONDS(1500),
    WOUND_POINTS = 100,
    BOSS_POINTS = 25000,

    LARGE_SAUCER_POINTS = 200,
    SMALL_SAUCER_POINTS = 1000,
    SAUCER_SPEED = 115,
    SAUCER_LIFE = SECONDS(14),
    SAUCER_TURN_GAP = MILLISECONDS(1600),
    SAUCER_FIRE_GAP = SECONDS(2),
    SAUCER_AIM_ERROR = 12, // degrees either way, in the first sector
    SAUCER_SHOT_SPEED = 190,
    SAUCER_SHOT_LIFE = SECONDS(2),
    FIRST_SAUCER = SECONDS(24),

    HAZARD_POINTS = 150,
    BLAST_REACH = 125,
    BLAST_PUSH = 200,
    MINE_SENSE = 280,
    MINE_SPEED = 85,
    WELL_RADIUS = 18,
    WELL_REACH = 260,
    WELL_PULL = 240, // px/s², at the centre; it fades to nothing at its reach

    PICKUP_RADIUS = 15,
    PICKUP_LIFE = SECONDS(12),
    SHOCKWAVE_REACH = 300,
    SHOCKWAVE_PUSH = 320,

    FIRST_AT_ONCE = 6,         // large rocks on the field; one more every third sector
    RACK_TICKS = SECONDS(120), // that the opening shot waits, before it drifts apart
    RESERVE_GAP = SECONDS(1),
    LARGE_RUBBLE = 7,  // the hits that a large rock takes, pieces and all
    LAST_ROCKS = 4,    // with this few left, a sector is clear
    SWEEP_SPEED = 800, // of the ring that then breaks them
    SECTOR_PAUSE = MILLISECONDS(2600),
};

#define SHIP_DRAG 0.45 // of its speed, each second
#define BRAKE_DRAG 5.0
#define BOSS_DRAG 0.6
#define STROKE_CUT 0.25    // how far shot steel leans from the shot's line to the contact's normal
#define GOLD_WARNING 0.6   // seconds ahead that GOLD_BERTH is kept
#define ROCK_DRAG 0.9      // of its excess speed, each second
#define SHIELD_DRAIN 0.2   // of the meter, each second
#define DYNAMO_CHARGE 0.05 // of the meter, for each link
#define THREAT_WARNING 1.2 // seconds
#define TOP_PACE 8.0
