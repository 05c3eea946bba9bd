#include "core/scene/swarm.h"

#include "core/geometry/limits.h"
#include "core/geometry/shape_def.h"

#include <assert.h>

const char *const swarm_shape_names[] = {"circle", "box", "stick", "rock", "mixed", NULL};

// One shape with this bounding radius. The caller owns it. False if memory ran out.
static bool draw_shape(const World *world, SwarmShape kind, double radius, Random *random,
                       Shape *shape, Error *error) {
    static const SwarmShape mix[] = {SWARM_CIRCLE, SWARM_BOX, SWARM_ROCK};
    kind = kind == SWARM_MIXED ? mix[random_below(random, COUNT_OF(mix))] : kind;
    carom_ShapeDef def = {.radius = radius, .allocator = world->allocator->source};
    Outline rock;
    if (kind == SWARM_ROCK) {
        rock = outline_rock(radius, random);
        def.kind = CAROM_POLYGON;
        def.points = rock.points;
        def.point_count = rock.count;
    } else if (kind != SWARM_CIRCLE) {
        const double diagonal =
            kind == SWARM_STICK ? random_between(random, 2, 5) : random_between(random, 20, 45);
        def.kind = CAROM_BOX;
        def.size = vec2_scale(trig_heading(diagonal), 2 * radius);
    }
    Vec2 centre;
    if (shape_def_make(&def, shape, &centre, error)) {
        return true;
    }
    *shape = shape_circle(radius); // too small to have corners, perhaps
    return error->code != CAROM_ERROR_MEMORY;
}

static Vec2 draw_position(const Swarm *swarm, Rect cell, Shape shape, Random *random) {
    const Vec2 room = vec2_scale(rect_size(rect_grow(cell, -shape.radius)), 0.999 * swarm->jitter);
    const Vec2 offset = vec2_step(random_point(random, room), room, -0.5);
    return vec2_add(rect_centre(cell), offset);
}

static Motion draw_motion(const Swarm *swarm, Rect cell, Shape shape, Random *random) {
    Motion motion = {.position = draw_position(swarm, cell, shape, random)};
    motion.velocity =
        vec2_add(swarm->drift, random_vector(random, swarm->speed.low, swarm->speed.high));
    if (shape.compound) {
        motion.angle = random_between(random, 0, 360);
        motion.spin = random_between(random, -swarm->spin, swarm->spin);
    }
    return motion;
}

// Cells that each have room for one body.
typedef struct Lattice {
    Vec2 origin, pitch;
    double columns;
    uint32_t cells;
} Lattice;

// How many columns and rows would fit.
static Vec2 finest_of(const Swarm *swarm) {
    const Vec2 size = rect_size(swarm->area);
    const double across = 2 * swarm->radius.high;
    return (Vec2){floor(size.x / across), floor(size.y / across)};
}

// At least this many cells, which must fit, and as square as they can be.
static Lattice lattice_of(const Swarm *swarm, double cells) {
    const Vec2 size = rect_size(swarm->area);
    const Vec2 most = finest_of(swarm);
    assert(cells >= 1 && cells <= most.x * most.y);
    const double square = ceil(sqrt(cells * size.x / size.y));
    const double columns = real_clamp(square, ceil(cells / most.y), real_min(most.x, cells));
    const double rows = ceil(cells / columns);
    return (Lattice){
        swarm->area.min, {size.x / columns, size.y / rows}, columns, (uint32_t)(columns * rows)};
}

static Rect lattice_cell(const Lattice *lattice, uint32_t cell) {
    const Vec2 pitch = lattice->pitch;
    return rect_at(lattice->origin.x + fmod(cell, lattice->columns) * pitch.x,
                   lattice->origin.y + floor(cell / lattice->columns) * pitch.y, pitch.x, pitch.y);
}

