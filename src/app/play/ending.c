#include "app/play/ending.h"

#include "app/play/summary.h"
#include "app/shell/screen.h"

#define FIREWORKS_SECONDS 4.0
#define FIREWORK_GAP 0.16

bool ending_watch(Ending *ending, App *app) {
    Workspace *workspace = ending->workspace;
    if (!game_has_won(workspace->session.sim.game)) {
        ending->flying_on = false;
        return false;
    }
    if (ending->flying_on) {
        app->controls.choice = 1;
    } else if (!workspace->autopilot) {
        *ending = (Ending){.workspace = workspace, .over = ending->over, .lull = lull_begin()};
        highlight_watch(&ending->over->highlight, &workspace->session, true);
        sounds_fanfare(&app->sounds);
        app_go(app, (Route){.to = SCREEN_ENDING, .state = ending});
    }
    return true;
}

static bool is_summing_up(const Ending *ending) {
    return ending->seconds >= FIREWORKS_SECONDS;
}

static void fly_on(Call call) {
    Ending *ending = call.state;
    ending->flying_on = true;
    app_close(call.app);
}

static void stop_here(Call call) {
    const Ending *ending = call.state;
    app_close(call.app);
    game_over_show(ending->over, call.app);
}

static bool ending_input(Layer *layer, App *app, const Input *input) {
    Ending *ending = layer->state;
    const Button meaning = lull_is_meant(&ending->lull, &app->profile.settings, input)
                               ? ui_meaning(input)
                               : BUTTON_NONE;
    if (meaning != KEY_ENTER && meaning != KEY_ESCAPE) {
        return true;
    }
    if (is_summing_up(ending)) {
        (meaning == KEY_ENTER ? fly_on : stop_here)((Call){app, ending, 0});
    } else {
        ending->seconds = FIREWORKS_SECONDS;
    }
    return true;
}

static void ending_update(Layer *layer, App *app, double seconds) {
    (void)app;
    Ending *ending = layer->state;
    Workspace *workspace = ending->workspace;
    ending->seconds += seconds;
    lull_pass(&ending->lull, seconds);
    if (is_summing_up(ending)) {
        highlight_update(&ending->over->highlight, seconds);
    } else if (ending->fireworks * FIREWORK_GAP < ending->seconds) {
        const Arena arena = arena_of(workspace->session.sim.world);
        effects_firework(&workspace->effects, rect_grow(arena_rect(&arena), -80));
        ending->fireworks++;
    }
}

static void draw_banner(const Ending *ending, App *app) {
    const Rect page = ui_page(app->ui);
    const double size = real_min(72, page.max.x / 9) * ui_text_scale(app->ui);
    const double middle = rect_centre(ui_below_notice(app->ui, page)).y;
    const Rect band = rect_at(0, middle - size, page.max.x, 2 * size);
    draw_clip(&app->ui->picture, page);
    draw_rect(&app->ui->picture, band, color_fade(COLOR_SPACE, 0.6 * real_min(ending->seconds, 1)));
    draw_label(&app->ui->picture, band,
               style_title(size, color_fade(COLOR_LIVE, ending->seconds), ALIGN_CENTRE),
               "The run is won");
}

static void ending_draw(Layer *layer, App *app) {
    Ending *ending = layer->state;
    if (!is_summing_up(ending)) {
        draw_banner(ending, app);
        return;
    }
    summary_draw(app, &(Summary){.title = "The run is won",
                                 .remark = "The sectors go on without end.",
                                 .workspace = ending->workspace,
                                 .highlight = &ending->over->highlight,
                                 .choices = {{"Fly on", "Enter", "A", fly_on},
                                             {"Stop here", "Esc", "B", stop_here}},
                                 .state = ending});
}

const Screen ending_screen = {
    .draw = ending_draw, .input = ending_input, .update = ending_update, .lets_root_run = true};
