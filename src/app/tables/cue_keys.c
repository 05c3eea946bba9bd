// The cue under keys and a gamepad.

#include "app/tables/cue.h"

#define STICK_SPEED 100.0 // degrees a second at full lean

// A held arrow speeds up until it turns the aim this far in a couple of seconds.
enum { HELD_TURN = 270 };

void cue_nudge(Cue *cue, double angle, double power) {
    const Stroke now = cue_stroke(cue);
    if (!cue->grip || cue->grip == GRIP_TURN) {
        cue->exact = (Stroke){now.angle + angle, real_clamp(now.power + power, CUE_LEAST_POWER, 1)};
    }
}

static bool makes_fine(Button button) {
    return button == KEY_LEFT_SHIFT || button == KEY_RIGHT_SHIFT || button == PAD_LEFT_SHOULDER ||
           button == PAD_RIGHT_SHOULDER;
}

bool cue_keys(Cue *cue, const Input *input) {
    const Vec2 way = ui_direction(ui_meaning(input));
    if (input->kind == INPUT_CANCEL) {
        cue->fine = false;
        cue->lean = 0;
    } else if (input->kind == INPUT_STEER) {
        cue->lean = input->amount;
    } else if (makes_fine(input->button)) {
        cue->fine = input->kind != INPUT_RELEASE;
    } else if (vec2_length(way) == 0) {
        return false;
    } else if (input->button < PAD_STICK_UP) { // the stick turns by how far it leans instead
        const double angle = cue->fine ? CUE_FINE_ANGLE : ui_repeat_steps(input->amount, HELD_TURN);
        cue_nudge(cue, way.x * angle, -way.y * (cue->fine ? CUE_FINE_POWER : CUE_COARSE_POWER));
    }
    return true;
}

void cue_update(Cue *cue, double seconds) {
    cue->mouse_still += seconds;
    // The cube leaves most of the stick's travel for small turns.
    cue->exact.angle +=
        pow(cue->lean, 3) * STICK_SPEED * seconds * (cue->fine ? CUE_FINE_ANGLE : 1);
}
