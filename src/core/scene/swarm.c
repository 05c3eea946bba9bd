#include "core/scene/swarm.h"

#include "core/geometry/shape_def.h"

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

static Motion draw_motion(const Swarm *swarm, Rect cell, Shape shape, Random *random) {
    const Vec2 room = vec2_scale(rect_size(rect_grow(cell, -shape.radius)), 0.999 * swarm->jitter);
    const Vec2 offset = vec2_step(random_point(random, room), room, -0.5);
    Motion motion = {.position = vec2_add(rect_centre(cell), offset)};
    motion.velocity =
        vec2_add(swarm->drift, random_vector(random, swarm->speed.low, swarm->speed.high));
    if (shape.compound) {
        motion.angle = random_between(random, 0, 360);
        motion.spin = random_between(random, -swarm->spin, swarm->spin);
    }
    return motion;
}

bool swarm_add(World *world, const Swarm *swarm, Error *error) {
    const Vec2 size = rect_size(swarm->region);
    const double across = 2 * swarm->radius.high;
    const Vec2 most = {floor(size.x / across), floor(size.y / across)};
    if (most.x * most.y < swarm->count) {
        return error_fail(error,
                          "%u bodies of radius %s do not fit in %s by %s px; expected at "
                          "most %.0f",
                          swarm->count, number_format(swarm->radius.high).text,
                          number_format(size.x).text, number_format(size.y).text, most.x * most.y);
    }
    // A lattice with cells as square as will fit, and one body at most in each.
    const double square = ceil(sqrt(swarm->count * size.x / size.y));
    const double columns =
        real_clamp(square, ceil(swarm->count / most.y), real_min(most.x, swarm->count));
    const double rows = ceil(swarm->count / columns);
    const Vec2 pitch = {size.x / columns, size.y / rows};
    const uint32_t cells = (uint32_t)(columns * rows);

    Random random = {swarm->seed};
    Shape variants[SWARM_VARIANTS] = {0};
    bool added = world_reserve(world, world->bodies.count + swarm->count);
    for (uint32_t cell = 0, made = 0; made < swarm->count && added; cell++) {
        if (random_below(&random, cells - cell) >= swarm->count - made) {
            continue;
        }
        Shape *shape = &variants[made++ % SWARM_VARIANTS];
        if (!shape->compound) {
            const double radius = random_between(&random, swarm->radius.low, swarm->radius.high);
            added = draw_shape(world, shape->radius > 0 ? SWARM_CIRCLE : swarm->shape, radius,
                               &random, shape, error);
        }
        const Rect place =
            rect_at(swarm->region.min.x + fmod(cell, columns) * pitch.x,
                    swarm->region.min.y + floor(cell / columns) * pitch.y, pitch.x, pitch.y);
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