bool swarm_add(World *world, const Swarm *swarm, Error *error) {
    const Vec2 size = rect_size(swarm->area);
    const Vec2 most = finest_of(swarm);
    if (most.x * most.y < swarm->count) {
        return error_fail(error,
                          "%u bodies of radius %s do not fit in %s by %s px; expected at "
                          "most %.0f",
                          swarm->count, number_format(swarm->radius.high).text,
                          number_format(size.x).text, number_format(size.y).text, most.x * most.y);
    }
    const Lattice lattice = lattice_of(swarm, swarm->count);
    Random random = {swarm->seed};
    Shape variants[SWARM_VARIANTS] = {0};
    bool added = world_reserve(world, world->bodies.count + swarm->count);
    for (uint32_t cell = 0, made = 0; made < swarm->count && added; cell++) {
        if (random_below(&random, lattice.cells - cell) >= swarm->count - made) {
            continue;
        }
        Shape *shape = &variants[made++ % SWARM_VARIANTS];
        if (!shape->compound) {
            const double radius = random_between(&random, swarm->radius.low, swarm->radius.high);
            added = draw_shape(world, shape->radius > 0 ? SWARM_CIRCLE : swarm->shape, radius,
                               &random, shape, error);
        }
        const Rect place = lattice_cell(&lattice, cell);
        added = added &&
                world_add(world, &(carom_Body){.shape = *shape,
                                               .motion = draw_motion(swarm, place, *shape, &random),
                                               .mass = swarm->mass,
                                               .restitution_loss = swarm->restitution_loss,
                                               .filter = swarm->filter,
                                               .no_gravity = swarm->no_gravity,
                                               .id = (uint32_t)world->bodies.count + 1});
    }
    for (size_t i = 0; i < SWARM_VARIANTS; i++) {
        compound_release(variants[i].compound);
    }
    return added;
}

// ---- Keeping clear of obstacles

typedef ARRAY(Vec2) Places;

// Draws a place in each cell, and lists those where even the largest body would be clear.
static void find_clear_places(const World *world, const Swarm *swarm, const Lattice *lattice,
                              Obstacles obstacles, Places *places) {
    Random random = {swarm->seed};
    Mover largest = {.shape = shape_circle(swarm->radius.high)};
    places->count = 0;
    for (uint32_t cell = 0; cell < lattice->cells && world->allocator->refused == 0; cell++) {
        largest.motion.position =
            draw_position(swarm, lattice_cell(lattice, cell), largest.shape, &random);
        if (!obstacles.block(obstacles.context, swarm, &largest)) {
            try_push(world->allocator, places, largest.motion.position);
        }
    }
}

static bool meets_obstacle(const World *world, const Swarm *swarm, Obstacles obstacles) {
    for (uint32_t i = 0; i < swarm->count; i++) {
        if (obstacles.block(obstacles.context, swarm,
                            &world_find(world, swarm->first_id + i)->mover)) {
            return true;
        }
    }
    return false;
}

bool swarm_avoid(World *world, const Swarm *swarm, Obstacles obstacles) {
    enum { MOST_CELLS_PER_BODY = 64, SPARE_CELLS = 4096 }; // which bound the search
    if (!meets_obstacle(world, swarm, obstacles)) {
        return true;
    }
    const Vec2 finest = finest_of(swarm);
    const double most = real_min(
        finest.x * finest.y,
        real_min(MOST_CELLS_PER_BODY * (double)swarm->count + SPARE_CELLS, 2 * LIMIT_BODIES));
    Places places = {0};
    // Each lattice is finer than the last by about as much as that fell short.
    for (double cells = swarm->count, tried = 0; places.count < swarm->count && tried < most;) {
        const Lattice lattice = lattice_of(swarm, real_min(cells, most));
        find_clear_places(world, swarm, &lattice, obstacles, &places);
        tried = lattice.cells;
        cells =
            ceil(1.05 * tried * swarm->count / real_max((double)places.count, 0.25 * swarm->count));
    }
    const bool fits = places.count >= swarm->count;
    Random random = {swarm->seed};
    for (uint32_t place = 0, moved = 0; fits && moved < swarm->count; place++) {
        if (random_below(&random, (uint32_t)places.count - place) < swarm->count - moved) {
            world_find(world, swarm->first_id + moved++)->mover.motion.position =
                places.items[place];
        }
    }
    array_release(world->allocator, &places);
    return fits;
}
