// Turns what the page's script reports into inputs.

#include "platform/gamepads.h"
#include "platform/key_names.h"
#include "platform/web/parts.h"

typedef enum Phase {
    PHASE_DOWN,
    PHASE_MOVE,
    PHASE_UP,
    PHASE_CANCEL,
    PHASE_OTHER_DOWN,
    PHASE_OTHER_UP
} Phase;

// Points are in CSS pixels. Buttons and axes are numbered as in the standard gamepad.
void EXPORTED(on_key)(Button key, bool down, bool repeat);
void EXPORTED(on_shortcut)(Button key);
void EXPORTED(on_mouse)(Phase phase, double x, double y);
void EXPORTED(on_touch)(Phase phase, double x, double y, int finger);
void EXPORTED(on_wheel)(double notches);
void EXPORTED(on_cancel)(void);
void EXPORTED(on_hidden)(void);
void EXPORTED(on_pad_button)(int pad, size_t button, double travel);
void EXPORTED(on_pad_axis)(int pad, size_t axis, double travel);
void EXPORTED(on_pad_found)(int pad);
void EXPORTED(on_pad_lost)(int pad);
void EXPORTED(on_full_screen)(bool on);
void EXPORTED(on_picture_lost)(void);

typedef struct Queue {
    InputList inputs;
    size_t taken;
    Gamepads pads;
} Queue;

// The script calls with no Platform in hand, and a page has only one.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static Queue queue;

static void add(Input input) {
    array_push(&queue.inputs, input);
}

void on_key(Button key, bool down, bool repeat) {
    const InputKind pressed = repeat ? INPUT_REPEAT : INPUT_PRESS;
    add((Input){.kind = down ? pressed : INPUT_RELEASE, .button = key});
}

void on_shortcut(Button key) {
    add((Input){.kind = INPUT_PRESS, .button = key, .modifier = KEY_LEFT_CTRL});
}

void on_mouse(Phase phase, double x, double y) {
    static const InputKind kinds[] = {INPUT_CLICK,  INPUT_POINT,       INPUT_UNCLICK,
                                      INPUT_CANCEL, INPUT_OTHER_CLICK, INPUT_OTHER_UNCLICK};
    add((Input){.kind = kinds[phase], .point = {x, y}});
}

void on_touch(Phase phase, double x, double y, int finger) {
    static const InputKind kinds[] = {INPUT_TOUCH, INPUT_TOUCH_MOVE, INPUT_TOUCH_END,
                                      INPUT_TOUCH_CANCEL};
    add((Input){.kind = kinds[phase], .finger = finger, .point = {x, y}});
}

void on_wheel(double notches) {
    add((Input){.kind = INPUT_SCROLL, .amount = notches});
}

void on_cancel(void) {
    add((Input){.kind = INPUT_CANCEL});
}

void on_hidden(void) {
    add((Input){.kind = INPUT_CANCEL});
    add((Input){.kind = INPUT_HIDDEN});
}

void on_pad_button(int pad, size_t button, double travel) {
    static const Button buttons[] = {PAD_A,
                                     PAD_B,
                                     PAD_X,
                                     PAD_Y,
                                     PAD_LEFT_SHOULDER,
                                     PAD_RIGHT_SHOULDER,
                                     PAD_LEFT_TRIGGER,
                                     PAD_RIGHT_TRIGGER,
                                     PAD_BACK,
                                     PAD_START,
                                     PAD_LEFT_STICK,
                                     PAD_RIGHT_STICK,
                                     PAD_UP,
                                     PAD_DOWN,
                                     PAD_LEFT,
                                     PAD_RIGHT,
                                     PAD_GUIDE};
    const Button named = button < COUNT_OF(buttons) ? buttons[button] : BUTTON_NONE;
    if (named == PAD_LEFT_TRIGGER || named == PAD_RIGHT_TRIGGER) {
        const PadAxis axis = named == PAD_LEFT_TRIGGER ? AXIS_LEFT_TRIGGER : AXIS_RIGHT_TRIGGER;
        gamepads_set_axis(&queue.pads, pad, axis, travel, &queue.inputs);
    } else if (named) {
        gamepads_set_button(&queue.pads, pad, named, travel > 0.5, &queue.inputs);
    }
}

void on_pad_axis(int pad, size_t axis, double travel) {
    static const PadAxis axes[] = {AXIS_X, AXIS_Y, AXIS_AIM_X, AXIS_AIM_Y};
    if (axis < COUNT_OF(axes)) {
        gamepads_set_axis(&queue.pads, pad, axes[axis], travel, &queue.inputs);
    }
}

void on_pad_found(int pad) {
    gamepads_add(pad, &queue.inputs);
}

void on_pad_lost(int pad) {
    gamepads_remove(&queue.pads, pad, &queue.inputs);
}

void on_full_screen(bool on) {
    add((Input){.kind = INPUT_FULL_SCREEN, .amount = on});
}

void on_picture_lost(void) {
    add((Input){.kind = INPUT_EXPOSED});
}

static Vec2 page_point(const Platform *platform, Vec2 point) {
    const Viewport *viewport = &platform->viewport;
    const double density = viewport->width / platform_window_size(platform).x;
    return viewport->width ? viewport_to_page(viewport, vec2_scale(point, density))
                           : (Vec2){-1, -1};
}

bool platform_poll(Platform *platform, Input *input) {
    if (queue.taken == queue.inputs.count) {
        queue.inputs.count = queue.taken = 0;
        return false;
    }
    *input = queue.inputs.items[queue.taken++];
    input->point = page_point(platform, input->point);
    return true;
}

Phrase platform_button_name(Button button) {
    if (button >= PAD_A) {
        return text_format("%s", gamepads_button_name(button));
    }
    if (key_us_character(button)) {
        return key_name(button, page_key_character(button));
    }
    page_key_name(button);
    return text_format("%s", page_inbox().start);
}
