#include "app/lab/steps.h"

#include "app/lab/workspace.h"
#include "app/shell/screen.h"
#include "system/clock.h"
#include "view/lab/step.h"

// Playing starts each stage slowly enough to read, and gathers pace so that a long one ends.
#define STEPS_A_SECOND 1.5
#define DOUBLING_SECONDS 2.0

#define EASING 14.0        // a second
#define SEARCH_SECONDS 0.5 // for the next impact

static void go_to(Steps *steps, double index) {
    steps->at = (size_t)real_max(real_min(index, (double)steps->walk.steps.count - 1), 0);
    steps->playing = false;
}

static void step(Call call) {
    Steps *steps = call.state;
    go_to(steps, (double)steps->at + call.argument);
}

static void jump(Call call) {
    Steps *steps = call.state;
    const Walkthrough *walk = &steps->walk;
    go_to(steps,
          (double)(call.argument > 0 ? walkthrough_stage_end(walk, steps->at)
                                     : walkthrough_stage_start(walk, steps->at - (steps->at > 0))));
}

static void toggle_play(Call call) {
    Steps *steps = call.state;
    steps->playing = !steps->playing;
    steps->played = steps->owed = 0;
    if (steps->playing && steps->at + 1 >= steps->walk.steps.count) {
        steps->at = 0;
    }
}

static void next_tick(Call call) {
    Steps *steps = call.state;
    walkthrough_next_tick(&steps->walk);
    go_to(steps, 0);
}

static void next_impact(Call call) {
    Steps *steps = call.state;
    const uint64_t from = steps->walk.tick;
    if (!walkthrough_next_impact(&steps->walk, clock_seconds() + SEARCH_SECONDS)) {
        ui_notify(call.app->ui, "No hit in those %d ticks.", (int)(steps->walk.tick - from));
    }
    go_to(steps, 0);
}

// clang-format off
const StepControl step_controls[STEP_CONTROLS] = {
    {"« Stage", "Up", "Up", jump, -1, KEY_UP, PAD_UP},
    {"‹ Back", "Left", "Left", step, -1, KEY_LEFT, PAD_LEFT},
    {"Play", "Space", "A", toggle_play, 0, KEY_ENTER, PAD_A},
    {"Step ›", "Right", "Right", step, 1, KEY_RIGHT, PAD_RIGHT},
    {"Stage »", "Down", "Down", jump, 1, KEY_DOWN, PAD_DOWN},
    {"Next tick", NULL, "X", next_tick, 0, KEY_PERIOD, PAD_X},
    {"Next hit", NULL, "Y", next_impact, 0, KEY_SLASH, PAD_Y},
    {"Close", "Esc", "B", choose_back, 0, KEY_ESCAPE, PAD_B},
};
// clang-format on

static void *steps_open(App *app, const Route *route, Error *error) {
    (void)app;
    (void)error;
    const Workspace *workspace = route->state;
    Steps *steps = memory_zeroed(1, sizeof *steps);
    walkthrough_start(&steps->walk, &workspace->session.sim, workspace->session.hz,
                      workspace->picked);
    return steps;
}

static void steps_close(Layer *layer, App *app) {
    (void)app;
    Steps *steps = layer->state;
    walkthrough_free(&steps->walk);
    free(steps);
}

static void steps_let_go(Layer *layer) {
    Steps *steps = layer->state;
    steps->scrubbing = false;
}

static void follow_pointer(Steps *steps, const Input *input) {
    const InputKind kind = input->kind;
    const Rect track = steps->track;
    if (kind == INPUT_CLICK || kind == INPUT_TOUCH) {
        steps->scrubbing = rect_contains(track, input->point);
    } else if (kind == INPUT_UNCLICK || kind == INPUT_TOUCH_END) {
        steps->scrubbing = false;
    } else if (kind == INPUT_SCROLL) {
        go_to(steps, (double)steps->at + (input->amount < 0) - (input->amount > 0));
    }
    if (steps->scrubbing && kind >= INPUT_POINT && kind <= INPUT_TOUCH_MOVE &&
        kind != INPUT_SCROLL) {
        const double share = (input->point.x - track.min.x) / rect_size(track).x;
        go_to(steps, (double)steps_on_track(&steps->walk, share));
    }
}

static bool steps_input(Layer *layer, App *app, const Input *input) {
    const Button meaning = ui_meaning(input);
    const Button pressed = input->kind == INPUT_PRESS ? input->button : BUTTON_NONE;
    for (const StepControl *control = step_controls; control < step_controls + STEP_CONTROLS;
         control++) {
        if (control->key == meaning || control->key == pressed || control->pad == pressed) {
            control->act((Call){app, layer->state, control->argument});
        }
    }
    if (pressed == KEY_F7) { // which opened it
        app_close(app);
    }
    follow_pointer(layer->state, input);
    return true;
}

static void play(Steps *steps, double seconds) {
    const size_t end = walkthrough_stage_end(&steps->walk, steps->at);
    steps->played += seconds;
    steps->owed += seconds * STEPS_A_SECOND * exp2(steps->played / DOUBLING_SECONDS);
    const double to = real_min((double)steps->at + floor(steps->owed), (double)end);
    steps->owed -= floor(steps->owed);
    steps->played = to == (double)end ? 0 : steps->played;
    go_to(steps, to);
    steps->playing = steps->at + 1 < steps->walk.steps.count;
}

// It arrives exactly, so that the picture comes to rest.
static void ease(Steps *steps, double seconds) {
    const Rect wanted =
        step_focus(&steps->walk, &steps->walk.steps.items[steps->at], rect_size(steps->picture));
    const double off =
        vec2_distance(steps->focus.min, wanted.min) + vec2_distance(steps->focus.max, wanted.max);
    const bool glides = rect_size(steps->focus).x > 0 && off > 0.002 * rect_size(wanted).x;
    const double share = 1 - exp(-EASING * seconds);
    steps->focus = glides ? (Rect){vec2_lerp(steps->focus.min, wanted.min, share),
                                   vec2_lerp(steps->focus.max, wanted.max, share)}
                          : wanted;
}

static void steps_update(Layer *layer, App *app, double seconds) {
    Steps *steps = layer->state;
    app->slow_updates = false;
    if (steps->playing) {
        play(steps, seconds);
    }
    if (steps->walk.steps.count && rect_size(steps->picture).x > 0) {
        ease(steps, seconds);
    }
}

const Screen steps_screen = {.open = steps_open,
                             .close = steps_close,
                             .draw = steps_draw,
                             .input = steps_input,
                             .update = steps_update,
                             .let_go = steps_let_go,
                             .hides_root = true};
