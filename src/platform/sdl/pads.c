#include "platform/sdl/parts.h"
#include "system/clock.h"

enum { RUMBLE_MS = 140, AWAKE_SECONDS = 120 };

_Static_assert(PAD_RIGHT - PAD_A == SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
               "pad buttons follow SDL's order");

// Of an open controller, or with NULL the first free one. MOST_PADS if there is none.
static int number_of(const Pads *pads, const SDL_GameController *controller) {
    int pad = 0;
    while (pad < MOST_PADS && pads->open[pad] != controller) {
        pad++;
    }
    return pad;
}

// SDL names a pad by its place in the list when it arrives, and by a lasting id ever after.
static void add_pad(Pads *pads, int index, InputList *inputs) {
    const int pad = number_of(pads, NULL);
    if (pad < MOST_PADS &&
        !SDL_GameControllerFromInstanceID(SDL_JoystickGetDeviceInstanceID(index))) {
        pads->open[pad] = SDL_GameControllerOpen(index);
        if (pads->open[pad]) {
            gamepads_add(pad, inputs);
        }
    }
}

static void move_axis(Pads *pads, int pad, const SDL_ControllerAxisEvent *event,
                      InputList *inputs) {
    static const int axes[] = {[AXIS_X] = SDL_CONTROLLER_AXIS_LEFTX,
                               [AXIS_Y] = SDL_CONTROLLER_AXIS_LEFTY,
                               [AXIS_AIM_X] = SDL_CONTROLLER_AXIS_RIGHTX,
                               [AXIS_AIM_Y] = SDL_CONTROLLER_AXIS_RIGHTY,
                               [AXIS_LEFT_TRIGGER] = SDL_CONTROLLER_AXIS_TRIGGERLEFT,
                               [AXIS_RIGHT_TRIGGER] = SDL_CONTROLLER_AXIS_TRIGGERRIGHT};
    for (size_t axis = 0; axis < COUNT_OF(axes); axis++) {
        if (event->axis == axes[axis]) {
            gamepads_set_axis(&pads->states, pad, (PadAxis)axis, event->value / (double)INT16_MAX,
                              inputs);
        }
    }
}

static void follow_pad(Pads *pads, SDL_JoystickID id, const SDL_Event *event, InputList *inputs) {
    SDL_GameController *controller = SDL_GameControllerFromInstanceID(id);
    const int pad = number_of(pads, controller);
    if (!controller || pad == MOST_PADS) {
        return;
    }
    const size_t before = inputs->count;
    if (event->type == SDL_CONTROLLERDEVICEREMOVED) {
        SDL_GameControllerClose(controller);
        pads->open[pad] = NULL;
        gamepads_remove(&pads->states, pad, inputs);
    } else if (event->type == SDL_CONTROLLERAXISMOTION) {
        move_axis(pads, pad, &event->caxis, inputs);
    } else if (event->cbutton.button <= SDL_CONTROLLER_BUTTON_DPAD_RIGHT) {
        gamepads_set_button(&pads->states, pad, (Button)(PAD_A + event->cbutton.button),
                            event->cbutton.state, inputs);
    }
    if (inputs->count > before) {
        pads->awake_until = clock_seconds() + AWAKE_SECONDS;
    }
}

void pads_handle(Pads *pads, const SDL_Event *event, InputList *inputs) {
    switch (event->type) {
    case SDL_CONTROLLERDEVICEADDED:
        add_pad(pads, event->cdevice.which, inputs);
        break;
    case SDL_CONTROLLERDEVICEREMOVED:
        follow_pad(pads, event->cdevice.which, event, inputs);
        break;
    case SDL_CONTROLLERAXISMOTION:
        follow_pad(pads, event->caxis.which, event, inputs);
        break;
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
        follow_pad(pads, event->cbutton.which, event, inputs);
        break;
    default:
        break;
    }
}

// The desktop does not count a gamepad as activity, so the screen saver is held off while one is in
// use.
void pads_keep_awake(const Pads *pads) {
    (clock_seconds() < pads->awake_until ? SDL_DisableScreenSaver : SDL_EnableScreenSaver)();
}

void pads_rumble(const Pads *pads, int pad, double strength) {
    const Uint16 level = (Uint16)(UINT16_MAX * real_clamp(strength, 0, 1));
    if (pads->open[pad] && level) { // it fails on a pad with no motor
        SDL_GameControllerRumble(pads->open[pad], level, level / 2, RUMBLE_MS);
    }
}

void pads_close(Pads *pads) {
    for (int pad = 0; pad < MOST_PADS; pad++) {
        if (pads->open[pad]) {
            SDL_GameControllerClose(pads->open[pad]);
        }
    }
}
