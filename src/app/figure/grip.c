#include "app/figure/grip.h"

#include "app/shell/menu.h"
#include "base/trig.h"

// A held key waits, and then speeds up to cross a knob's whole range in about this long.
#define REPEAT_DELAY 0.3
#define CROSSING_SECONDS 2.0

enum { LEAST_STEPS_PER_SECOND = 8, LOGARITHMIC_STEPS = 60, GRAB_REACH = 26 };

int grip_knob_at(const Board *board, Vec2 point) {
    const Camera *camera = &board->figure.camera;
    const bool in_figure = rect_contains(camera->window, point);
    int found = NO_KNOB;
    double nearest = INFINITY;
    for (int i = 0; i < (int)board->knobs.count; i++) {
        const Knob *knob = &board->knobs.items[i];
        const Vec2 off = vec2_sub(point, camera_point(camera, knob->at));
        const bool on_body = fabs(off.x) < knob->reach.x * camera->scale &&
                             fabs(off.y) < knob->reach.y * camera->scale;
        if (!knob_is_in_figure(knob)) {
            found = rect_contains(board->slots.items[i].track, point) ? i : found;
        } else if (in_figure && vec2_length(off) < nearest &&
                   (on_body || vec2_length(off) <= GRAB_REACH)) {
            found = i;
            nearest = vec2_length(off);
        }
    }
    return found;
}

static void drag(Board *board, Vec2 point) {
    const Knob *knob = &board->knobs.items[board->focus];
    Vec2 value = vec2_add(camera_to_world(&board->figure.camera, point), board->grip.offset);
    if (knob->kind == KNOB_DIAL) {
        value.x = trig_degrees(atan2(value.y - knob->centre.y, value.x - knob->centre.x));
    } else if (knob->kind != KNOB_HANDLE) {
        const Rect track = board->slots.items[board->focus].track;
        const double share = (point.x - track.min.x - TRACK_END) /
                             real_max(rect_size(track).x - 2 * TRACK_END, 1);
        value.x = knob_value_at(knob, real_clamp(share, 0, 1));
    }
    board_set(board, board->focus, value);
}

static bool grab(Board *board, const Input *input) {
    const int index = grip_knob_at(board, input->point);
    if (index == NO_KNOB || (board->grip.dragging && input->finger != board->grip.finger)) {
        return false;
    }
    const Vec2 pointer = camera_to_world(&board->figure.camera, input->point);
    board->focus = index;
    board->focus_shown = false;
    board->grip = (Grip){.dragging = true,
                         .finger = input->finger,
                         .offset = vec2_sub(board->knobs.items[index].at, pointer)};
    if (!knob_is_in_figure(&board->knobs.items[index])) {
        drag(board, input->point);
    }
    return true;
}

static void push(Board *board, int index, Vec2 way, double steps) {
    const Knob *knob = &board->knobs.items[index];
    Vec2 value = vec2_step(knob->value, way, steps * knob->step);
    if (knob->logarithmic) {
        const double share = knob_share(knob, knob->value.x) + way.x * steps / LOGARITHMIC_STEPS;
        value.x = (way.x > 0 ? real_max : real_min)(value.x, knob_value_at(knob, share));
    }
    board_set(board, index, value);
}

void grip_update(Board *board, double seconds) {
    Grip *grip = &board->grip;
    grip->held += seconds;
    if (!grip->key || grip->held < REPEAT_DELAY) {
        return;
    }
    const Knob *knob = &board->knobs.items[board->focus];
    const Vec2 range = rect_size(knob->range);
    const double steps =
        knob->logarithmic ? LOGARITHMIC_STEPS : real_max(range.x, range.y) / knob->step;
    const double pace = real_min(grip->held - REPEAT_DELAY, 1) * steps / CROSSING_SECONDS;
    grip->owed += seconds * real_max(pace, LEAST_STEPS_PER_SECOND);
    const double whole = floor(grip->owed);
    grip->owed -= whole;
    if (whole > 0) {
        push(board, board->focus, grip->way, whole);
    }
}

void grip_play(Board *board, int stepper) {
    const Knob *knob = &board->knobs.items[stepper];
    if (knob->value.x >= knob->range.max.x) {
        board_set(board, stepper, (Vec2){0, 0});
    }
    board->playing = !board->playing;
}

// The round takes in having no focus, when the arrows turn the pages.
static void move_focus(Board *board, int by) {
    const int stops = (int)board->knobs.count + 1;
    const int from = board->focus_shown ? board->focus : NO_KNOB;
    board->focus = (from + 1 + by + stops) % stops - 1;
    board->focus_shown = true;
    board->grip = (Grip){0};
}

static void activate(Board *board) {
    const Knob *knob = &board->knobs.items[board->focus];
    if (knob->kind == KNOB_STEPPER) {
        grip_play(board, board->focus);
    } else if (knob->kind >= KNOB_TOGGLE) {
        board_set(board, board->focus, (Vec2){fmod(knob->value.x + 1, knob->range.max.x + 1), 0});
    } else {
        move_focus(board, 1);
    }
}

static void press_arrow(Board *board, Button key, Button meaning) {
    const KnobKind kind = board->knobs.items[board->focus].kind;
    const Vec2 way = {(meaning == KEY_RIGHT) - (meaning == KEY_LEFT),
                      (meaning == KEY_DOWN) - (meaning == KEY_UP)};
    if (kind == KNOB_BUTTON || (kind != KNOB_HANDLE && way.y != 0)) {
        move_focus(board, (int)(way.x + way.y));
    } else {
        board->grip = (Grip){.key = key, .way = way};
        push(board, board->focus, way, 1);
    }
}

static bool press(Board *board, const Input *input) {
    const Button key = input->button;
    const Button meaning = menu_meaning(input);
    const int stepper = board_find(board, KNOB_STEPPER);
    if (key == KEY_TAB || key == PAD_RIGHT_SHOULDER || key == PAD_LEFT_SHOULDER) {
        move_focus(board, key == PAD_LEFT_SHOULDER ? -1 : 1);
    } else if (stepper != NO_KNOB && key == KEY_SPACE) {
        grip_play(board, stepper);
    } else if (stepper != NO_KNOB && (key == KEY_COMMA || key == KEY_PERIOD)) {
        board->focus = stepper;
        press_arrow(board, key, key == KEY_COMMA ? KEY_LEFT : KEY_RIGHT);
    } else if (board->focus == NO_KNOB || !board->focus_shown || !meaning) {
        return false;
    } else if (meaning == KEY_ESCAPE) {
        board->focus = NO_KNOB;
        board->grip = (Grip){0};
    } else if (meaning == KEY_ENTER) {
        activate(board);
    } else {
        press_arrow(board, key, meaning);
    }
    return true;
}

bool grip_input(Board *board, const Input *input) {
    Grip *grip = &board->grip;
    const bool mine = grip->dragging && input->finger == grip->finger;
    switch (input->kind) {
    case INPUT_CLICK:
    case INPUT_TOUCH:
        return grab(board, input);
    case INPUT_POINT:
    case INPUT_TOUCH_MOVE:
        if (mine) {
            drag(board, input->point);
        }
        return mine;
    case INPUT_UNCLICK:
    case INPUT_TOUCH_END:
        grip->dragging &= !mine;
        return mine;
    case INPUT_PRESS:
        return !input->modifier && press(board, input);
    case INPUT_RELEASE:
        grip->key = input->button == grip->key ? BUTTON_NONE : grip->key;
        return true;
    default:
        return false;
    }
}
