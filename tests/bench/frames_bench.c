// Times whole frames, simulated and drawn at 1280x720 on SDL's software renderer.

#include "app/loop.h"
#include "system/clock.h"
#include "system/memory.h"
#include "game/rules.h"

enum { FRAMES = 1200 };

typedef bool (*Frame)(App *app, Platform *platform, double seconds, Error *error);

static bool frame_on_one_thread(App *app, Platform *platform, double seconds, Error *error) {
    app_update(app, seconds);
    app_draw(app);
    return platform_present(platform, &app->picture, error);
}

static bool time_frames(App *app, Platform *platform, const char *name, Frame run, Error *error) {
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

int main(void) {
    Error error;
    Platform *platform = platform_open(DRAW_WIDTH, DRAW_HEIGHT, false, &error);
    App *app = memory_zeroed(1, sizeof *app);
    app_init(app, &(Launch){.broad = LAUNCH_UNSET,
                            .resolver = LAUNCH_UNSET,
                            .hz = 60,
                            .seed = 1,
                            .autopilot = true,
                            .scripted = true,
                            .name_button = platform_button_name});
    // The last sector has the most in it.
    app_open_game(app);
    wave_begin(&app->bench.session.game, wave_sector_count());
    const bool done =
        platform && time_frames(app, platform, "the busiest wave", loop_frame, &error) &&
        app_open_scene(app, "swarm", &error) &&
        time_frames(app, platform, "carom lab swarm", loop_frame, &error) &&
        app_open_scene(app, "swarm", &error) &&
        time_frames(app, platform, "the same, on one thread", frame_on_one_thread, &error);
    if (!done) {
        fprintf(stderr, "%s\n", error.text);
    }
    app_free(app);
    free(app);
    if (platform) {
        platform_close(platform);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
