#include "view/effects.h"

#include "view/sprites.h"
#include "view/widgets.h"

enum { MOST_PARTICLES = 900, LARGEST_SHAKE = 9 };

// Each second, as exponents.
#define PARTICLE_DRAG 2.2
#define SHAKE_DECAY 5.0
#define FLASH_DECAY 9.0

static void add(Effects *effects, Particle particle) {
    if (effects->particles.count < MOST_PARTICLES) {
        array_push(&effects->particles, particle);
    }
}

// `count` particles fly from the point at up to `speed`, on top of `drift`.
static void burst(Effects *effects, ParticleKind kind, Vec2 point, Vec2 drift, double count,
                  double speed, Color color) {
    Random *random = &effects->random;
    for (int i = 0; i < count; i++) {
        Particle particle = {.kind = kind, .motion.position = point, .color = color};
        particle.motion.velocity = vec2_add(drift, random_vector(random, speed / 5, speed));
        particle.motion.angle = random_between(random, 0, 360);
        particle.motion.spin = random_between(random, -400, 400);
        particle.size = random_between(random, 2, 7);
        particle.life = random_between(random, 0.25, 0.55) * (kind == PARTICLE_SHARD ? 2 : 1);
        add(effects, particle);
    }
}

static void ring(Effects *effects, Vec2 point, double radius, double life, Color color) {
    add(effects, (Particle){PARTICLE_RING, {.position = point}, radius, 0, life, color, ""});
}

static Rect label_room(Vec2 point, double size, const char *text) {
    const Vec2 half = {size * (0.36 * widget_length(text) + 0.36), 0.66 * size};
    return (Rect){vec2_sub(point, half), vec2_add(point, half)};
}

static bool is_crowded(const Effects *effects, Rect room) {
    ARRAY_EACH (const Particle, other, &effects->particles) {
        if (other->kind == PARTICLE_LABEL &&
            rect_overlaps(room, label_room(other->motion.position, other->size, other->label))) {
            return true;
        }
    }
    return false;
}

// A label stays inside the arena, and makes way for older ones by moving towards its middle.
static void label(Effects *effects, Vec2 point, double size, Color color, const char *text) {
    const Rect reach = label_room((Vec2){0, 0}, size, text);
    point = rect_clamp((Rect){reach.max, vec2_sub(effects->arena, reach.max)}, point);
    const double step = point.y < effects->arena.y / 2 ? size / 2 : -size / 2;
    while (is_crowded(effects, label_room(point, size, text))) {
        point.y += step;
    }
    Particle particle = {PARTICLE_LABEL, {.position = point}, size, 0, 0.045 * size, color, ""};
    snprintf(particle.label, sizeof particle.label, "%s", text);
    add(effects, particle);
}

static void show_score(Effects *effects, const GameEvent *event) {
    if (event->multiplier > 1) {
        label(effects, event->point, 19 + real_min(event->multiplier, 10), COLOR_WHITE,
              text_format("%s\xC3\x97%d", event->banked ? "BANK " : "", event->multiplier).text);
    } else if (event->points > 100) {
        label(effects, event->point, 18, COLOR_TEXT, text_format("%d", event->points).text);
    }
}

static void jolt(Effects *effects, double shake, double flash) {
    effects->shake = real_min(effects->shake + shake, 1);
    effects->flash = real_max(effects->flash, flash);
}

static void show(Effects *effects, const GameEvent *event) {
    const Vec2 point = event->point;
    const Vec2 drift = vec2_scale(event->direction, 0.5);
    const Color color = sprites_color(event->kind);
    const double force = sqrt(event->size) / 150; // of a bounce: about 10 for a hard ram
    switch (event->what) {
    case HAPPENED_BOUNCE:
        for (int side = -1; side <= 1; side += 2) {
            burst(effects, PARTICLE_SPARK, point,
                  vec2_scale(vec2_perp(event->direction), side * 16 * force),
                  real_min(floor(force / 2), 8), 14 * force, COLOR_LIVE);
        }
        jolt(effects, force > 8 ? 0.2 : 0, 0);
        break;
    case HAPPENED_SPARK:
        burst(effects, PARTICLE_SPARK, point, vec2_scale(event->direction, 110), 5, 110, color);
        break;
    case HAPPENED_BREAK:
        burst(effects, PARTICLE_SHARD, point, drift, 2 + event->size / 9, 130, color);
        burst(effects, PARTICLE_SPARK, point, drift, 4 + event->size / 4, 300,
              color_mix(color, COLOR_FIRE, 0.6));
        jolt(effects, event->size / 260, 0);
        break;
    case HAPPENED_BLAST:
        ring(effects, point, event->size, 0.4, COLOR_FIRE);
        burst(effects, PARTICLE_SPARK, point, drift, 45, 4 * event->size, COLOR_FIRE);
        jolt(effects, 0.55, 0.6);
        break;
    case HAPPENED_SCORE:
        show_score(effects, event);
        break;
    case HAPPENED_LIVE:
        ring(effects, point, 1.6 * event->size, 0.3, COLOR_LIVE);
        break;
    case HAPPENED_PICKUP:
        ring(effects, point, 50, 0.35, color);
        label(effects, (Vec2){point.x, point.y - 34}, 20, color,
              sprites_power_name((Power)event->variant));
        break;
    case HAPPENED_SHOCKWAVE:
        ring(effects, point, event->size, 0.5, COLOR_LIVE);
        jolt(effects, 0.5, 0.5);
        break;
    case HAPPENED_WARP:
        ring(effects, point, 70, 0.45, color);
        break;
    case HAPPENED_DEATH:
        ring(effects, point, 110, 0.6, color);
        burst(effects, PARTICLE_SHARD, point, drift, 16, 170, color);
        burst(effects, PARTICLE_SPARK, point, drift, 50, 420, COLOR_WHITE);
        jolt(effects, 1, 1);
        break;
    case HAPPENED_EXTRA_LIFE:
        label(effects, (Vec2){point.x, point.y - 44}, 24, COLOR_SHIP, "Extra ship");
        break;
    default:
        break;
    }
}

