#include "app/shell/mouse.h"

#include "view/kit/palette.h"

// A mouse that moves less than this was only jogged, and leaves the ship to the keys.
enum { WAKE_DISTANCE = 24 };

// Nearer to the ship than this, the pointer's bearing would swing wildly.
enum { LEAST_REACH = 8 };

enum { SIGHTS_RADIUS = 11 };

void mouse_gesture(Controls *controls, const Gesture *gesture) {
    Mouse *mouse = &controls->mouse;
    if (!gesture->touch && gesture->kind == GESTURE_PRESS) {
        mouse->aims = mouse->fires = controls->tapped[CONTROL_FIRE] = true;
    } else if (!gesture->touch && gesture->kind == GESTURE_ALTERNATE) {
        mouse->aims = mouse->shields = controls->tapped[CONTROL_SHIELD] = true;
    }
}

void mouse_follow(Controls *controls, const Input *input) {
    Mouse *mouse = &controls->mouse;
    if (input->kind == INPUT_POINT) {
        mouse->rest = mouse->seen ? mouse->rest : input->point;
        mouse->seen = true;
        mouse->aims |= vec2_distance(mouse->rest, input->point) > WAKE_DISTANCE;
    } else if (input->kind == INPUT_OTHER_CLICK) {
        mouse->shields = mouse->fires; // otherwise it comes as a gesture
    } else if (input->kind == INPUT_UNCLICK) {
        mouse->fires = false;
    } else if (input->kind == INPUT_OTHER_UNCLICK) {
        mouse->shields = false;
    } else if (input->kind == INPUT_TOUCH) {
        *mouse = (Mouse){0};
    }
}

Vec2 mouse_aim(const Controls *controls, const Ui *ui, Vec2 ship) {
    const Vec2 reach = vec2_sub(ui->pointer, ship);
    return controls->mouse.aims && vec2_length(reach) > LEAST_REACH ? reach : (Vec2){0, 0};
}

// A cross, since a ring would pass for a small body.
void mouse_draw(const Controls *controls, Ui *ui) {
    Vec2 arm = {SIGHTS_RADIUS, 0};
    for (int i = 0; i < 4 && controls->mouse.aims; i++, arm = vec2_perp(arm)) {
        draw_line(&ui->picture, vec2_step(ui->pointer, arm, 0.4), vec2_add(ui->pointer, arm),
                  (Pen){COLOR_SHIP, 1.5, 0});
    }
}
