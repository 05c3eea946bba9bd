#include "cli/options.h"

#include "app/shell/launch.h"

carom_Options options_physics(const Options *options) {
    return (carom_Options){.broad = options->broad,
                           .cell_size = options->cell,
                           .resolver = options->resolver == LAUNCH_UNSET
                                           ? CAROM_EXACT
                                           : (carom_Resolver)options->resolver};
}

bool options_apply(const Options *options, carom_World *world, Error *error) {
    const carom_Options physics = options_physics(options);
    const carom_Threads threads = {.count = (int)options->threads};
    return carom_world_set_options(world, &physics, error) &&
           carom_world_set_threads(world, &threads, error);
}
