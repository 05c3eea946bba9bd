// Turns SDL's events into inputs.

#include "platform/platform.h"
#include "platform/sdl/parts.h"

_Static_assert((int)KEY_A == SDL_SCANCODE_A && (int)KEY_BACKSLASH == SDL_SCANCODE_BACKSLASH &&
                   (int)KEY_SLASH == SDL_SCANCODE_SLASH && (int)KEY_F11 == SDL_SCANCODE_F11 &&
                   (int)KEY_UP == SDL_SCANCODE_UP && (int)PAD_A == SDL_NUM_SCANCODES,
               "SDL's scancodes are USB usage codes too");

// The pointer is reported in window units, which are larger than pixels on a dense display.
static Vec2 page_point(const Platform *platform, int x, int y) {
    int width = 0;
    int height = 0;
    SDL_GetWindowSize(platform->window, &width, &height);
    const Viewport *viewport = &platform->display.viewport;
    if (!viewport->width || width <= 0 || height <= 0) {
        return (Vec2){-1, -1};
    }
    return viewport_to_page(viewport, (Vec2){(x + 0.5) * viewport->width / width,
                                             (y + 0.5) * viewport->height / height});
}

static void add(Platform *platform, Input input) {
    array_push(&platform->inputs, input);
}

static void add_click(Platform *platform, const SDL_MouseButtonEvent *click) {
    const Vec2 point = page_point(platform, click->x, click->y);
    if (click->button == SDL_BUTTON_LEFT) {
        add(platform, (Input){.kind = click->state ? INPUT_CLICK : INPUT_UNCLICK, .point = point});
    } else if (click->button == SDL_BUTTON_RIGHT && click->state) {
        add(platform, (Input){.kind = INPUT_OTHER_CLICK, .point = point});
    }
}

static void translate(Platform *platform, const SDL_Event *event) {
    pads_handle(&platform->pads, event, &platform->inputs);
    switch (event->type) {
    case SDL_QUIT:
        add(platform, (Input){.kind = INPUT_QUIT});
        break;
    case SDL_KEYDOWN:
        add(platform, (Input){.kind = event->key.repeat ? INPUT_REPEAT : INPUT_PRESS,
                              .button = (Button)event->key.keysym.scancode});
        break;
    case SDL_KEYUP:
        add(platform, (Input){.kind = INPUT_RELEASE, .button = (Button)event->key.keysym.scancode});
        break;
    case SDL_TEXTINPUT:
        add(platform, (Input){.kind = INPUT_TEXT, .text = event->text.text});
        break;
    case SDL_MOUSEMOTION:
        add(platform, (Input){.kind = INPUT_POINT,
                              .point = page_point(platform, event->motion.x, event->motion.y)});
        break;
    case SDL_MOUSEBUTTONDOWN:
    case SDL_MOUSEBUTTONUP:
        add_click(platform, &event->button);
        break;
    case SDL_MOUSEWHEEL:
        add(platform, (Input){.kind = INPUT_SCROLL, .amount = event->wheel.preciseY});
        break;
    case SDL_DROPFILE:
        add(platform, (Input){.kind = INPUT_DROP, .text = event->drop.file});
        break;
    case SDL_WINDOWEVENT:
        if (event->window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
            event->window.event == SDL_WINDOWEVENT_MINIMIZED) {
            add(platform, (Input){.kind = INPUT_LET_GO});
        }
        break;
    case SDL_RENDER_DEVICE_RESET: // every texture is lost
        display_drop_texture(&platform->display);
        break;
    case SDL_AUDIODEVICEREMOVED: // a device that was never opened is reported as 0
        if (platform->speaker.device && !event->adevice.iscapture &&
            event->adevice.which == platform->speaker.device) {
            speaker_close(&platform->speaker);
            speaker_open(&platform->speaker);
        }
        break;
    default:
        break;
    }
}

void platform_forget_event(Platform *platform) {
    if (platform->event.type == SDL_DROPFILE || platform->event.type == SDL_DROPTEXT) {
        SDL_free(platform->event.drop.file);
    }
    platform->event.type = SDL_FIRSTEVENT;
    platform->inputs.count = platform->inputs_taken = 0;
}

bool platform_poll(Platform *platform, Input *input) {
    while (platform->inputs_taken == platform->inputs.count) {
        platform_forget_event(platform);
        if (!SDL_PollEvent(&platform->event)) {
            return false;
        }
        translate(platform, &platform->event);
    }
    *input = platform->inputs.items[platform->inputs_taken++];
    return true;
}

Phrase platform_button_name(Button button) {
    static const char *const pad_names[BUTTONS - PAD_A] = {
        "A",          "B",           "X",  "Y",        "Back",       "Guide",      "Start",
        "Left stick", "Right stick", "LB", "RB",       "Pad up",     "Pad down",   "Pad left",
        "Pad right",  "LT",          "RT", "Stick up", "Stick down", "Stick left", "Stick right"};
    if (button >= PAD_A) {
        return text_format("%s", pad_names[button - PAD_A]);
    }
    if (button == KEY_ESCAPE || button == KEY_ENTER) {
        return text_format("%s", button == KEY_ESCAPE ? "Esc" : "Enter");
    }
    const char *printed = SDL_GetKeyName(SDL_GetKeyFromScancode((SDL_Scancode)button));
    return text_format("%s", *printed ? printed : SDL_GetScancodeName((SDL_Scancode)button));
}
