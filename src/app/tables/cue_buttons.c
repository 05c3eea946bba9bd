// The cue under keys and a gamepad.

#include "app/shell/screen.h"
#include "app/tables/cue.h"

#define COARSE_ANGLE 1.0
#define COARSE_POWER 0.05
#define FINE_POWER 0.01

// A pad's buttons do not repeat by themselves, and a keyboard's rate is anyone's guess.
#define REPEAT_DELAY 0.3
#define REPEAT_GAP 0.06
#define REPEAT_GROWTH 8.0 // how much quicker a turn gets in each second
#define QUICKEST_REPEAT 8.0

#define STICK_SPEED 100.0 // degrees a second at full lean

void cue_nudge(Cue *cue, double angle, double power) {
    const Stroke now = cue_stroke(cue);
    cue->exact = (Stroke){now.angle + angle, real_clamp(now.power + power, CUE_LEAST_POWER, 1)};
}

static int held_way(const Cue *cue, Button more, Button less) {
    return (cue->held == more) - (cue->held == less);
}

static void step(Cue *cue) {
    cue_nudge(cue, held_way(cue, KEY_RIGHT, KEY_LEFT) * (cue->fine ? CUE_FINE_ANGLE : COARSE_ANGLE),
              held_way(cue, KEY_UP, KEY_DOWN) * (cue->fine ? FINE_POWER : COARSE_POWER));
}

static bool makes_fine(Button button) {
    return button == KEY_LEFT_SHIFT || button == KEY_RIGHT_SHIFT || button == PAD_LEFT_SHOULDER ||
           button == PAD_RIGHT_SHOULDER;
}

// The stick turns by how far it leans, and is too easily pushed up or down while it does.
static Button meaning_of(Button button) {
    return button >= PAD_STICK_UP ? BUTTON_NONE
                                  : ui_meaning(&(Input){.kind = INPUT_PRESS, .button = button});
}

bool cue_buttons(Cue *cue, const Input *input) {
    const Button meaning = meaning_of(input->button);
    const bool pressed = input->kind == INPUT_PRESS;
    if (input->kind == INPUT_STEER) {
        cue->lean = input->amount;
    } else if (makes_fine(input->button)) {
        cue->fine = input->kind != INPUT_RELEASE;
    } else if (pressed && meaning >= KEY_RIGHT && meaning <= KEY_UP && !cue->grip) {
        cue->held = meaning;
        cue->held_seconds = 0;
        cue->until_repeat = REPEAT_DELAY;
        step(cue);
    } else if (input->kind == INPUT_RELEASE && meaning == cue->held) {
        cue->held = BUTTON_NONE;
    }
    return pressed && meaning == KEY_ENTER && !cue->grip;
}

void cue_update(Cue *cue, double seconds) {
    cue->mouse_still += seconds;
    // The cube leaves most of the stick's travel for small turns.
    cue->exact.angle +=
        pow(cue->lean, 3) * STICK_SPEED * seconds * (cue->fine ? CUE_FINE_ANGLE : 1);
    if (!cue->held || cue->grip) {
        return;
    }
    cue->held_seconds += seconds;
    const double growth = REPEAT_GROWTH * (cue->held_seconds - REPEAT_DELAY);
    const bool quickens = held_way(cue, KEY_RIGHT, KEY_LEFT) && !cue->fine;
    cue->until_repeat -= seconds;
    while (cue->until_repeat <= 0) {
        step(cue);
        cue->until_repeat += REPEAT_GAP / (quickens ? real_clamp(growth, 1, QUICKEST_REPEAT) : 1);
    }
}

void cue_let_go(Cue *cue) {
    cue_cancel(cue);
    *cue = (Cue){.exact = cue->exact, .last = cue->last};
}
