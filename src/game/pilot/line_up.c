#include "game/pilot/line_up.h"

#include "game/rules/blow.h"
#include "game/state/physics.h"

enum {
    STEEL_RANGE = 280,  // from the ship, for a shot that can be trusted
    VICTIM_RANGE = 330, // from the steel
    STANCE = 130,       // how far behind the steel it likes to be
    WALK_SPEED = 130,
    STROKE_GAP = MILLISECONDS(450), // for seeing what one shot does before the next
};

#define WIDEST_CUT 0.17 // as a sine

typedef struct Plan {
    Vec2 steel; // where a shot would meet it
    double radius;
    Vec2 way;   // that it should go
    double cut; // the sine of the angle from the shot to that
    bool ready; // it can be played from here
    double cost;
} Plan;

static Vec2 way_to_meet(const Pilot *pilot, const Sight *steel, const Sight *victim) {
    const Vec2 gap = arena_between(&pilot->arena, steel->offset, victim->offset);
    const Vec2 drift = vec2_add(victim->velocity, pilot->ship.velocity);
    const double delay = vec2_length(steel->offset) / SHOT_SPEED;
    const double flight = vec2_length(gap) / STROKE_SPEED;
    const Vec2 gravity = {0, pilot->game->sector.gravity};
    return vec2_step(vec2_step(gap, drift, delay + flight), gravity, -flight * flight / 2);
}

// Scores a possible carom. Its cost is in px that the ship would have to fly.
static void weigh(const Pilot *pilot, const Sight *steel, const Sight *victim, Plan *best) {
    const Vec2 path = way_to_meet(pilot, steel, victim);
    const Vec2 lead = pilot_lead(pilot, steel);
    const Vec2 shot = vec2_unit(vec2_step(pilot->ship.velocity, vec2_unit(lead), SHOT_SPEED));
    Plan plan = {.steel = lead, .radius = steel->radius, .way = vec2_unit(path)};
    plan.cut = vec2_cross(shot, plan.way);
    const double leeway = victim->radius / vec2_length(path);
    plan.ready = vec2_dot(shot, plan.way) > 0 && fabs(plan.cut) < WIDEST_CUT + leeway &&
                 vec2_length(lead) < STEEL_RANGE;
    const double walk = vec2_length(vec2_step(lead, plan.way, -STANCE));
    const double behind = 1 - vec2_dot(shot, plan.way);
    plan.cost = vec2_length(path) / 2 - victim->radius + 100 * pilot_turn_to(pilot, lead) +
                (plan.ready ? vec2_length(lead) / 2 : 400 + walk + 150 * behind) -
                (victim->kind == KIND_BOSS ? 150 : 0);
    const Vec2 from = vec2_add(pilot->ship.position, steel->offset);
    if (plan.cost < best->cost && vec2_length(path) < VICTIM_RANGE + victim->radius &&
        pilot_is_clear(pilot, steel->offset, SHOT_RADIUS) &&
        physics_is_clear(pilot->game->world, from, path, steel->radius / 2) &&
        (plan.ready || physics_is_clear(pilot->game->world, from,
                                        vec2_scale(plan.way, -STANCE / 2.0), SHOT_RADIUS))) {
        *best = plan;
    }
}

static Plan best_plan(const Pilot *pilot) {
    Plan best = {.cost = INFINITY};
    ARRAY_EACH (const Sight, steel, &pilot->sights) {
        if (steel->kind != KIND_STEEL || steel->live) {
            continue;
        }
        ARRAY_EACH (const Sight, victim, &pilot->sights) {
            if (!victim->live && (blow_can_break(victim->kind) || victim->kind == KIND_BOSS)) {
                weigh(pilot, steel, victim, &best);
            }
        }
    }
    return best;
}

// To cut the steel one way, hit it on the other side.
static void play(const Pilot *pilot, const Plan *plan, ShipInput *input) {
    const double aside = -plan->radius * real_clamp(plan->cut / STROKE_CUT, -0.7, 0.7);
    const Vec2 point = vec2_step(plan->steel, vec2_perp(vec2_unit(plan->steel)), aside);
    input->fire = pilot_point_at(pilot, point, plan->radius / 5, input);
}

bool line_up(const Pilot *pilot, const Sight *fallback, ShipInput *input) {
    const Plan plan = best_plan(pilot);
    if (plan.ready) {
        play(pilot, &plan, input);
    } else if (fallback->kind) {
        pilot_shoot(pilot, fallback, input);
    } else if (plan.cost < INFINITY) {
        pilot_fly(pilot, vec2_step(plan.steel, plan.way, -STANCE), WALK_SPEED, input);
    }
    input->fire = input->fire && pilot->own->since_shot >= STROKE_GAP;
    return fallback->kind || plan.cost < INFINITY;
}
