#include "lessons/figure/handles.h"

#include "base/trig.h"

enum { LEAST_REACH = 26 };

static void drag(Call call, const Gesture *gesture) {
    LivePage *live = call.state;
    if (call.argument >= (int)live->controls.count) {
        return;
    }
    const PageControl *control = &live->controls.items[call.argument];
    Grab *grab = &live->grabs.items[call.argument];
    if (gesture->kind == GESTURE_PRESS) {
        *grab = (Grab){control->value, control->at};
    } else if (gesture->kind == GESTURE_CANCEL) {
        live_page_set(live, call.argument, grab->value);
    } else if (gesture->kind == GESTURE_DRAG) {
        const Vec2 moved = vec2_sub(gesture->point, gesture->start);
        const Vec2 to = vec2_step(grab->at, moved, 1 / live->figure.camera.scale);
        const Vec2 arm = vec2_sub(to, control->centre);
        live_page_set(live, call.argument,
                      control->kind == PAGE_DIAL ? (Vec2){trig_degrees(atan2(arm.y, arm.x)), 0}
                                                 : to);
    }
}

static bool nudge(Call call, const Input *input) {
    LivePage *live = call.state;
    if (call.argument >= (int)live->controls.count) {
        return false;
    }
    const PageControl *control = &live->controls.items[call.argument];
    const Vec2 room = rect_size(control->range);
    const Vec2 arrow = ui_direction(input->button);
    const Vec2 way = control->kind == PAGE_DIAL ? (Vec2){arrow.x - arrow.y, 0} : arrow;
    const double steps = ui_repeat_steps(input->amount, real_max(room.x, room.y) / control->step);
    live_page_set(live, call.argument, vec2_step(control->value, way, steps * control->step));
    return true;
}

static void set_x(Call call) {
    LivePage *live = call.state;
    if (call.argument < (int)live->controls.count) {
        live_page_set(live, call.argument,
                      (Vec2){call.value, live->controls.items[call.argument].value.y});
    }
}

static void set_y(Call call) {
    LivePage *live = call.state;
    if (call.argument < (int)live->controls.count) {
        live_page_set(live, call.argument,
                      (Vec2){live->controls.items[call.argument].value.x, call.value});
    }
}

static void add_axes(LivePage *live, Ui *ui, int index) {
    const PageControl *control = &live->controls.items[index];
    const Rect range = control->range;
    const SliderRange axes[] = {
        {control->value.x, range.min.x, range.max.x, .step = control->step},
        {control->value.y, range.min.y, range.max.y, .step = control->step}};
    for (int i = 0; i < 2; i++) {
        const char *name = control->kind == PAGE_DIAL ? "angle" : i ? "y" : "x";
        if (axes[i].high > axes[i].low) {
            ui_add(ui, (Widget){.role = ROLE_AXIS,
                                .label = text_format("%s: %s", control->name.text, name).text,
                                .rect = RECT_EMPTY,
                                .act = i ? set_y : set_x,
                                .state = live,
                                .argument = index,
                                .range = axes[i]});
        }
    }
}

static Phrase spoken_value(const PageControl *control) {
    return control->kind == PAGE_DIAL
               ? text_format("%.0f degrees", control->value.x)
               : text_format("x %g, y %g", control->value.x, control->value.y);
}

static double handle_radius(const LivePage *live) {
    return 3 + 0.4 * live->figure.text_size;
}

static void draw_pointer(DrawList *list, Vec2 at, Vec2 way, double radius, Color color) {
    const Vec2 base = vec2_step(at, way, 1.35 * radius);
    const Vec2 side = vec2_scale(vec2_perp(way), 0.36 * radius);
    draw_polygon(
        list,
        (Vec2[]){vec2_step(at, way, 1.85 * radius), vec2_add(base, side), vec2_sub(base, side)}, 3,
        color);
}

// Small arrows show which ways it goes.
static void draw_knob(const LivePage *live, DrawList *list, const PageControl *control, bool lit) {
    const Vec2 at = camera_point(&live->figure.camera, control->at);
    const double radius = handle_radius(live);
    const Vec2 room = rect_size(control->range);
    const Vec2 across = control->kind == PAGE_DIAL
                            ? vec2_perp(vec2_unit(vec2_sub(control->at, control->centre)))
                            : (Vec2){1, 0};
    draw_disc(list, at, (lit ? 2.3 : 1.25) * radius, color_fade(control->color, 0.25));
    draw_disc(list, at, radius, COLOR_TEXT);
    draw_disc(list, at, radius - 2, control->color);
    for (int sign = -1; sign <= 1; sign += 2) {
        if (room.x > 0) {
            draw_pointer(list, at, vec2_scale(across, sign), radius, control->color);
        }
        if (room.y > 0) {
            draw_pointer(list, at, (Vec2){0, sign}, radius, control->color);
        }
    }
}

Rect handle_draw(LivePage *live, Ui *ui, int index) {
    const PageControl *control = &live->controls.items[index];
    const Camera *camera = &live->figure.camera;
    const Vec2 at = camera_point(camera, control->at);
    const Vec2 reach = {real_max(control->reach.x * camera->scale, LEAST_REACH),
                        real_max(control->reach.y * camera->scale, LEAST_REACH)};
    const WidgetState state =
        ui_add(ui, (Widget){.role = ROLE_HANDLE,
                            .label = control->name.text,
                            .text = spoken_value(control).text,
                            control->kind == PAGE_DIAL ? "Drag it, or turn it with the arrows."
                                                       : "Drag it, or move it with the arrows.",
                            .rect = {vec2_sub(at, reach), vec2_add(at, reach)},
                            .state = live,
                            .argument = index,
                            .gesture = drag,
                            .keys = nudge});
    add_axes(live, ui, index);
    draw_knob(live, &ui->picture, control, state.pressed || (state.hovered && !ui_is_dragging(ui)));
    return rect_around(at, 1.5 * handle_radius(live));
}
