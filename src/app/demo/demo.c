#include "app/demo/demo.h"

#include "app/play/bar.h"
#include "view/game/hud.h"

// The same game each time, so that a talk goes as it was rehearsed.
enum { SEED = 1 };

enum { ROW = HUD_HEIGHT, MARGIN = 10, ONE_ROW_FROM = 540, BUTTONS_WIDTH = 460 };

static void *demo_open(App *app, const Route *route, Error *error) {
    double step = route->page ? route->page : 1;
    if (route->address &&
        !record_whole(&route->address->record, "step", (Range){1, TOUR_STEPS}, &step, error)) {
        return NULL;
    }
    Demo *demo = memory_zeroed(1, sizeof *demo);
    Workspace *workspace = &demo->play.workspace;
    play_start(&demo->play, app, game_setup(&run_mode, SEED));
    tour_begin(workspace);
    tour_go(&demo->tour, workspace, (int)step - 1);
    return demo;
}

static void demo_update(Layer *layer, App *app, double seconds) {
    Demo *demo = layer->state;
    play_update(layer, app, seconds);
    tour_update(&demo->tour, &demo->play.workspace, seconds);
}

// A speaker who turns to another window comes back to no dialog.
static void demo_interrupt(Layer *layer, App *app) {
    (void)app;
    ((Demo *)layer->state)->play.workspace.autopilot = true;
}

static void focus_on_arena(Ui *ui) {
    ui_set_focus(ui, ui_home(ui)->id);
}

// The argument is -1 or 1.
static void turn(Call call) {
    Demo *demo = call.state;
    Ui *ui = call.app->ui;
    const int step = demo->tour.step + call.argument;
    if (step >= 0 && step < TOUR_STEPS) {
        tour_go(&demo->tour, &demo->play.workspace, step);
        ui_announce(ui, tour_steps[step].sentence);
    }
    // After a click, the arrows should still turn the steps or fly the ship.
    if (ui->device == DEVICE_MOUSE) {
        focus_on_arena(ui);
    }
}

static void swap_pilot(Call call) {
    Workspace *workspace = &((Demo *)call.state)->play.workspace;
    workspace->autopilot = !workspace->autopilot;
    focus_on_arena(call.app->ui);
}

static void start_a_run(Call call) {
    app_go(call.app, (Route){.to = SCREEN_PLAY, .mode = &run_mode});
}

// While the autopilot flies, the flying keys are free to turn the steps, as in any slide show.
static bool demo_keys(Call call, const Input *input) {
    const Demo *demo = call.state;
    const Button meaning = input->kind == INPUT_PRESS ? ui_meaning(input) : BUTTON_NONE;
    const int way = (meaning == KEY_RIGHT || meaning == KEY_ENTER) - (meaning == KEY_LEFT);
    if (way && demo->play.workspace.autopilot) {
        turn((Call){.app = call.app, .state = call.state, .argument = way});
        return true;
    }
    const bool shoulder = input->button == PAD_LEFT_SHOULDER || input->button == PAD_RIGHT_SHOULDER;
    if (shoulder &&
        (demo->play.workspace.autopilot ||
         settings_use_of(&call.app->profile.settings, input->button).control == CONTROLS)) {
        return false;
    }
    if (play_keys(call, input)) {
        return true;
    }
    // The button says who is flying, so the notice that a game gives for this key is not needed.
    const bool swaps = input->kind == INPUT_PRESS && input->button == KEY_Y;
    if (swaps) {
        swap_pilot(call);
    }
    return swaps;
}

static Widget back_button(Demo *demo) {
    return (Widget){.label = "Back",
                    .help = "The step before",
                    .act = turn,
                    .state = demo,
                    .argument = -1,
                    .key = KEY_PAGE_UP,
                    .pad = PAD_LEFT_SHOULDER};
}

static Widget next_button(Demo *demo) {
    return (Widget){.label = "Next",
                    .help = "The next step",
                    .act = turn,
                    .state = demo,
                    .argument = 1,
                    .key = KEY_PAGE_DOWN,
                    .pad = PAD_RIGHT_SHOULDER};
}

