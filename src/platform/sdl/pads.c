#include "platform/sdl/parts.h"

// Shares of an axis's travel. A push ends lower than it starts, so that it cannot chatter.
#define DEAD_ZONE 0.2
#define PUSH_STARTS 0.55
#define PUSH_ENDS 0.4

enum { RUMBLE_MS = 140 };

_Static_assert(PAD_RIGHT - PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "pad buttons follow SDL's order");

// SDL names a pad by its place in the list when it arrives, and by a lasting id ever after.
static void add_pad(Pads *pads, int index) {
    const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(index);
    if (!SDL_GameControllerFromInstanceID(id) && SDL_GameControllerOpen(index)) {
        array_push(&pads->open, id);
    }
}

static void remove_pad(Pads *pads, SDL_JoystickID id, InputList *inputs) {
    for (size_t i = 0; i < pads->open.count; i++) {
        if (pads->open.items[i] == id) {
            SDL_GameControllerClose(SDL_GameControllerFromInstanceID(id));
            pads->open.items[i] = pads->open.items[--pads->open.count];
            memset(pads->pushed, 0, sizeof pads->pushed);
            array_push(inputs, (Input){.kind = INPUT_LET_GO});
            return;
        }
    }
}

static void push(Pads *pads, Button button, double travel, InputList *inputs) {
    bool *pushed = &pads->pushed[button - PAD_LEFT_TRIGGER];
    if (*pushed ? travel < PUSH_ENDS : travel > PUSH_STARTS) {
        *pushed = !*pushed;
        array_push(inputs,
                   (Input){.kind = *pushed ? INPUT_PRESS : INPUT_RELEASE, .button = button});
    }
}

static void move_axis(Pads *pads, const SDL_ControllerAxisEvent *event, InputList *inputs) {
    const double travel = real_max(event->value / 32767.0, -1);
    if (event->axis == SDL_CONTROLLER_AXIS_LEFTX) {
        const double lean =
            copysign(real_max(fabs(travel) - DEAD_ZONE, 0) / (1 - DEAD_ZONE), travel);
        array_push(inputs, (Input){.kind = INPUT_STEER, .amount = lean});
        push(pads, PAD_STICK_LEFT, -travel, inputs);
        push(pads, PAD_STICK_RIGHT, travel, inputs);
    } else if (event->axis == SDL_CONTROLLER_AXIS_LEFTY) {
        push(pads, PAD_STICK_UP, -travel, inputs);
        push(pads, PAD_STICK_DOWN, travel, inputs);
    } else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) {
        push(pads, PAD_LEFT_TRIGGER, travel, inputs);
    } else if (event->axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) {
        push(pads, PAD_RIGHT_TRIGGER, travel, inputs);
    }
}

void pads_handle(Pads *pads, const SDL_Event *event, InputList *inputs) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(pads, event->cdevice.which);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        remove_pad(pads, event->cdevice.which, inputs);
        break;
    case SDL_CONTROLLERAXISMOTION:
        move_axis(pads, &event->caxis, inputs);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        pads->last_used = event->cbutton.which;
        if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
            array_push(inputs, (Input){.kind = event->cbutton.state ? INPUT_PRESS : INPUT_RELEASE,
                                       .button = (Button)(PAD_A + event->cbutton.button)});
        }
        break;
    case SDL_KEYDOWN:
        pads->last_used = -1; // a pad that lies on the desk should not buzz
        break;
    default:
        break;
    }
}

void pads_rumble(const Pads *pads, double strength) {
    SDL_GameController *pad = SDL_GameControllerFromInstanceID(pads->last_used);
    const Uint16 level = (Uint16)(UINT16_MAX * real_clamp(strength, 0, 1));
    if (pad && level) {
        SDL_GameControllerRumble(pad, level, level / 2, RUMBLE_MS); // fails on a pad with no motor
    }
}

void pads_close(Pads *pads) {
    ARRAY_EACH (const SDL_JoystickID, id, &pads->open) {
        SDL_GameControllerClose(SDL_GameControllerFromInstanceID(*id));
    }
    array_free(&pads->open);
}
