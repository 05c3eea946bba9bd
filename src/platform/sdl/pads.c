#include "platform/sdl/parts.h"
#include "system/clock.h"

enum { RUMBLE_MS = 140, AWAKE_SECONDS = 120 };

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
            gamepads_remove(&pads->states, id, inputs);
            return;
        }
    }
}

static void move_axis(Pads *pads, const SDL_ControllerAxisEvent *event, InputList *inputs) {
    static const int axes[] = {[AXIS_X] = SDL_CONTROLLER_AXIS_LEFTX,
                               [AXIS_Y] = SDL_CONTROLLER_AXIS_LEFTY,
                               [AXIS_AIM_X] = SDL_CONTROLLER_AXIS_RIGHTX,
                               [AXIS_AIM_Y] = SDL_CONTROLLER_AXIS_RIGHTY,
                               [AXIS_LEFT_TRIGGER] = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                               [AXIS_RIGHT_TRIGGER] = SDL_CONTROLLER_AXIS_TRIGGERRIGHT};
    for (size_t axis = 0; axis < COUNT_OF(axes); axis++) {
        if (event->axis == axes[axis]) {
            gamepads_set_axis(&pads->states, event->which, (PadAxis)axis,
                              event->value / (double)INT16_MAX, inputs);
        }
    }
}

void pads_handle(Pads *pads, const SDL_Event *event, InputList *inputs) {
    const size_t before = inputs->count;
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
            gamepads_set_button(&pads->states, event->cbutton.which,
                                (Button)(PAD_A + event->cbutton.button), event->cbutton.state,
                                inputs);
        }
        break;
    case SDL_KEYDOWN:
        pads->last_used = -1; // a pad that lies on the desk should not buzz
        break;
    default:
        break;
    }
    if (inputs->count > before) {
        pads->awake_until = clock_seconds() + AWAKE_SECONDS;
    }
}

// The desktop does not count a gamepad as activity, so the screen saver is held off while one is in
// use.
void pads_keep_awake(const Pads *pads) {
    (clock_seconds() < pads->awake_until ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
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
    array_free(&pads->states);
}
