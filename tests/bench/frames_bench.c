// Times whole frames, simulated and drawn at 1280x720 on SDL's software renderer.

#include "app/play/play.h"
#include "app/screens.h"
#include "app/shell/loop.h"
#include "game/sector.h"
#include "game/wave.h"
#include "system/clock.h"
#include "system/tally.h"

enum { FRAMES = 1200 };

typedef bool (*Frame)(Shell *app, Platform *platform, double seconds, Error *error);

static bool frame_on_one_thread(Shell *app, Platform *platform, double seconds, Error *error) {
    shell_update(app, seconds);
    shell_draw(app);
    return platform_present(platform, &app->ui.picture, error);
}

static bool time_frames(Shell *app, Platform *platform, const char *name, Frame run, Error *error) {
    Tally milliseconds = {0};
    bool running = true;
    for (int frame = 0; frame < FRAMES && running; frame++) {
        const double started = clock_seconds();
        running = run(app, platform, 1.0 / 60, error);
        tally_add(&milliseconds, 1000 * (clock_seconds() - started));
    }
    const Stats stats = tally_stats(&milliseconds);
    printf("%-28s median %6.2f ms, p99 %6.2f ms: %4.0f frames a second\n", name, stats.p50,
           stats.p99, 1000 / stats.mean);
    tally_free(&milliseconds);
    return running;
}

// The last sector has the most in it.
static bool open_busiest_wave(Shell *app, Error *error) {
    if (!shell_open(app, (Route){.to = SCREEN_PLAY}, error)) {
        return false;
    }
    Play *play = shell_top(app)->state;
    wave_begin(play->workspace.session.sim.game, sector_count());
    return true;
}

int main(void) {
    Error error;
    Platform *platform = platform_open(DRAW_WIDTH, DRAW_HEIGHT, false, &error);
    const Route swarm = {.to = SCREEN_LAB, .source = "swarm"};
    Shell *app = shell_create(&(Launch){.resolver = LAUNCH_UNSET,
                                        .hz = 60,
                                        .seed = 1,
                                        .autopilot = true,
                                        .scripted = true,
                                        .name_button = platform_button_name},
                              app_screens);
    const bool done =
        platform && open_busiest_wave(app, &error) &&
        time_frames(app, platform, "the busiest wave", loop_frame, &error) &&
        shell_open(app, swarm, &error) &&
        time_frames(app, platform, "carom lab swarm", loop_frame, &error) &&
        shell_open(app, swarm, &error) &&
        time_frames(app, platform, "the same, on one thread", frame_on_one_thread, &error);
    if (!done) {
        fprintf(stderr, "%s\n", error.text);
    }
    shell_destroy(app);
    if (platform) {
        platform_close(platform);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
