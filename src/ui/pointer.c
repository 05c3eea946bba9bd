// The mouse and fingers. A press captures the widget that it lands on, and everything until its
// release goes to that widget alone, as a gesture.

#include "ui/parts.h"
#include "ui/scroll.h"

// A pointer that strays less than this has not been dragged.
enum { MOUSE_SLOP = 5, FINGER_SLOP = 10 };

// Fingers that are closer than this zoom no faster.
enum { LEAST_PINCH = 20 };

// Two presses within this distance and time are one run, such as a double click.
enum { RUN_REACH = 32 };
#define RUN_SECONDS 0.4

// Nobody aims at a widget in less time than this, so a sooner press was meant for what was there.
#define LEAST_AGE 0.2

#define HOLD_SECONDS 0.7

static bool is_under(const Node *node, Vec2 point) {
    return rect_contains(node->widget.rect, point) && rect_contains(node->clip, point);
}

// Controls are above handles, which are above canvases. Among handles, the nearest is on top.
static double depth_of(const Node *node, Vec2 point) {
    switch (node->widget.role) {
    case ROLE_HANDLE:
        return 1 + vec2_distance(rect_centre(node->widget.rect), point);
    case ROLE_SCROLL:
        return 1e6;
    case ROLE_CANVAS:
        return node->parent ? 1e5 : 1e7;
    default:
        return 0;
    }
}

const Node *pointer_target(const Nodes *nodes, Vec2 point) {
    const Node *top = NULL;
    ARRAY_EACH (const Node, node, nodes) {
        if (is_under(node, point) && (!top || depth_of(node, point) <= depth_of(top, point))) {
            top = node;
        }
    }
    return top;
}

static Scroll *scroll_of(const Ui *ui, WidgetId id) {
    const Node *node = ui_find(ui, id);
    return node ? node->widget.scroll : NULL;
}

static WidgetId area_around(const Node *node) {
    return !node ? 0 : node->widget.scroll ? node->id : node->parent;
}

// ---- Passing a gesture on

static void slide(Ui *ui, const Capture *capture, GestureKind kind) {
    const Widget *widget = &capture->widget;
    const double share =
        (capture->gesture.point.x - widget->track.min.x) / real_max(rect_size(widget->track).x, 1);
    // In a list, a finger that has only just landed may be about to scroll.
    const bool undecided = kind == GESTURE_PRESS && capture->gesture.touch && capture->scroll;
    if (kind == GESTURE_CANCEL) {
        ui_set_value(ui, capture->id, widget->range.value);
    } else if (!undecided) {
        ui_set_value(ui, capture->id, slider_value_at(widget->range, share));
    }
}

static void report(Ui *ui, Capture *capture, GestureKind kind) {
    const Node *node = ui_find(ui, capture->id);
    const Widget *widget = &capture->widget;
    Gesture *gesture = &capture->gesture;
    gesture->kind = kind;
    if (widget->gesture) {
        widget->gesture(ui_call(ui, widget, 0), gesture);
    } else if (widget->role == ROLE_SLIDER) {
        slide(ui, capture, kind);
    } else if (node && widget->role == ROLE_FIELD) {
        field_gesture(&node->widget, gesture);
    } else if (node && !capture->repeats && node->age >= capture->seconds &&
               (kind == GESTURE_TAP || (kind == GESTURE_DROP && is_under(node, gesture->point)))) {
        ui_press(ui, node->id); // sliding off a button is the way to think better of it
    }
    gesture->last = gesture->point;
}

static void call_off(Ui *ui, Capture *capture) {
    const bool live = capture->kind == CAPTURE_WIDGET;
    capture->kind = capture->kind ? CAPTURE_SPENT : CAPTURE_FREE;
    if (live) {
        report(ui, capture, GESTURE_CANCEL);
    }
}

bool pointer_cancel(Ui *ui) {
    bool any = false;
    for (Capture *capture = ui->captures; capture < ui->captures + UI_POINTERS; capture++) {
        any |= capture->kind == CAPTURE_WIDGET;
        call_off(ui, capture);
        *capture = (Capture){0};
    }
    return any;
}