void effects_take(Effects *effects, const Game *game, const GameEvent *events, size_t count) {
    effects->arena = arena_of(game->world).size;
    if (effects->wave != game->wave.number) {
        effects->wave = game->wave.number;
        effects->particles.count = 0;
    }
    for (size_t i = 0; i < count; i++) {
        show(effects, &events[i]);
    }
}

void effects_advance(Effects *effects, double time) {
    const double seconds =
        time > effects->time - GAME_TICK ? real_max(time - effects->time, 0) : 1000;
    const double slowing = exp(-PARTICLE_DRAG * seconds);
    effects->time = time;
    effects->shake *= exp(-SHAKE_DECAY * seconds);
    effects->flash *= exp(-FLASH_DECAY * seconds);
    size_t kept = 0;
    ARRAY_EACH (Particle, particle, &effects->particles) {
        particle->motion = motion_after(particle->motion, seconds);
        particle->motion.velocity = vec2_scale(particle->motion.velocity, slowing);
        particle->age += seconds;
        if (particle->age < particle->life) {
            effects->particles.items[kept++] = *particle;
        }
    }
    effects->particles.count = kept;
}

Vec2 effects_shake(const Effects *effects) {
    return vec2_scale((Vec2){sin(effects->time * 83), sin(effects->time * 109)},
                      LARGEST_SHAKE * effects->shake * effects->shake);
}

static void draw_particle(const Particle *particle, const Field *field, double text_scale) {
    const Camera *camera = &field->camera;
    const double left = 1 - particle->age / particle->life;
    const Vec2 at = camera_point(camera, particle->motion.position);
    // Never at full strength, so that no debris looks as if it could hurt.
    const Pen pen = {color_fade(particle->color, 0.75 * sqrt(left)), 1.3, 3};
    if (particle->kind == PARTICLE_SPARK) {
        draw_line(field->list, at, vec2_step(at, particle->motion.velocity, -0.03 * camera->scale),
                  pen);
    } else if (particle->kind == PARTICLE_SHARD) {
        const Vec2 half =
            vec2_scale(trig_heading(particle->motion.angle), particle->size * camera->scale);
        draw_line(field->list, vec2_sub(at, half), vec2_add(at, half), pen);
    } else if (particle->kind == PARTICLE_RING) {
        draw_ring(field->list, at, particle->size * (1 - left * left * left) * camera->scale,
                  (Pen){color_fade(particle->color, 0.8 * left), 1 + 2 * left, 8});
    } else {
        const double size = particle->size * text_scale * real_min(camera->scale, 1);
        // A shadow keeps it legible over a glowing rock.
        draw_text(field->list, vec2_add(at, (Vec2){2, 2}),
                  widget_title(size, color_fade(COLOR_SPACE, 6 * left), ALIGN_CENTRE), "%s",
                  particle->label);
        draw_text(field->list, at,
                  widget_title(size, color_fade(particle->color, 6 * left), ALIGN_CENTRE), "%s",
                  particle->label);
    }
}

void effects_draw(const Effects *effects, const Field *field, bool flashes, double text_scale) {
    ARRAY_EACH (const Particle, particle, &effects->particles) {
        draw_particle(particle, field, text_scale);
    }
    if (flashes && effects->flash > 0.05) {
        draw_rect(field->list, field->camera.window, color_fade(COLOR_FIRE, 0.14 * effects->flash));
    }
}

void effects_free(Effects *effects) {
    array_free(&effects->particles);
}
