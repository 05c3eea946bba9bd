// carom.h: shapes and worlds.

#include "core/api/handle.h"
#include "core/geometry/shape_def.h"

bool carom_shape_make(const carom_ShapeDef *def, carom_Shape *shape, carom_Vec2 *centre,
                      carom_Error *error) {
    Vec2 unwanted;
    return LIMIT_CHECK_GIVEN(def, error) && LIMIT_CHECK_GIVEN(shape, error) &&
           shape_def_make(def, shape, centre ? centre : &unwanted, error);
}

carom_Shape carom_shape_retain(carom_Shape shape) {
    compound_retain(shape.compound);
    return shape;
}

void carom_shape_release(carom_Shape shape) {
    compound_release(shape.compound);
}

carom_ShapeDef carom_shape_def(carom_Shape shape) {
    return shape_def_of(shape);
}

carom_World *carom_world_create(const carom_WorldDef *def, carom_Error *error) {
    const bool legal = LIMIT_CHECK_GIVEN(def, error) && LIMIT_CHECK_RESERVED(def, error) &&
                       limit_check_vec2("size", def->size, LIMIT_SIZES, error) &&
                       limit_check_enum("edges", (int)def->edges, CAROM_WRAP, error) &&
                       limit_check_vec2("gravity", def->gravity, LIMIT_GRAVITIES, error) &&
                       limit_check("restitution_loss", def->restitution_loss, LIMIT_SHARES, error);
    carom_World *world = legal ? handle_create(def->allocator, error) : NULL;
    if (world) {
        world->stepper.world.arena = (Arena){def->size, def->edges};
        world->stepper.world.wall_loss = loss_from_share(def->restitution_loss);
        world->stepper.world.gravity = def->gravity;
    }
    return world;
}

void carom_world_destroy(carom_World *world) {
    if (world) {
        handle_destroy(world);
    }
}

carom_WorldDef carom_world_def(const carom_World *world) {
    const Arena *arena = &world->stepper.world.arena;
    return (carom_WorldDef){.size = arena->size,
                            .edges = arena->edges,
                            .restitution_loss = loss_to_share(world->stepper.world.wall_loss),
                            .allocator = world->allocator.source,
                            .gravity = world->stepper.world.gravity};
}

bool carom_world_set_gravity(carom_World *world, carom_Vec2 gravity, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(world, error) ||
        !limit_check_vec2("gravity", gravity, LIMIT_GRAVITIES, error)) {
        return false;
    }
    world->stepper.world.gravity = gravity;
    return true;
}

bool carom_world_copy(carom_World **copy, const carom_World *world, carom_Error *error) {
    if (!LIMIT_CHECK_GIVEN(copy, error) || !LIMIT_CHECK_GIVEN(world, error)) {
        return false;
    }
    carom_World *target = *copy ? *copy : handle_create(world->allocator.source, error);
    if (target && (target == world || stepper_copy(&target->stepper, &world->stepper))) {
        *copy = target;
        return true;
    }
    if (target) {
        allocator_check(&target->allocator, error);
    }
    carom_world_destroy(*copy ? NULL : target);
    return false;
}

double carom_world_energy(const carom_World *world) {
    return world_energy(&world->stepper.world);
}

uint64_t carom_world_hash(const carom_World *world) {
    return world_hash(&world->stepper.world);
}