// ---- Pressing

static Capture *capture_of(Ui *ui, bool touch, int finger) {
    for (Capture *capture = ui->captures; capture < ui->captures + UI_POINTERS; capture++) {
        if (capture->kind && capture->gesture.touch == touch && capture->gesture.finger == finger) {
            return capture;
        }
    }
    return NULL;
}

// Another pointer that is down on the same widget.
static Capture *partner_of(Ui *ui, const Capture *capture) {
    for (Capture *other = ui->captures; other < ui->captures + UI_POINTERS; other++) {
        if (other != capture && other->id == capture->id &&
            (other->kind == CAPTURE_WIDGET || other->kind == CAPTURE_PINCH)) {
            return other;
        }
    }
    return NULL;
}

// A run of presses is all meant for the widget that its first one found.
static bool is_meant(Ui *ui, const Node *node, Vec2 point) {
    PressRun *run = &ui->run;
    if (run->seconds_left <= 0 || vec2_distance(run->point, point) > RUN_REACH) {
        const bool too_soon = node->age < LEAST_AGE && node->widget.role != ROLE_CANVAS;
        *run = (PressRun){point, too_soon ? 0 : RUN_SECONDS, ui_meaning_of(node)};
        return !too_soon;
    }
    return run->meaning == ui_meaning_of(node);
}

static bool takes_press(const Widget *widget, Vec2 point) {
    const double reach = 2 * FINGER_SLOP;
    const Rect band = {{widget->track.min.x - reach, widget->track.min.y - reach},
                       {widget->track.max.x + reach, widget->rect.max.y}};
    return !widget->disabled && !widget->scroll &&
           (widget->role != ROLE_SLIDER || rect_contains(band, point));
}

// While a screen has a home canvas, clicking a button leaves the keys with the canvas.
static void follow_with_focus(Ui *ui, const Node *node) {
    const Node *home = ui_home(ui);
    ui_set_focus(ui, home && node->widget.role != ROLE_FIELD ? home->id : node->id);
}

static const Node *bar_at(const Ui *ui, Vec2 point) {
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        if (node->widget.scroll && rect_contains(scroll_bar(node->widget.scroll), point)) {
            return node;
        }
    }
    return NULL;
}

static void take_hold(Ui *ui, Capture *capture, const Node *node) {
    const Vec2 point = capture->gesture.point;
    Scroll *scroll = scroll_of(ui, capture->scroll);
    const bool stops_a_flick = scroll && scroll->speed != 0;
    Capture *partner = partner_of(ui, capture);
    if (scroll) {
        scroll->speed = 0;
    }
    if (partner && node->widget.pinches) {
        const bool has_room = partner->kind == CAPTURE_WIDGET || !partner_of(ui, partner);
        if (has_room) {
            call_off(ui, partner);
            partner->kind = capture->kind = CAPTURE_PINCH;
        }
    } else if (!stops_a_flick && is_meant(ui, node, point) &&
               (!partner || node->widget.role == ROLE_CANVAS)) {
        follow_with_focus(ui, node);
        if (takes_press(&node->widget, point)) {
            capture->kind = CAPTURE_WIDGET;
            report(ui, capture, GESTURE_PRESS);
        }
    }
}

static bool press(Ui *ui, const Input *input, bool touch) {
    Capture *capture = capture_of(ui, touch, input->finger);
    if (capture) {
        call_off(ui, capture); // its release was never reported
    }
    for (int i = 0; i < UI_POINTERS && !capture; i++) {
        capture = ui->captures[i].kind ? NULL : &ui->captures[i];
    }
    const Node *bar = touch ? NULL : bar_at(ui, input->point);
    const Node *node = bar ? bar : pointer_target(&ui->list.nodes, input->point);
    if (!capture || !node) {
        return false;
    }
    const Scroll *scroll = scroll_of(ui, area_around(node));
    *capture = (Capture){.kind = CAPTURE_SPENT,
                         .id = node->id,
                         .scroll = scroll && scroll_overflows(scroll) ? area_around(node) : 0,
                         .widget = node->widget,
                         .gesture = {.start = input->point,
                                     .last = input->point,
                                     .point = input->point,
                                     .touch = touch,
                                     .finger = input->finger}};
    capture->widget.label = capture->widget.text = capture->widget.help = "";
    if (bar) {
        capture->kind = CAPTURE_BAR;
        scroll_drag_bar(bar->widget.scroll, input->point);
    } else {
        take_hold(ui, capture, node);
    }
    return true;
}

