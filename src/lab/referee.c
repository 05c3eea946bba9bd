#include "lab/referee.h"

#include "system/clock.h"
#include "system/methods.h"

#define SHARE_SECONDS 0.002 // of each tick

static const carom_BroadMethod *first_to_disagree(const Comparison *race) {
    for (size_t i = 0; race && i < race->methods.count; i++) {
        if (race->methods.items[i].disagrees) {
            return race->methods.items[i].method;
        }
    }
    return NULL;
}

void referee_watch(Referee *referee, const Session *session, const Comparison *race, double seconds,
                   bool hurried) {
    const carom_World *world = session->sim.world;
    const carom_World *busiest = session_busiest_world(session);
    const carom_BroadMethod *running = carom_world_options(world).broad;
    const carom_BroadMethod *suspect =
        methods_is_plugin(running) ? running : first_to_disagree(race);
    if (!suspect) {
        referee->audit.count = referee->audit.kept.count = 0;
        return;
    }
    if (hurried && referee->rest-- > 0) {
        return;
    }
    const double started = clock_seconds();
    audit_tick(&referee->audit, world, suspect, seconds);
    if (!referee->audit.count && busiest != world) { // a game's dust
        audit_tick(&referee->audit, busiest, suspect, seconds);
    }
    referee->rest = (int)((clock_seconds() - started) / SHARE_SECONDS);
    if (referee->audit.count && suspect == running && referee->caught != running) {
        referee->caught = running;
        referee->news = true;
    }
}
