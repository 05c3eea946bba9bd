#include "lessons/rounds.h"

#include "lessons/shot_draw.h"
#include "session/instant.h"

enum { RADIUS = 40, SPEED = 100, MOST_BALLS = 11, MOST_IMPACTS = 256, LANE = 200 };

static const char *const LAYOUTS[] = {"row", "pair", "rack", NULL};
enum { ROW, PAIR, RACK };

static void add_ball(carom_World *world, double x, double y, double speed) {
    const carom_Body ball = {.shape.radius = RADIUS, .motion = {{x, y}, {speed, 0}, 0, 0}};
    carom_body_add(world, &ball, NULL);
}

// The cue ball is body 1, and has just arrived.
static void lay_out(carom_World *world, int layout) {
    const double x = layout == PAIR ? 250 : 130;
    const double rack_pitch = sqrt(3) * RADIUS;
    add_ball(world, x, LANE, SPEED);
    for (int i = 0; i < 4 && layout == ROW; i++) {
        add_ball(world, x + 2 * RADIUS * (i + 1), LANE, 0);
    }
    for (int side = -1; side <= 1 && layout == PAIR; side += 2) {
        add_ball(world, x + rack_pitch, LANE + side * RADIUS, 0);
    }
    for (int rank = 0; rank < 4 && layout == RACK; rank++) {
        for (int i = 0; i <= rank; i++) {
            add_ball(world, x + 2 * RADIUS + rank * rack_pitch, LANE + (2 * i - rank) * RADIUS, 0);
        }
    }
}

// Runs the instant, and reads the balls as it leaves them. Returns how many there are.
static size_t run_instant(int layout, Instant *instant, carom_Sample *balls) {
    carom_World *world = carom_world_create(&(carom_WorldDef){.size = {600, 400}}, NULL);
    if (!world) {
        return 0;
    }
    lay_out(world, layout);
    const carom_Options options = {.trace = CAROM_TRACE_IMPACT, .trace_limit = MOST_IMPACTS};
    carom_world_set_options(world, &options, NULL);
    carom_step_begin(world, 1, NULL);
    carom_step_until(world, (carom_Until){.time = INSTANT_SECONDS}, NULL);
    instant_take(instant, world, 0, 0);
    const size_t count = carom_body_samples(world, &(size_t){0}, balls, MOST_BALLS);
    carom_world_destroy(world);
    return count;
}

// Returns their energy, as a share of what the cue ball brought.
static double draw_balls(Figure *figure, const carom_Sample *balls, size_t count) {
    double energy = 0;
    for (const carom_Sample *ball = balls; ball < balls + count; ball++) {
        const double share = vec2_length(ball->motion.velocity) / SPEED;
        const Color color = ball->id == 1 ? COLOR_ORANGE : COLOR_SKY;
        figure_circle(figure, ball->motion.position, RADIUS,
                      (Ink){color, 1, 0.06 + 0.4 * share, false});
        shot_draw_velocity(figure, ball->motion, 0, 0.6, COLOR_TEXT);
        energy += share * share;
    }
    return energy;
}

// A bar along each contact that pushed in this round.
static void draw_contacts(Figure *figure, const Instant *instant) {
    ARRAY_EACH (const RoundContact, contact, &instant->contacts) {
        if (contact->round == instant->shown) {
            const Vec2 along = vec2_scale(vec2_perp(contact->normal), RADIUS / 2.0);
            figure_line(figure, vec2_sub(contact->point, along), vec2_add(contact->point, along),
                        ink_bold(COLOR_YELLOW));
        }
    }
}

static void write_round(Figure *figure, const Instant *instant, double energy) {
    const size_t pushes = instant_count(instant, instant->shown, instant->shown);
    if (instant->shown == 0) {
        figure_formula(figure, "The {o:cue ball} has just arrived.");
    } else {
        figure_formula(figure, "Round %d of %d: {y:%zu %s}", instant->shown, instant->rounds,
                       pushes, pushes == 1 ? "contact pushes" : "contacts push at once");
    }
    figure_formula(figure, "time passed: 0 s   energy: %.0f%%", 100 * energy);
}

void rounds_show(Figure *figure, void *state) {
    Rounds *rounds = state;
    if (figure_choice(figure, "Balls", LAYOUTS, &rounds->layout)) {
        rounds->shown = 0;
    }
    Instant instant = {0};
    carom_Sample balls[MOST_BALLS];
    const size_t count = run_instant(rounds->layout, &instant, balls);
    figure_stepper(figure, &rounds->shown, instant.rounds, 1.2);
    instant.shown = rounds->shown;
    instant_rewind(&instant, balls, count);

    const double energy = draw_balls(figure, balls, count);
    draw_contacts(figure, &instant);
    write_round(figure, &instant, energy);
    instant_free(&instant);
}
