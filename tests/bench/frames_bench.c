// Times the making of a picture, painted and as triangles, at several sizes. Then times whole
// frames, simulated and painted at 1280x720 on SDL's software renderer.

#include "app/play/play.h"
#include "app/screens.h"
#include "app/shell/loop.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "platform/sdl/parts.h"
#include "system/clock.h"
#include "system/tally.h"

#include <time.h>

enum { FRAMES = 900, PICTURES = 120 };

static bool time_frames(Shell *shell, Platform *platform, const char *name, Error *error) {
    Tally milliseconds = {0};
    bool running = true;
    for (int frame = 0; frame < FRAMES && running; frame++) {
        const double started = clock_seconds();
        running = loop_frame(shell, platform, 1.0 / 60, error);
        tally_add(&milliseconds, 1000 * (clock_seconds() - started));
    }
    const Stats stats = tally_stats(&milliseconds);
    printf("%-36s median %6.2f ms, p99 %6.2f ms: %4.0f frames a second\n", name, stats.p50,
           stats.p99, 1000 / stats.mean);
    tally_free(&milliseconds);
    return running;
}

static double processor_milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

// Both ways are given the same draw lists, and both times include filling them.
static void time_pictures_at(Shell *shell, Display *display, const char *name, int width,
                             int height) {
    const DrawList *list = &shell->ui.picture;
    Tally painted = {0};
    Tally meshed = {0};
    size_t calls = 0;
    size_t triangles = 0;
    shell->ui.window = (Vec2){width, height};
    for (int picture = 0; picture < PICTURES; picture++) {
        shell_update(shell, 1.0 / 60);
        const double started = processor_milliseconds();
        shell_draw(shell);
        const double listed = processor_milliseconds();
        const Viewport viewport = viewport_fit(width, height, list->size);
        mesh_build(&display->mesh, list, &viewport, &display->typesetter);
        const double built = processor_milliseconds();
        canvas_paint(&display->canvas, list, &viewport, &display->typesetter);
        tally_add(&painted, processor_milliseconds() - built + listed - started);
        tally_add(&meshed, built - started);
        calls = SDL_max(calls, display->mesh.batches.count);
        triangles = SDL_max(triangles, display->mesh.indices.count / 3);
    }
    const Stats mesh = tally_stats(&meshed);
    printf("%-18s %dx%d: painter %6.2f ms, triangles %5.2f ms (p99 %5.2f); at most %zu in %zu draw "
           "calls\n",
           name, width, height, tally_stats(&painted).p50, mesh.p50, mesh.p99, triangles, calls);
    tally_free(&painted);
    tally_free(&meshed);
}

static bool time_pictures(Shell *shell, Platform *platform, const char *name) {
    time_pictures_at(shell, &platform->display, name, 1920, 1080);
    time_pictures_at(shell, &platform->display, name, 2560, 1440);
    time_pictures_at(shell, &platform->display, name, 3840, 2160);
    return fflush(stdout) == 0;
}

// The last sector has the most in it.
static bool open_busiest_sector(Shell *shell, Error *error) {
    if (!shell_open(shell, (Route){.to = SCREEN_PLAY}, error)) {
        return false;
    }
    Play *play = shell_top(shell)->state;
    sector_begin(play->workspace.session.sim.game, sector_count());
    return true;
}

// Without overlays, the scene has its own.
static bool open_scene(Shell *shell, const char *scene, const char *overlays, Error *error) {
    shell->app.launch.view = (ViewOptions){0};
    return (!overlays ||
            view_options_read(&shell->app.launch.view, VIEW_OVERLAY, text_of(overlays), error)) &&
           shell_open(shell, (Route){.to = SCREEN_LAB, .source = scene}, error);
}

static bool time_all_pictures(Shell *shell, Platform *platform, Error *error) {
    return open_busiest_sector(shell, error) &&
           time_pictures(shell, platform, "the busiest sector") &&
           open_scene(shell, "swarm", NULL, error) && time_pictures(shell, platform, "swarm");
}

static bool time_all_frames(Shell *shell, Platform *platform, Error *error) {
    static const char *const runs[][2] = {{"swarm", NULL},
                                          {"swarm-dense", "funnel,plots"},
                                          {"swarm-dense", "funnel,plots,impacts"},
                                          {"swarm-dense", "funnel,plots,structure"},
                                          {"swarm-dense", "compare"}};
    bool done = open_busiest_sector(shell, error) &&
                time_frames(shell, platform, "the busiest sector", error);
    for (size_t i = 0; done && i < COUNT_OF(runs); i++) {
        const Phrase name = text_format("%s %s", runs[i][0], runs[i][1] ? runs[i][1] : "");
        done = open_scene(shell, runs[i][0], runs[i][1], error) &&
               time_frames(shell, platform, name.text, error);
    }
    return done;
}

int main(void) {
    Error error;
    Platform *platform = platform_open(DRAW_WIDTH, DRAW_HEIGHT, false, &error);
    Shell *shell = shell_create(&(Launch){.threads = SDL_min(platform_cores(), CAROM_MOST_THREADS),
                                          .seed = 1,
                                          .autopilot = true,
                                          .scripted = true,
                                          .name_button = platform_button_name},
                                app_screens);
    const bool done = platform && time_all_pictures(shell, platform, &error) &&
                      time_all_frames(shell, platform, &error);
    if (!done) {
        fprintf(stderr, "%s\n", error.text);
    }
    shell_destroy(shell);
    if (platform) {
        platform_close(platform);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
