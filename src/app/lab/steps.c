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
static const Widget buttons[STEP_BUTTONS] = {
    {.label = "« Stage", .help = "Back to the start of the stage", .act = jump, .argument = -1, .key = KEY_UP, .pad = PAD_UP, .repeats = true},
    {.label = "‹ Back", .help = "Back one step", .act = step, .argument = -1, .key = KEY_LEFT, .pad = PAD_LEFT, .repeats = true},
    {.label = "Play", .help = "Play or pause the steps", .act = toggle_play, .key = KEY_SPACE, .pad = PAD_A, .role = ROLE_TOGGLE},
    {.label = "Step ›", .help = "On one step", .act = step, .argument = 1, .key = KEY_RIGHT, .pad = PAD_RIGHT, .repeats = true},
    {.label = "Stage »", .help = "On to the next stage", .act = jump, .argument = 1, .key = KEY_DOWN, .pad = PAD_DOWN, .repeats = true},
    {.label = "Next tick", .act = next_tick, .key = KEY_PERIOD, .pad = PAD_X},
    {.label = "Next hit", .help = "The next tick that has an impact", .act = next_impact, .key = KEY_SLASH, .pad = PAD_Y},
    {.label = "Close", .act = choose_back, .key = KEY_ESCAPE, .pad = PAD_B},
};
// clang-format on

Widget steps_button(Steps *steps, int index) {
    Widget button = buttons[index];
    button.state = steps;
    button.on = button.act == toggle_play && steps->playing;
    return button;
}

static void seek(Call call) {
    go_to(call.state, call.value);
}

// The track's scale is uneven, so it reads its own gestures.
static void scrub(Call call, const Gesture *gesture) {
    Steps *steps = call.state;
    const double share = (gesture->point.x - steps->track.min.x) / rect_size(steps->track).x;
    steps->before = gesture->kind == GESTURE_PRESS ? steps->at : steps->before;
    if (gesture->kind == GESTURE_PRESS || gesture->kind == GESTURE_DRAG) {
        go_to(steps, (double)steps_on_track(&steps->walk, share));
    } else if (gesture->kind == GESTURE_CANCEL) {
        go_to(steps, (double)steps->before);
    }
}

Widget steps_track(Steps *steps) {
    return (Widget){.role = ROLE_SLIDER,
                    .label = "Steps",
                    .act = seek,
                    .state = steps,
                    .range = {(double)steps->at, 0, (double)steps->walk.steps.count - 1, 1, false},
                    .track = steps->track,
                    .gesture = scrub};
}

static void turn_wheel(Call call, const Gesture *gesture) {
    call.argument = (gesture->doublings < 0) - (gesture->doublings > 0);
    if (call.argument) {
        step(call);
    }
}

// So that W, A, S, D, Enter and the stick work as the buttons' own keys do.
static bool press_by_meaning(Call call, const Input *input) {
    const Button meaning = ui_meaning(input);
    for (const Widget *button = buttons; button < buttons + STEP_TRANSPORT; button++) {
        if (meaning == ui_meaning(&(Input){.kind = INPUT_PRESS, .button = button->key})) {
            call.argument = button->argument;
            button->act(call);
            return true;
        }
    }
    return false;
}

Widget steps_canvas(Steps *steps) {
    return (Widget){.role = ROLE_CANVAS,
                    .label = "What this step compares",
                    .state = steps,
                    .gesture = turn_wheel,
                    .keys = press_by_meaning};
}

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
                             .update = steps_update,
                             .hides_root = true};
