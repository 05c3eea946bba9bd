#include "app/loop.h"

#include "system/clock.h"

// With this many bodies, the last picture is painted while the next tick runs. That shows each
// picture a frame late, which a swarm can afford and a game cannot.
enum { OVERLAP_FROM_BODIES = 20000 };

typedef struct Update {
    App *app;
    double seconds;
} Update;

static void run_update(void *context) {
    const Update *update = context;
    app_update(update->app, update->seconds);
}

static bool update_and_show(App *app, Platform *platform, double seconds, Error *error) {
    if (app->bench.session.game.world.bodies.count < OVERLAP_FROM_BODIES) {
        app_update(app, seconds);
        app_draw(app);
        return platform_present(platform, &app->picture, error);
    }
    const bool shown = platform_present_during(platform, &app->picture,
                                               (Job){run_update, &(Update){app, seconds}}, error);
    app_draw(app);
    return shown;
}

bool loop_frame(App *app, Platform *platform, double seconds, Error *error) {
    for (Input input; platform_poll(platform, &input);) {
        // A scripted run comes out the same whatever happens to its window.
        if (!app->launch.scripted || input.kind == INPUT_QUIT) {
            app_input(app, &input);
        }
    }
    if (!platform_is_visible(platform) && !app->launch.scripted) {
        return true;
    }
    const bool shown = update_and_show(app, platform, seconds, error);
    platform_set_full_screen(platform, app->settings.values[SETTING_FULL_SCREEN]);
    platform_set_typing(app_wants_typing(app));
    platform_play(platform, &app->sounds.tones, settings_share(&app->settings, SETTING_VOLUME));
    platform_rumble(platform, app->sounds.rumble);
    app->sounds.tones.count = 0;
    app->sounds.rumble = 0;
    return shown;
}

bool loop_run(App *app, Platform *platform, Error *error) {
    for (double last = clock_seconds(); !app->quit; platform_pace(platform)) {
        const double now = clock_seconds();
        if (!loop_frame(app, platform, now - last, error)) {
            return false;
        }
        last = now;
    }
    return true;
}

bool loop_run_frames(App *app, Platform *platform, uint64_t frames, Error *error) {
    for (uint64_t frame = 0; frame < frames && !app->quit; frame++) {
        if (!loop_frame(app, platform, 1.0 / 60, error)) {
            return false;
        }
    }
    // Painted again, in case it was still to be shown.
    return app->quit ? error_fail(error, "interrupted before the last frame")
                     : platform_present(platform, &app->picture, error);
}
