// The screen on which a table is played.

#include "app/lab/commands.h"
#include "app/lab/display.h"
#include "app/lab/pointer.h"
#include "app/tables/actions.h"
#include "app/tables/surround.h"
#include "app/tables/tables.h"
#include "game/state/physics.h"
#include "view/game/aim.h"
#include "view/game/pieces.h"

// The last piece is seen to go before the card comes.
#define CARD_DELAY 1.0

static void *table_open(App *app, const Route *route, Error *error) {
    return attempt_open(app, route, error);
}

static void table_close(Layer *layer, App *app) {
    (void)app;
    attempt_close(layer->state);
}

static void table_let_go(Layer *layer) {
    Attempt *attempt = layer->state;
    attempt->workspace.drag.kind = DRAG_NONE;
    cue_let_go(&attempt->cue);
}

static Field field_of(const Attempt *attempt, App *app, const Stage *stage) {
    const Workspace *workspace = &attempt->workspace;
    return field_frame(&app->ui->picture, &workspace->session, stage->window, workspace->framing);
}

// With the lab's panel open, only the cue ball is the cue's, and the rest is for picking.
static CuePlaces places_of(const Attempt *attempt, App *app) {
    const Game *game = attempt_game(attempt);
    const Surround surround = surround_of(attempt, app);
    const Stage *stage = &surround.stage;
    const Field field = field_of(attempt, app, stage);
    const Vec2 centre = rect_centre(stage->room);
    const Vec2 drawn =
        camera_point(&field.camera, physics_motion(game->world, table_state(game)->cue).position);
    const Vec2 ball = vec2_add(centre, stage_direction(stage, vec2_sub(drawn, centre)));
    return (CuePlaces){.ball = ball,
                       .turn = stage->turned ? 90 : 0,
                       .table = attempt->workspace.panel ? rect_around(ball, CUE_BALL_REACH * 0.7)
                                                         : stage->room,
                       .slider = layout_shows(surround.power) ? surround.power : RECT_EMPTY,
                       .track = surround_track(&surround)};
}

static bool is_aiming(const Attempt *attempt) {
    return attempt_is_ready(attempt) && !attempt_is_scripted(attempt) &&
           workspace_shows_one_world(&attempt->workspace);
}

static void point(Attempt *attempt, App *app, const Input *input) {
    Workspace *workspace = &attempt->workspace;
    const bool gripped = attempt->cue.grip;
    if (is_aiming(attempt) && !(workspace->panel && input->kind == INPUT_SCROLL)) {
        const CuePlaces places = places_of(attempt, app);
        if (cue_pointer(&attempt->cue, &places, input)) {
            attempt_strike(attempt);
        }
    } else if (!workspace->panel && workspace_shows_one_world(workspace) &&
               (input->kind == INPUT_CLICK || input->kind == INPUT_TOUCH)) {
        attempt_strike(attempt);
    }
    if (workspace->panel && !gripped && !attempt->cue.grip) {
        pointer_input(workspace, app, input);
    }
}

// Where both have a use for a key, the lab's counts only while its panel or its curves are open.
static bool run_key(Attempt *attempt, App *app, const Input *input) {
    Workspace *workspace = &attempt->workspace;
    if (workspace->panel || workspace->curves.open) {
        return commands_input(workspace, app, input) || actions_input(attempt, app, input);
    }
    return actions_input(attempt, app, input) || commands_input(workspace, app, input);
}

static bool table_input(Layer *layer, App *app, const Input *input) {
    Attempt *attempt = layer->state;
    if (input->kind >= INPUT_POINT && input->kind <= INPUT_TOUCH_END) {
        point(attempt, app, input);
    } else if (!run_key(attempt, app, input) && cue_buttons(&attempt->cue, input)) {
        attempt_strike(attempt);
    }
    return true;
}

static void table_update(Layer *layer, App *app, double seconds) {
    Attempt *attempt = layer->state;
    const Game *game = attempt_game(attempt);
    if (is_aiming(attempt)) {
        cue_update(&attempt->cue, seconds);
    } else {
        cue_cancel(&attempt->cue);
    }
    attempt_update(attempt, app, seconds);
    if (!layer->covered && !attempt->workspace.session.paused && game_is_over(game) &&
        attempt->since_cleared > CARD_DELAY && !attempt->outcome.shown) {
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
    pieces_stick(field, stroke, attempt_is_scripted(attempt) ? COLOR_LIVE : COLOR_SHIP);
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
    stage_place(stage, &app->ui->picture, first);
    app->ui->notice.room = stage->room;
}

static void table_draw(Layer *layer, App *app) {
    Attempt *attempt = layer->state;
    Workspace *workspace = &attempt->workspace;
    const Surround surround = surround_of(attempt, app);
    const Layout layout = layout_of(workspace, app);
    if (workspace_shows_one_world(workspace)) {
        draw_table(attempt, app, &surround.stage);
    } else {
        display_middle(workspace, app, &layout);
    }
    if (workspace_has_tools(workspace)) {
        display_panels(workspace, app, &layout);
    }
    surround_draw(attempt, app, &surround, layer->covered);
}

const Screen table_screen = {.open = table_open,
                             .close = table_close,
                             .draw = table_draw,
                             .input = table_input,
                             .update = table_update,
                             .let_go = table_let_go,
                             .theme = THEME_TABLE,
                             .root = true};
