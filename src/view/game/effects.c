#include "view/game/effects.h"

#include "base/number.h"
#include "game/rules/boss.h"
#include "view/game/praise.h"
#include "view/game/sprites.h"
#include "view/kit/palette.h"

enum { MOST_PARTICLES = 900, LARGEST_SHAKE = 9 };

// Rates of exponential decay, per second.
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
    add(effects, (Particle){PARTICLE_RING, {.position = point}, radius, 0, life, color});
}

static void jolt(Effects *effects, double shake, double flash) {
    effects->shake = real_min(effects->shake + shake, 1);
    effects->flash = real_max(effects->flash, flash);
}

void effects_firework(Effects *effects, Rect area) {
    static const Color colors[] = {COLOR_LIVE, COLOR_SHIP, COLOR_PICKUP, COLOR_WELL};
    const Vec2 point = vec2_add(area.min, random_point(&effects->random, rect_size(area)));
    const Color color = colors[random_below(&effects->random, COUNT_OF(colors))];
    burst(effects, PARTICLE_SPARK, point, (Vec2){0, 0}, 30, 480, color);
    burst(effects, PARTICLE_SHARD, point, (Vec2){0, 0}, 10, 260, color);
}

static void celebrate(Effects *effects, const Chain *chain) {
    const int grade = praise_grade(chain);
    if (!grade) {
        return;
    }
    const Vec2 top = {effects->labels.arena.x / 2, 0.2 * effects->labels.arena.y};
    labels_add(&effects->labels, top, 28 + 7 * grade, COLOR_LIVE,
               text_format("%s! %d links for %.20s", praise_word(grade), chain->links,
                           number_grouped((uint64_t)chain->points).text)
                   .text);
    spectacle_begin(&effects->spectacle, chain, top);
    for (int i = 0; i < grade; i++) {
        effects_firework(effects, rect_grow(chain->span, 40));
    }
    jolt(effects, 0.15 * grade, 0.2 * grade);
}

// A jagged line of shards, which stay where they are.
static void bolt(Effects *effects, Vec2 from, Vec2 leap) {
    enum { KINKS = 6 };
    Vec2 last = from;
    for (int i = 1; i <= KINKS; i++) {
        const Vec2 stray = random_vector(&effects->random, 0, i < KINKS ? 14 : 0);
        const Vec2 next = vec2_add(vec2_step(from, leap, (double)i / KINKS), stray);
        const Vec2 half = vec2_scale(vec2_sub(next, last), 0.5);
        add(effects, (Particle){.kind = PARTICLE_SHARD,
                                .motion = {.position = vec2_add(last, half),
                                           .angle = trig_degrees(atan2(half.y, half.x))},
                                .size = vec2_length(half),
                                .life = 0.45,
                                .color = COLOR_WHITE});
        last = next;
    }
}

// A ring and sparks in each player's colour.
static void show_team(Effects *effects, Vec2 point) {
    for (int player = 0; player < MOST_PLAYERS; player++) {
        ring(effects, point, 150 + 40 * player, 0.8, player_color(player));
        burst(effects, PARTICLE_SPARK, point, (Vec2){0, 0}, 24, 520, player_color(player));
    }
    labels_add(&effects->labels, (Vec2){point.x, point.y - 56}, 34, COLOR_LIVE, "Team chain!");
    jolt(effects, 0.3, 0.3);
}

static void show_streak(Effects *effects, const GameEvent *event) {
    const Vec2 below = {event->point.x, event->point.y + 40};
    const bool rose = event->size > 0;
    labels_add(
        &effects->labels, below, rose ? 18 : 22, rose ? player_color(event->player) : COLOR_TEXT,
        text_format("%s \xC3\x97%d", rose ? "Streak" : "Miss: streak", event->variant + 1).text);
}

// The game removes a ball as soon as it touches a pocket. This effect shows it rolling on to the
// middle.
static void sink(Effects *effects, const GameEvent *event, Color color) {
    const double life = 0.35;
    const double pace = PARTICLE_DRAG / (1 - exp(-PARTICLE_DRAG * life));
    const Motion motion = {.position = event->point,
                           .velocity = vec2_scale(event->direction, pace)};
    add(effects, (Particle){PARTICLE_SINKING, motion, event->size, 0, life, color});
    ring(effects, vec2_add(event->point, event->direction), 1.6 * vec2_length(event->direction),
         0.5, color);
}