// No key leads out of the last step, so one press too many does not end a talk.
static void draw_buttons(Demo *demo, Ui *ui, Rect strip) {
    const double width = rect_size(strip).x;
    const TextStyle style = style_title(round(14 + 3 * ui_ease(ui)), 0, ALIGN_CENTRE);
    Widget back = back_button(demo);
    Widget next = demo->tour.step + 1 < TOUR_STEPS
                      ? next_button(demo)
                      : (Widget){.label = "Play", .help = "Start a run", .act = start_a_run};
    back.disabled = demo->tour.step == 0;
    back.rect = rect_cut_left(&strip, round(width / 4));
    next.rect = rect_cut_right(&strip, round(width / 4));
    next.on = true;
    ui_group(ui, "Demo");
    ui_button(ui, back, style);
    ui_keyed_button(
        ui,
        (Widget){.label = demo->play.workspace.autopilot ? "Take the controls" : "Hand them back",
                 .rect = strip,
                 .act = swap_pilot,
                 .state = demo,
                 .key = KEY_Y,
                 .pad = PAD_X},
        style);
    ui_button(ui, next, style);
}

static TextStyle sentence_style(const Ui *ui) {
    const Vec2 page = rect_size(ui_page(ui));
    const double size = real_clamp(real_min(page.x / 23, page.y / 26), LABEL_SIZE + 1, 26);
    return style_title(round(size * ui_text_scale(ui)), COLOR_TEXT, ALIGN_LEFT);
}

// Of the longest, so that the arena stays put from step to step.
static double sentence_height(const Ui *ui) {
    const Rect room = rect_at(0, 0, ui_page(ui).max.x - 2 * MARGIN, 0);
    double most = 0;
    for (int i = 0; i < TOUR_STEPS; i++) {
        most =
            real_max(most, draw_paragraph(NULL, room, sentence_style(ui), tour_steps[i].sentence));
    }
    return ceil(most) + MARGIN / 2.0;
}

static bool has_one_row(const Ui *ui) {
    return ui_page(ui).max.x >= ONE_ROW_FROM;
}

static void draw_bar(Demo *demo, Ui *ui, bool covered) {
    Workspace *workspace = &demo->play.workspace;
    const TourStep *step = &tour_steps[demo->tour.step];
    Rect rest = rect_at(0, 0, ui_page(ui).max.x, workspace->bar_height);
    draw_rect(&ui->picture, rest, COLOR_PANEL);
    Rect top = rect_cut_top(&rest, ROW);
    const Rect corner = rect_cut_right(&top, 2 * ROW);
    const Rect buttons =
        has_one_row(ui)
            ? rect_cut_right(&top, real_min(BUTTONS_WIDTH, round(0.6 * rect_size(top).x)))
            : rect_cut_bottom(&rest, ROW);
    TextStyle heading = sentence_style(ui);
    heading.color = COLOR_LIVE;
    heading.size += 2;
    rect_cut_left(&top, MARGIN);
    rect_cut_left(&rest, MARGIN);
    rect_cut_right(&rest, MARGIN);
    draw_heading(&ui->picture, top, heading,
                 text_format("%d/%d  %s", demo->tour.step + 1, TOUR_STEPS, step->title).text);
    draw_paragraph(&ui->picture, rest, sentence_style(ui), step->sentence);
    if (!covered) {
        draw_buttons(demo, ui, buttons);
        bar_draw_buttons(workspace, ui, corner);
    }
}

static void demo_draw(Layer *layer, App *app) {
    Demo *demo = layer->state;
    Ui *ui = app->ui;
    demo->play.workspace.bar_height = (has_one_row(ui) ? ROW : 2 * ROW) + sentence_height(ui);
    play_add_arena(&demo->play, app, demo_keys);
    draw_bar(demo, ui, layer->covered);
    play_draw_arena(layer, app);
}

const Screen demo_screen = {.open = demo_open,
                            .close = play_close,
                            .draw = demo_draw,
                            .update = demo_update,
                            .back = play_back,
                            .interrupt = demo_interrupt,
                            .root = true};
