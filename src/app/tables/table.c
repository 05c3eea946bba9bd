// The screen on which a table is played.

#include "app/lab/commands.h"
#include "app/lab/display.h"
#include "app/lab/pointer.h"
#include "app/tables/actions.h"
#include "app/tables/dead_end.h"
#include "app/tables/description.h"
#include "app/tables/scoreboard.h"
#include "app/tables/surround.h"
#include "app/tables/tables.h"
#include "game/state/physics.h"
#include "view/game/aim.h"
#include "view/game/pieces.h"

// The last piece is seen to go before the result is shown.
#define RESULT_DELAY 1.0

static void *table_open(App *app, const Route *route, Error *error) {
    return attempt_open(app, route, error);
}

static void table_close(Layer *layer, App *app) {
    (void)app;
    attempt_close(layer->state);
}

static void table_back(Layer *layer, App *app) {
    app_go(app, (Route){.to = SCREEN_TABLE_PAUSE, .state = layer->state});
}

static Field field_of(const Attempt *attempt, App *app, const Stage *stage) {
    const Workspace *workspace = &attempt->workspace;
    return field_frame(&app->ui->picture, &workspace->session, stage->window, workspace->framing);
}

// Where a body is seen, once the stage has been turned.
static Vec2 page_point_of(const Attempt *attempt, App *app, const Stage *stage, carom_Id id) {
    const Field field = field_of(attempt, app, stage);
    const Vec2 centre = rect_centre(stage->room);
    const Vec2 drawn =
        camera_point(&field.camera, physics_motion(attempt_game(attempt)->world, id).position);
    return vec2_add(centre, stage_direction(stage, vec2_sub(drawn, centre)));
}

static CuePlaces places_of(const Attempt *attempt, App *app) {
    const Game *game = attempt_game(attempt);
    const Surround surround = surround_of(attempt, app);
    const Stage *stage = &surround.stage;
    const Vec2 ball = page_point_of(attempt, app, stage, table_state(game)->cue);
    return (CuePlaces){ball, stage->turned ? 90 : 0, stage->room, ui_page(app->ui)};
}

static bool is_aiming(const Attempt *attempt) {
    return attempt_is_ready(attempt) && !attempt_is_scripted(attempt) &&
           workspace_shows_one_world(&attempt->workspace);
}

// With the lab's panel open, only the cue ball is the cue's, and the rest is for picking.
static void table_gesture(Call call, const Gesture *gesture) {
    Attempt *attempt = call.state;
    Workspace *workspace = &attempt->workspace;
    const bool presses = gesture->kind == GESTURE_PRESS;
    if (presses && !attempt->cue.grip) {
        attempt->lab_has_pointer = workspace->panel;
    }
    if (is_aiming(attempt)) {
        const CuePlaces places = places_of(attempt, call.app);
        const bool on_ball = presses && vec2_distance(gesture->point, places.ball) < CUE_BALL_REACH;
        attempt->lab_has_pointer &= !on_ball;
        if (!workspace->panel || attempt->cue.grip || on_ball) {
            if (cue_gesture(&attempt->cue, &places, gesture) || (presses && attempt->mashing > 0)) {
                attempt_strike(attempt);
            }
            return;
        }
    }
    if (workspace->panel && (attempt->lab_has_pointer || gesture->kind == GESTURE_ZOOM)) {
        pointer_gesture(workspace, call.app, gesture);
    } else if (presses && workspace_shows_one_world(workspace)) {
        attempt_strike(attempt);
    }
}

static bool table_keys(Call call, const Input *input) {
    Attempt *attempt = call.state;
    const bool strikes = ui_meaning(input) == KEY_ENTER;
    if (strikes && !attempt->cue.grip) {
        attempt_strike(attempt);
    }
    return strikes || cue_keys(&attempt->cue, input);
}

// Without the panel's buttons, a table that was left panned or frozen would seem broken.
static void leave_lab(Workspace *workspace) {
    workspace->framing = (Framing){0};
    workspace->session.paused = false;
    workspace->slowness = 0;
    workspace_pick(workspace, 0);
    curves_close(&workspace->curves);
}

static void announce_turn(Attempt *attempt, Ui *ui) {
    const Game *game = attempt_game(attempt);
    if (table_is_match(game) && table_is_at_rest(game) &&
        attempt->announced != table_state(game)->strokes) {
        attempt->announced = table_state(game)->strokes;
        ui_announce(ui, scoreboard_spoken(attempt).text);
    }
}

