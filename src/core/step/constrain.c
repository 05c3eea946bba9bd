#include "core/step/constrain.h"

#include "core/step/budget.h"
#include "core/step/crush.h"
#include "core/step/descent.h"
#include "core/step/rest.h"

// A small island is solved exactly. A pile is not, but each tick starts from the last one's
// impulses, and so gets nearer.
enum {
    WORK_PER_ROW = 40,  // that a solve may take, which is 20 steps,
    SPARE_WORK = 20000, // and this much more
    MOST_TRIES = 3,     // each with twice the work of the last, while the error is too great
};
#define PILE_SLACK 1e-3 // px/s: an error that does not matter, if there is a gap to take it
#define TOO_GREAT 0.4   // px/s: an error that parting could hardly make up for

// Lets the solver go on where there may be no solution.
#define SOFTNESS 1e-9

#define MOST_PARTING 1.0 // px/s
#define MOST_STRAIN 1e3  // if parting takes this many times the load, there is no room for it

// The closing speed at which a link would just touch as the time ends.
static double touching_speed(const Island *island, const Row *row) {
    return real_max(island_link(island, row)->near.gap - TOUCH_GAP, 0) / island->seconds;
}

static void set_targets(Island *island) {
    Problem *problem = &island->problem;
    const double slack = problem->count < PILE_ROWS ? 0 : PILE_SLACK;
    size_t touching = 0;
    island->pusher_speed = problem->tolerance = 0;
    ROWS_EACH (row, problem) {
        const Approach approach = island_approach(island, row);
        row->wanted = approach.speed - island_allowed_speed(island, row);
        row->slack = real_min(slack, touching_speed(island, row) / 2);
        row->impulse = island_link(island, row)->impulse;
        problem->tolerance = real_max(problem->tolerance, approach.least / 8);
        island->pusher_speed = real_max(island->pusher_speed, island_pushing_speed(island, row));
        touching += island_link(island, row)->near.gap <= TOUCH_GAP;
    }
    problem->warm = true;
    problem->softness = island->pusher_speed > 0 ? SOFTNESS : 0;
    island->skinless = 2 * touching > problem->count;
}

// How much too fast the worst row closes, after a solve.
static double error_of(const Problem *problem) {
    double error = 0;
    ROWS_EACH (row, problem) {
        error = real_max(error, row->lacking);
    }
    return error;
}

// Within a tick there may be many solves, so each gets less work.
static bool is_mid_tick(const Island *island) {
    const Stepper *stepper = island->stepper;
    return stepper->world.now > 0 && stepper->tick.under_way;
}

static void run_solver(Island *island, int64_t effort) {
    Problem *problem = &island->problem;
    const bool roughly = problem->count >= PILE_ROWS && !island->skinless;
    effort *= roughly && !is_mid_tick(island) ? 2 : 1;
    problem->most_work = SPARE_WORK + effort * WORK_PER_ROW * (int64_t)problem->count;
    island->stepper->work += (roughly ? descent_solve : impulses_solve)(problem);
}

// The fastest impact that the solver's error would cause.
static double error_past_skin(const Island *island) {
    double error = 0;
    ROWS_EACH (row, &island->problem) {
        const double room = touching_speed(island, row) - island_allowed_speed(island, row);
        error = real_max(error, row->lacking - real_max(room, 0));
    }
    return error;
}

// False at a crush. A deep pile takes more steps than a shallow one, a crush takes many to show,
// and bodies with no skins need an exact answer.
static bool solve(Island *island) {
    enum { SKINLESS_EFFORT = 8 };
    if (crush_recall(island) && crush_is_shown(island)) {
        return false;
    }
    const int most_tries =
        (is_mid_tick(island) || island->skinless) && island->pusher_speed <= 0 ? 1 : MOST_TRIES;
    const int64_t exact_work = (int64_t)island->problem.count * SKINLESS_EFFORT * WORK_PER_ROW;
    const bool exactly =
        island->skinless && exact_work < island->stepper->tick.lasting_work_left / 2;
    for (int tries = 0; tries < most_tries; tries++) {
        run_solver(island, exactly ? SKINLESS_EFFORT : 1 << tries);
        if (crush_is_shown(island)) {
            return false;
        }
        if (error_past_skin(island) < real_max(TOO_GREAT, island->pusher_speed / 10)) {
            break;
        }
    }
    return true;
}

// ---- Keeping clear