static void show(Effects *effects, const GameEvent *event) {
    const Vec2 point = event->point;
    const Vec2 drift = vec2_scale(event->direction, 0.5);
    const Color color = sprites_color(event->kind, event->player);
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
        ring(effects, point, event->size, 0.4, event->variant ? COLOR_LIVE : COLOR_FIRE);
        burst(effects, PARTICLE_SPARK, point, drift, 45, 4 * event->size, COLOR_FIRE);
        jolt(effects, 0.55, 0.6);
        break;
    case HAPPENED_SCORE:
        labels_add_score(&effects->labels, event);
        spectacle_note_link(&effects->spectacle, event);
        break;
    case HAPPENED_TEAM:
        show_team(effects, point);
        break;
    case HAPPENED_CHAIN_END:
        celebrate(effects, &event->chain);
        break;
    case HAPPENED_LIVE:
        ring(effects, point, 1.6 * event->size, 0.3, COLOR_LIVE);
        break;
    case HAPPENED_PICKUP:
        ring(effects, point, 50, 0.35, color);
        labels_add(&effects->labels, (Vec2){point.x, point.y - 34}, 20, color,
                   sprites_power_name((Power)event->variant));
        break;
    case HAPPENED_SHOCKWAVE:
        ring(effects, point, event->size, 0.5, COLOR_LIVE);
        jolt(effects, 0.5, 0.5);
        break;
    case HAPPENED_POCKET:
        sink(effects, event, color);
        break;
    case HAPPENED_WARP:
        ring(effects, point, 70, 0.45, color);
        break;
    case HAPPENED_HURT:
        ring(effects, point, 70, 0.4, COLOR_FIRE);
        labels_add(&effects->labels, (Vec2){point.x, point.y - 52}, 22, COLOR_FIRE,
                   "Hit: two notches");
        jolt(effects, 0.6, 0.5);
        break;
    case HAPPENED_DEATH:
        ring(effects, point, 110, 0.6, color);
        burst(effects, PARTICLE_SHARD, point, drift, 16, 170, color);
        burst(effects, PARTICLE_SPARK, point, drift, 50, 420, COLOR_WHITE);
        jolt(effects, 1, 1);
        break;
    case HAPPENED_ARC:
        bolt(effects, point, event->direction);
        break;
    case HAPPENED_STREAK:
        show_streak(effects, event);
        break;
    case HAPPENED_WOUND:
        burst(effects, PARTICLE_SHARD, point, drift, 10 * event->size, 260, color);
        jolt(effects, 0.35 * event->size, 0.3);
        break;
    case HAPPENED_PHASE:
        labels_add(&effects->labels, (Vec2){effects->labels.arena.x / 2, 90}, 36, COLOR_TEXT,
                   boss_phase(event->variant)->news);
        ring(effects, point, 420, 0.9, color);
        burst(effects, PARTICLE_SHARD, point, drift, 50, 560, color);
        jolt(effects, 0.8, 0.6);
        break;
    case HAPPENED_EXTRA_LIFE:
        labels_add(&effects->labels, (Vec2){point.x, point.y - 44}, 24, COLOR_SHIP, "Extra ship");
        break;
    default:
        break;
    }
}

void effects_take(Effects *effects, const Game *game, const GameEvent *events, size_t count) {
    effects->labels.arena = arena_of(game->world).size;
    if (effects->sector != game->sector.number) {
        effects->sector = game->sector.number;
        effects->particles.count = effects->labels.all.count = 0;
        effects->spectacle = (Spectacle){0};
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
    labels_age(&effects->labels, seconds);
    spectacle_age(&effects->spectacle, seconds);
}

Vec2 effects_shake(const Effects *effects) {
    return vec2_scale((Vec2){sin(effects->time * 83), sin(effects->time * 109)},
                      LARGEST_SHAKE * effects->shake * effects->shake);
}

static void draw_particle(const Particle *particle, const Field *field) {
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
    } else if (particle->kind == PARTICLE_SINKING) {
        draw_disc(field->list, at, particle->size * sqrt(left) * camera->scale, pen.color);
    } else {
        draw_ring(field->list, at, particle->size * (1 - left * left * left) * camera->scale,
                  (Pen){color_fade(particle->color, 0.8 * left), 1 + 2 * left, 8});
    }
}

void effects_draw(const Effects *effects, const Field *field, bool flashes, double text_scale) {
    ARRAY_EACH (const Particle, particle, &effects->particles) {
        draw_particle(particle, field);
    }
    labels_draw(&effects->labels, field, text_scale);
    if (flashes && effects->flash > 0.05) {
        draw_rect(field->list, field->camera.window, color_fade(COLOR_FIRE, 0.14 * effects->flash));
    }
}

void effects_free(Effects *effects) {
    array_free(&effects->particles);
    array_free(&effects->labels.all);
}
