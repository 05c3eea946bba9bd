#include "app/play/ending.h"

#include "app/play/skip_button.h"
#include "app/play/summary.h"

#define FIREWORKS_SECONDS 4.0
#define FIREWORK_GAP 0.16

bool ending_watch(Ending *ending, App *app) {
    Workspace *workspace = ending->workspace;
    if (!game_has_won(workspace->session.sim.game)) {
        ending->flying_on = false;
        return false;
    }
    if (ending->flying_on) {
        app->choice = 1;
    } else if (!workspace->autopilot) {
        *ending = (Ending){.workspace = workspace, .over = ending->over};
        highlight_begin(&ending->over->highlight, &workspace->session);
        sounds_fanfare(&app->sounds);
        app_go(app, (Route){.to = SCREEN_ENDING, .state = ending});
    }
    return true;
}

static bool is_summing_up(const Ending *ending) {
    return ending->seconds >= FIREWORKS_SECONDS;
}

static void sum_up(Ending *ending, App *app) {
    ending->seconds = FIREWORKS_SECONDS;
    app->ui->focus = 0; // so that it goes to the preferred button, and not the one nearest to Skip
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

static void ending_back(Layer *layer, App *app) {
    Ending *ending = layer->state;
    if (is_summing_up(ending)) {
        app_go(app, (Route){.to = SCREEN_GAME_PAUSE, .state = ending->workspace->session.sim.game});
    } else {
        sum_up(ending, app);
    }
}

static void ending_update(Layer *layer, App *app, double seconds) {
    Ending *ending = layer->state;
    Workspace *workspace = ending->workspace;
    if (!is_summing_up(ending) && ending->seconds + seconds >= FIREWORKS_SECONDS) {
        sum_up(ending, app);
    }
    ending->seconds += seconds;
    if (is_summing_up(ending)) {
        highlight_update(&ending->over->highlight, seconds, app->tick_budget);
    } else if (ending->fireworks * FIREWORK_GAP < ending->seconds) {
        const Arena arena = arena_of(workspace->session.sim.world);
        effects_firework(&workspace->effects, rect_grow(arena_rect(&arena), -80));
        ending->fireworks++;
    }
}

static void draw_banner(const Ending *ending, Ui *ui) {
    const Rect page = ui_page(ui);
    const double size = real_min(72, page.max.x / 9) * ui_text_scale(ui);
    const double middle = rect_centre(ui_below_notice(ui, page)).y;
    const Rect band = rect_at(0, middle - size, page.max.x, 2 * size);
    draw_clip(&ui->picture, page);
    draw_rect(&ui->picture, band, color_fade(COLOR_SPACE, 0.6 * real_min(ending->seconds, 1)));
    draw_label(&ui->picture, band,
               style_title(size, color_fade(COLOR_LIVE, ending->seconds), ALIGN_CENTRE),
               "The run is won");
}

static void draw_outcome(Call call, Rect room) {
    const GameOver *over = call.state;
    challenge_draw_outcome(&over->challenge, over->workspace, call.app->ui, room);
}

static void ending_draw(Layer *layer, App *app) {
    Ui *ui = app->ui;
    Ending *ending = layer->state;
    if (!is_summing_up(ending)) {
        draw_banner(ending, ui);
        skip_button_draw(ui, "Skip");
        return;
    }
    const Widget choices[] = {
        {.label = "Fly on", .act = fly_on, .state = ending, .preferred = true},
        {.label = "Stop here", .act = stop_here, .state = ending},
        watch_button(ending->over, true),
        share_button(ending->over, true),
    };
    summary_draw(ui, &(Summary){.title = "The run is won",
                                .remark = "The sectors go on without end.",
                                .workspace = ending->workspace,
                                .highlight = &ending->over->highlight,
                                .choices = choices,
                                .choice_count = COUNT_OF(choices),
                                .extra_height = challenge_outcome_height(&ending->over->challenge),
                                .draw_extra = draw_outcome,
                                .state = ending->over});
}

const Screen ending_screen = {.draw = ending_draw,
                              .update = ending_update,
                              .back = ending_back,
                              .lets_root_run = true,
                              .guarded = true};