// The fastest that a link may close now, and still not touch in time.
static double safe_speed(const Island *island, const Row *row) {
    const NearContact *near = &island_link(island, row)->near;
    const Node *nodes[2] = {island_node(island, row, 0), island_node(island, row, 1)};
    if (!nodes[0]->mover.shape.compound && !nodes[1]->mover.shape.compound) {
        return touching_speed(island, row);
    }
    Mover movers[2] = {node_solved(nodes[0]), node_solved(nodes[1])};
    for (int side = 0; side < 2; side++) {
        Vec2 *centre = &movers[side].motion.position;
        *centre = arena_nearest_image(&island->stepper->world.arena, *centre, near->contact.point);
    }
    // A tenth more than the curve needs. Much more would lift the body, and feed it energy.
    const double bend = 1.1 * near_curvature(near, &movers[0], &movers[1]) * island->seconds / 2;
    return touching_speed(island, row) + (bend * island->seconds < -TOUCH_SINK ? bend : 0);
}

// The most speed that any one row's impulse would give by itself.
static double greatest_push(const Problem *problem) {
    double greatest = 0;
    ROWS_EACH (row, problem) {
        greatest = real_max(greatest, row->impulse * row->give);
    }
    return greatest;
}

// Beyond what kinematic bodies may add, by pushing against the plain solve's load.
static bool adds_energy(const Island *island) {
    double gain = impulses_try(&island->problem) / 2;
    ROWS_EACH (row, &island->problem) {
        const double pushing = island_pushing_speed(island, row);
        gain -= row->impulse * (island_approach(island, row).speed - pushing) +
                2 * island_link(island, row)->load * real_max(pushing, 0);
    }
    return gain > 0;
}

// Moves the impulses this share of the way back to those of the plain solve.
static void take_back(const Island *island, double share) {
    ROWS_EACH (row, &island->problem) {
        row->impulse = (1 - share) * row->impulse + share * island_link(island, row)->load;
    }
}

// A link with too little skin may touch even so, through the solver's error or because spin bends
// its path. Then all such links are asked to part a little, so far as that adds no energy. False if
// they have no room to.
static bool keep_clear(Island *island) {
    enum { MOST_HALVINGS = 4 };
    Problem *problem = &island->problem;
    const double error = error_of(problem);
    const double parting = real_min(1.5 * error, MOST_PARTING);
    const double push = greatest_push(problem);
    double most_asked = error;
    bool touches = false;
    impulses_try(problem);
    ROWS_EACH (row, problem) {
        if (!island_link(island, row)->bounces) {
            const double spare = safe_speed(island, row) - island_allowed_speed(island, row);
            touches |= row->lacking > spare + 8 * problem->tolerance;
            row->wanted += real_max(parting - spare, 0);
            most_asked = real_max(most_asked, -spare);
        }
    }
    if (!touches) {
        return true;
    }
    problem->softness = SOFTNESS;
    problem->tolerance = real_max(problem->tolerance, parting / 4);
    const int most_tries =
        is_mid_tick(island) || island->skinless || problem->count < PILE_ROWS ? 1 : MOST_TRIES;
    for (int tries = 0; tries < most_tries && (!tries || error_of(problem) > parting); tries++) {
        run_solver(island, 1 << tries);
    }
    if (error_of(problem) > 4 * most_asked ||
        greatest_push(problem) > MOST_STRAIN * (push + most_asked)) {
        take_back(island, 1);
        return false;
    }
    for (int halvings = 0; halvings <= MOST_HALVINGS && adds_energy(island); halvings++) {
        take_back(island, halvings < MOST_HALVINGS ? 0.5 : 1);
    }
    return true;
}

// ---- One island

static void solve_island(Island *island) {
    Problem *problem = &island->problem;
    const Stepper *stepper = island->stepper;
    set_targets(island);
    bool rests = rest_has_come(island);
    while (!rests && !solve(island) && stepper->world.allocator->refused == 0) {
        crush_stop_pushers(island);
        set_targets(island);
        rests = rest_has_come(island);
    }
    crush_forget_if_over(island);
    ROWS_EACH (row, problem) {
        island_link(island, row)->load = row->impulse;
    }
    double damping = 1;
    bool tight = false;
    if (!rests) {
        damping =
            stepper->world.now == 0 ? rest_damping(island, error_of(problem) > PILE_SLACK) : 0;
        tight = stepper->tick.under_way && !keep_clear(island);
        impulses_try(problem);
    }
    ROWS_EACH (row, problem) {
        assert(!(row->impulse < 0));
        island_link(island, row)->impulse = row->impulse;
        for (int side = 0; side < 2; side++) {
            Node *node = island_node(island, row, side);
            node->pushed |= row->impulse > 0 || damping > 0;
            node->damping = damping;
            node->tight = tight;
        }
    }
}

void constrain_group(Stepper *stepper, double seconds) {
    assert(seconds > 0);
    ARRAY_EACH (Node, node, &stepper->group.nodes) {
        node->pushed = false;
    }
    islands_visit(stepper, seconds, solve_island);
}
