#include "cli/options.h"

bool options_apply(const Options *options, carom_World *world, Error *error) {
    const carom_Options physics = view_options_physics(&options->view);
    const carom_Threads threads = {.count = (int)options->threads};
    return carom_world_set_options(world, &physics, error) &&
           carom_world_set_threads(world, &threads, error);
}