// ---- Moving and letting go

// What is between the fingers stays there. When one lifts, the other goes on panning.
static void pinch(Ui *ui, Capture *capture, Vec2 to) {
    const Capture *partner = partner_of(ui, capture);
    const Vec2 from = capture->gesture.point;
    Gesture zoom = {GESTURE_ZOOM, from, from, to, .touch = true};
    if (partner) {
        const Vec2 still = partner->gesture.point;
        zoom.last = vec2_lerp(from, still, 0.5);
        zoom.point = vec2_lerp(to, still, 0.5);
        zoom.doublings = log2(real_max(vec2_distance(to, still), LEAST_PINCH) /
                              real_max(vec2_distance(from, still), LEAST_PINCH));
    }
    capture->widget.gesture(ui_call(ui, &capture->widget, 0), &zoom);
}

// In a scroll area a finger's drag scrolls, unless it is along a slider or on a picture.
static void begin_drag(Ui *ui, Capture *capture) {
    const Vec2 way = vec2_sub(capture->gesture.point, capture->gesture.start);
    const bool keeps = capture->kind == CAPTURE_WIDGET && !ui_is_pressable(&capture->widget) &&
                       (capture->widget.gesture || fabs(way.x) > fabs(way.y));
    capture->dragged = true;
    ui->run.seconds_left = 0;
    if (capture->scroll && capture->gesture.touch && !keeps) {
        call_off(ui, capture);
        capture->kind = CAPTURE_SCROLL;
    }
}

static void move(Ui *ui, Capture *capture, Vec2 point) {
    Gesture *gesture = &capture->gesture;
    Scroll *scroll = scroll_of(ui, capture->scroll);
    const Vec2 from = gesture->point;
    if (capture->kind == CAPTURE_PINCH) {
        pinch(ui, capture, point);
    }
    gesture->point = point;
    // What follows the mouse exactly has no slop.
    const bool exact = capture->kind == CAPTURE_WIDGET && capture->widget.role >= ROLE_SLIDER &&
                       capture->widget.role <= ROLE_HANDLE;
    const double slop = gesture->touch ? FINGER_SLOP : exact ? 0 : MOUSE_SLOP;
    if (!capture->dragged && vec2_distance(gesture->start, point) > slop) {
        begin_drag(ui, capture);
    }
    if (scroll && capture->kind == CAPTURE_SCROLL) {
        scroll_drag(scroll, point.y - from.y);
    } else if (scroll && capture->kind == CAPTURE_BAR) {
        scroll_drag_bar(scroll, point);
    } else if (capture->kind == CAPTURE_WIDGET && capture->dragged &&
               vec2_distance(gesture->last, point) > 0) {
        report(ui, capture, GESTURE_DRAG);
    }
}

// The capture is freed first, since the widget's answer may cancel all that is still held.
static void release(Ui *ui, Capture *capture, Vec2 point) {
    // A finger slips as it lifts, which must not spoil what its drag has set.
    move(ui, capture, capture->gesture.touch && capture->dragged ? capture->gesture.point : point);
    Capture ended = *capture;
    *capture = (Capture){0};
    if (!ended.dragged && (ui->run.seconds_left > 0 || ended.kind == CAPTURE_WIDGET)) {
        ui->run.seconds_left = RUN_SECONDS;
    }
    if (ended.kind == CAPTURE_WIDGET) {
        report(ui, &ended, ended.dragged ? GESTURE_DROP : GESTURE_TAP);
    }
}

// ---- The mouse, when it holds nothing

