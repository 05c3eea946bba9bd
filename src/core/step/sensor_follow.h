// Sensors that follow a body, their leader. Such a sensor is kinematic, and takes on its leader's
// motion whenever that changes.
#pragma once

#include "core/step/sensor_state.h"

// A run of the links, all with one leader.
typedef struct Followers {
    const Follower *items;
    size_t count;
} Followers;

Followers follow_find(const SensorState *state, uint32_t leader);

// 0 if the body follows nothing.
uint32_t follow_leader_of(const SensorState *state, const Body *body);

// Fails, naming the cause, unless this body may follow the one that it says.
bool follow_check(const SensorState *state, const World *world, const carom_Body *def,
                  Error *error);

// Makes a definition that has a leader kinematic, with that leader's present motion.
void follow_prepare(const World *world, carom_Body *def);

// Makes room for one more link. False if memory ran out.
bool follow_reserve(SensorState *state, Allocator *allocator);

// Replaces the sensor's link. A leader of 0 only drops it. There must be room.
void follow_link(SensorState *state, Follower link);

// Gives the sensor its leader's path, or stops it if that is gone. NULL if the sensor is gone.
Body *follow_move(World *world, const Follower *link);

// Does that for all, and drops the links of bodies that are gone.
void follow_move_all(SensorState *state, World *world);
