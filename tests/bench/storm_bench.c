// The processor's time for each frame of a whole storm, flown by the autopilot at 1280x720. Then
// the same for its first moments under every broad phase.

#include "app/play/play.h"
#include "app/screens.h"
#include "app/shell/loop.h"
#include "platform/sdl/parts.h"
#include "system/tally.h"

#include <time.h>

enum { FRAMES_A_ROW = 30 * 60, FRAMES_A_METHOD = 60, PAINT_EVERY = 30 };

static double processor_milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static Session *session_of(Shell *shell) {
    return &((Play *)shell->layers[0].state)->workspace.session;
}

static void time_frames(Shell *shell, Display *display, const char *name, int frames) {
    const DrawList *list = &shell->ui.picture;
    const uint64_t impacts = session_of(shell)->sim.impacts;
    Tally whole = {0};
    Tally painted = {0};
    for (int frame = 0; frame < frames; frame++) {
        const double started = processor_milliseconds();
        shell_update(shell, 1.0 / 60);
        shell_draw(shell);
        const Viewport viewport = viewport_fit(DRAW_WIDTH, DRAW_HEIGHT, list->size);
        mesh_build(&display->mesh, list, &viewport, &display->typesetter);
        const double built = processor_milliseconds();
        tally_add(&whole, built - started);
        if (frame % PAINT_EVERY == 0) {
            canvas_paint(&display->canvas, list, &viewport, &display->typesetter);
            tally_add(&painted, processor_milliseconds() - built);
        }
    }
    const Stats stats = tally_stats(&whole);
    printf("%-16s median %6.2f ms, p99 %6.2f ms; painting %5.2f ms; %5.0f impacts a frame\n", name,
           stats.p50, stats.p99, tally_stats(&painted).p50,
           (double)(session_of(shell)->sim.impacts - impacts) / frames);
    tally_free(&whole);
    tally_free(&painted);
}

static bool time_storm(Shell *shell, Display *display, Error *error) {
    const Route storm = {.to = SCREEN_PLAY, .mode = &storm_mode};
    bool open = shell_open(shell, storm, error);
    for (int seconds = 0; open && SECONDS(seconds) < storm_mode.ticks; seconds += 30) {
        time_frames(shell, display, text_format("from %d s", seconds).text, FRAMES_A_ROW);
    }
    for (size_t i = 0; carom_broad_method(i) && (open = open && shell_open(shell, storm, error));
         i++) {
        session_select_broad(session_of(shell), carom_broad_method(i));
        time_frames(shell, display, carom_broad_method(i)->name, FRAMES_A_METHOD);
    }
    return open;
}

int main(void) {
    Error error;
    Platform *platform = platform_open(DRAW_WIDTH, DRAW_HEIGHT, false, &error);
    Shell *shell = shell_create(&(Launch){.daily_seed = 1,
                                          .autopilot = true,
                                          .scripted = true,
                                          .name_button = platform_button_name},
                                app_screens);
    const bool done = platform && time_storm(shell, &platform->display, &error);
    if (!done) {
        fprintf(stderr, "%s\n", error.text);
    }
    shell_destroy(shell);
    if (platform) {
        platform_close(platform);
    }
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