static void table_update(Layer *layer, App *app, double seconds) {
    Attempt *attempt = layer->state;
    const Game *game = attempt_game(attempt);
    if (attempt->lab_was_open && !attempt->workspace.panel) {
        leave_lab(&attempt->workspace);
    }
    attempt->lab_was_open = attempt->workspace.panel;
    if (is_aiming(attempt)) {
        cue_update(&attempt->cue, seconds);
    } else {
        cue_cancel(&attempt->cue);
    }
    attempt_update(attempt, app, seconds);
    dead_end_update(attempt, app->ui);
    announce_turn(attempt, app->ui);
    if (!layer->covered && !attempt->workspace.session.paused && game_is_over(game) &&
        attempt->since_decided > RESULT_DELAY && !attempt->outcome.shown) {
        attempt->outcome.shown = true;
        app_go(app, (Route){.to = SCREEN_TABLE_CLEARED, .state = attempt});
    }
}

static void draw_aim(Attempt *attempt, const App *app, const Field *field) {
    const Stroke stroke = attempt_stroke(attempt);
    if (attempt->undone.power > 0) {
        pieces_notch(field, attempt->undone.angle);
    }
    if (stroke.power > 0) {
        aim_draw(field, attempt_foresee(attempt), 1, ui_text_scale(app->ui));
        pieces_foreseen(field, &attempt->aim.future);
    }
    draw_clip(field->list, field->camera.window);
    const bool lent = attempt_is_scripted(attempt) && !attempt_is_match(attempt);
    pieces_stick(field, stroke, lent ? COLOR_LIVE : pieces_striker_color(attempt_game(attempt)));
}

static void draw_table(Attempt *attempt, App *app, const Stage *stage) {
    const size_t first = app->ui->picture.marks.count;
    const Field field = field_of(attempt, app, stage);
    attempt->workspace.effects.labels.turned = stage->turned;
    pieces_cloth(&field);
    display_world(&attempt->workspace, app, stage->window);
    if (attempt_is_ready(attempt)) {
        draw_aim(attempt, app, &field);
    }
    dead_end_mark(attempt, &field);
    stage_place(stage, &app->ui->picture, first);
    app->ui->notice.room = stage->room;
}

static void add_canvas(Attempt *attempt, Ui *ui, Rect rect) {
    ui_group(ui, "The stroke");
    ui_add(ui, (Widget){.role = ROLE_CANVAS,
                        .label = "The table",
                        .rect = rect,
                        .state = attempt,
                        .gesture = table_gesture,
                        .keys = table_keys,
                        .pinches = attempt->workspace.panel});
    ui_shortcut(ui, (Widget){.label = "Aim", .text = "Left, Right"});
    ui_shortcut(ui, (Widget){.label = "Power", .text = "Up, Down"});
    ui_shortcut(ui, (Widget){.label = "Hold for fine steps", .text = "Shift"});
    ui_shortcut(ui, (Widget){.label = "Strike, or hurry the balls", .text = "Space"});
}

// Where both have a use for a key, the lab's counts only while its panel or its curves are open.
static void add_shortcuts(Attempt *attempt, App *app) {
    Workspace *workspace = &attempt->workspace;
    const bool lab_first = workspace->panel || workspace->curves.open;
    if (lab_first) {
        commands_add_shortcuts(workspace, app);
    }
    actions_add_keys(attempt, app->ui);
    ui_shortcut(app->ui, (Widget){.label = "Menu", .act = choose_back, .key = KEY_P});
    if (!lab_first) {
        commands_add_shortcuts(workspace, app);
    }
}

static void table_draw(Layer *layer, App *app) {
    Attempt *attempt = layer->state;
    Workspace *workspace = &attempt->workspace;
    const Surround surround = surround_of(attempt, app);
    const Layout layout = layout_of(workspace, app);
    add_canvas(attempt, app->ui, surround.stage.room);
    add_shortcuts(attempt, app);
    if (workspace_shows_one_world(workspace)) {
        draw_table(attempt, app, &surround.stage);
    } else {
        display_middle(workspace, app, &layout);
    }
    surround_draw(attempt, app->ui, &surround, layer->covered);
    const carom_Id lost = dead_end_piece(attempt);
    if (lost && !layer->covered && !workspace_has_tools(workspace) &&
        dead_end_fits_card(surround.stage.room)) {
        dead_end_draw(attempt, app->ui, surround.stage.room,
                      page_point_of(attempt, app, &surround.stage, lost));
    }
    if (workspace_has_tools(workspace)) {
        display_panels(workspace, app, &layout);
    }
    description_add(attempt, &app->ui->picture, surround.stage.room);
}

const Screen table_screen = {.open = table_open,
                             .close = table_close,
                             .draw = table_draw,
                             .update = table_update,
                             .back = table_back,
                             .theme = THEME_TABLE,
                             .has_document = true,
                             .root = true};
