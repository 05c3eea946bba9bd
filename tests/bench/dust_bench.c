// The processor's time for each frame of a run with the usual dust, flown by the autopilot at
// 1280x720: rules, physics, dust, the aim line and the triangles. Each sector gets a row. Then the
// first sector under every broad phase, and with no dust and much more.

#include "app/play/play.h"
#include "app/screens.h"
#include "app/shell/loop.h"
#include "game/modes/run/sector.h"
#include "game/modes/run/sector_plan.h"
#include "platform/sdl/parts.h"
#include "system/tally.h"

#include <time.h>

enum { FRAMES_A_SECTOR = 8 * 60, FRAMES_A_TRIAL = 120, PAINT_EVERY = 30 };

static double processor_milliseconds(void) {
    return 1000.0 * (double)clock() / CLOCKS_PER_SEC;
}

static Workspace *start(Shell *shell) {
    Error error;
    if (!shell_open(shell, (Route){.to = SCREEN_PLAY, .seed = &(uint64_t){1}}, &error)) {
        fprintf(stderr, "%s\n", error.text);
        exit(EXIT_FAILURE);
    }
    return &((Play *)shell->layers[0].state)->workspace;
}

static void time_frames(Shell *shell, Display *display, const char *name, int frames) {
    const DrawList *list = &shell->ui.picture;
    const Dust *dust = &((Play *)shell->layers[0].state)->workspace.session.dust;
    Tally whole = {0};
    Tally painted = {0};
    Tally grains = {0};
    for (int frame = 0; frame < frames; frame++) {
        const double started = processor_milliseconds();
        shell_update(shell, 1.0 / 60);
        shell_draw(shell);
        const Viewport viewport = viewport_fit(DRAW_WIDTH, DRAW_HEIGHT, list->size);
        mesh_build(&display->mesh, list, &viewport, &display->typesetter);
        const double built = processor_milliseconds();
        tally_add(&whole, built - started);
        tally_add(&grains, (double)dust->grains);
        if (frame % PAINT_EVERY == 0) {
            canvas_paint(&display->canvas, list, &viewport, &display->typesetter);
            tally_add(&painted, processor_milliseconds() - built);
        }
    }
    const Stats stats = tally_stats(&whole);
    printf("%-18s %6.0f grains; median %6.2f ms, p99 %6.2f, worst %6.2f; painting %5.2f ms\n", name,
           tally_stats(&grains).p50, stats.p50, stats.p99, stats.max, tally_stats(&painted).p50);
    fflush(stdout);
    tally_free(&whole);
    tally_free(&painted);
    tally_free(&grains);
}

int main(void) {
    Error error;
    Platform *platform = platform_open(DRAW_WIDTH, DRAW_HEIGHT, false, &error);
    if (!platform) {
        fprintf(stderr, "%s\n", error.text);
        return EXIT_FAILURE;
    }
    Shell *shell = shell_create(&(Launch){.dust = LAUNCH_UNSET,
                                          .autopilot = true,
                                          .scripted = true,
                                          .name_button = platform_button_name},
                                app_screens);
    for (int sector = 1; sector <= sector_count(); sector++) {
        sector_begin(start(shell)->session.sim.game, sector);
        time_frames(shell, &platform->display, sector_at(sector - 1).file, FRAMES_A_SECTOR);
    }
    for (size_t i = 0; carom_broad_method(i); i++) {
        session_select_broad(&start(shell)->session, carom_broad_method(i));
        time_frames(shell, &platform->display, carom_broad_method(i)->name, FRAMES_A_TRIAL);
    }
    for (size_t times = 0; times <= 8; times += 4) {
        workspace_choose_dust(start(shell), times * DUST_USUAL);
        time_frames(shell, &platform->display, text_format("dust x%zu", times).text,
                    FRAMES_A_TRIAL);
    }
    shell_destroy(shell);
    platform_close(platform);
    return EXIT_SUCCESS;
}
