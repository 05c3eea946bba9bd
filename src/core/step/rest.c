#include "core/step/rest.h"

// Speeds are in units of what the pile's weight adds before each solve, which is a few px/s.
#define SWAYING_SPEED 6.0
#define CREEPING_SPEED 1.5
#define RESTING_SPEED 0.2
#define MOST_WEIGHT 5.0 // px/s: anything more may be a blow

// The share of its motion that a pile loses in a tick.
#define SWAYING_DAMPING 0.03
#define CREEPING_DAMPING 0.1

typedef struct PileState {
    double speed; // of its fastest body; infinite unless it is a pile that leans on scenery
    bool wedged;  // it leans in more than one direction, and so cannot slide as a whole
} PileState;

static PileState state_of(const Island *island) {
    const Problem *problem = &island->problem;
    PileState state = {.speed = INFINITY};
    if (problem->count < PILE_ROWS || island->pusher_speed > 0) {
        return state;
    }
    const Vec2 *support = NULL;
    double weight = 0;
    double fastest = 0;
    impulses_try(problem);
    ROWS_EACH (row, problem) {
        const Node *first = island_node(island, row, 0);
        if (body_is_immobile(first->body) && !motion_is_still(&first->mover.motion)) {
            return state; // it rides on a conveyor, or a lift that is going down
        }
        if (row->impulse > 0 && body_is_immobile(first->body)) {
            support = support ? support : &row->contact.normal;
            state.wedged |= vec2_dot(*support, row->contact.normal) < 0.99;
        }
        weight = real_max(weight, row->wanted);
        for (int side = 0; side < 2; side++) {
            const Mover mover = node_solved(island_node(island, row, side));
            fastest = real_max(fastest, mover_top_speed(&mover));
        }
    }
    state.speed = support && weight > 0 ? fastest / real_min(weight, MOST_WEIGHT) : INFINITY;
    return state;
}

bool rest_has_come(const Island *island) {
    return state_of(island).speed < RESTING_SPEED;
}

double rest_damping(const Island *island, bool inexact) {
    const PileState state = state_of(island);
    if (state.speed >= SWAYING_SPEED || !(state.wedged || inexact)) {
        return 0;
    }
    return state.speed < CREEPING_SPEED ? CREEPING_DAMPING : SWAYING_DAMPING;
}
