// Scenes, and the hash that each must have after PINNED_TICKS ticks at 60 Hz, however it is run.
#pragma once

#include <stdint.h>

enum { PINNED_TICKS = 240 };

static const struct PinnedScene {
    const char *name, *text;
    uint64_t hash;
} pinned_scenes[] = {
    {"circles",
     "arena w=400 h=300\nbox x=200 y=290 w=90 h=10 angle=20 mass=fixed\n"
     "swarm count=200 r=3 r_max=8 speed=45 speed_max=300 y=130 h=260\n",
     0x42793670cd68d65b},
    {"hulls",
     "arena w=400 h=300 edges=wrap\n"
     "swarm count=40 shape=mixed r=10 r_max=22 speed=40 speed_max=200 spin=400\n",
     0xe33d4c0eba2214b1},
    {"a column", // which sweep and prune takes from top to bottom
     "arena w=60 h=900\nswarm count=60 r=3 r_max=8 speed=45 speed_max=300\n", 0xd77de34fe3075b1c},
    {"flat faces",
     "arena w=400 h=300\nbox x=70 y=150 w=40 h=40 mass=1 inertia=fixed\n"
     "box x=170 y=150 w=140 h=140 vx=-45 mass=10000 inertia=fixed\n",
     0x6c08e13b02a98084},
    {"a pile", // that is stirred, and then crushed
     "arena w=120 h=200 gy=500\nbox x=60 y=175 w=30 h=6 spin=40 mass=kinematic\n"
     "box x=60 y=-60 w=140 h=6 vy=70 mass=kinematic\n"
     "swarm count=24 r=5 r_max=7 y=40 h=80 restitution=0.4\n"
     "swarm count=8 shape=mixed r=9 y=115 h=70 restitution=0.4\n",
     0xb5b800752da4d325},
};