static bool tell(Ui *ui, const Node *node, GestureKind kind, double doublings) {
    const Vec2 at = ui->pointer;
    if (!node || !node->widget.gesture) {
        return false;
    }
    node->widget.gesture(ui_call(ui, &node->widget, 0),
                         &(Gesture){kind, at, at, at, .doublings = doublings});
    return true;
}

// In a menu the focus follows the mouse, so that only one thing is ever lit.
static void hover(Ui *ui) {
    const Node *node = pointer_target(&ui->list.nodes, ui->pointer);
    if (node && node->widget.role <= ROLE_SLIDER && !ui_home(ui) && !ui_is_typing(ui)) {
        ui_set_focus(ui, node->id);
    }
    ARRAY_EACH (const Node, canvas, &ui->list.nodes) {
        tell(ui, canvas->widget.role == ROLE_CANVAS ? canvas : NULL, GESTURE_HOVER, 0);
    }
}

static bool turn_wheel(Ui *ui, double notches) {
    const Node *node = pointer_target(&ui->list.nodes, ui->pointer);
    Scroll *scroll = scroll_of(ui, area_around(node));
    return scroll ? scroll_by(scroll, -SCROLL_STEP * notches)
                  : tell(ui, node, GESTURE_ZOOM, GESTURE_WHEEL_DOUBLINGS * notches);
}

bool pointer_input(Ui *ui, const Input *input) {
    const InputKind kind = input->kind;
    const bool touch = kind >= INPUT_TOUCH;
    Capture *capture = capture_of(ui, touch, input->finger);
    ui->pointer = touch || kind == INPUT_SCROLL ? ui->pointer : input->point;
    if (kind == INPUT_CLICK || kind == INPUT_TOUCH) {
        return press(ui, input, touch);
    }
    if (!capture) {
        if (kind == INPUT_POINT) {
            hover(ui);
        }
        const Node *node = pointer_target(&ui->list.nodes, ui->pointer);
        return (kind == INPUT_SCROLL && turn_wheel(ui, input->amount)) ||
               (kind == INPUT_OTHER_CLICK && tell(ui, node, GESTURE_ALTERNATE, 0));
    }
    if (kind == INPUT_POINT || kind == INPUT_TOUCH_MOVE) {
        move(ui, capture, input->point);
    } else if (kind == INPUT_UNCLICK || kind == INPUT_TOUCH_END) {
        release(ui, capture, input->point);
    } else if (kind != INPUT_SCROLL && kind != INPUT_OTHER_UNCLICK) {
        call_off(ui, capture);
        capture->kind = touch ? CAPTURE_FREE : capture->kind;
    }
    return true;
}

// ---- Time

static void keep_holding(Ui *ui, Capture *capture) {
    const Node *node = ui_find(ui, capture->id);
    const int due = keys_repeats_due(capture->seconds);
    if (!node || node->widget.disabled) {
        call_off(ui, capture);
    } else if (node->widget.repeats && due > capture->repeats &&
               is_under(node, capture->gesture.point)) {
        capture->repeats = due;
        node->widget.act(ui_call(ui, &node->widget, capture->seconds));
    } else if (node->widget.holds && capture->gesture.touch && !capture->dragged &&
               capture->seconds >= HOLD_SECONDS) {
        call_off(ui, capture);
        report(ui, capture, GESTURE_ALTERNATE);
    }
}

void pointer_update(Ui *ui, double seconds) {
    ui->run.seconds_left -= seconds;
    for (Capture *capture = ui->captures; capture < ui->captures + UI_POINTERS; capture++) {
        capture->seconds += seconds;
        if (capture->kind == CAPTURE_WIDGET) {
            keep_holding(ui, capture);
        }
    }
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        bool held = false;
        for (int i = 0; i < UI_POINTERS; i++) {
            held |= ui->captures[i].kind == CAPTURE_SCROLL && ui->captures[i].scroll == node->id;
        }
        if (node->widget.scroll) {
            scroll_update(node->widget.scroll, held, seconds);
        }
    }
}
