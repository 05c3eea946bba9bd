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
    } else if (click->button == SDL_BUTTON_RIGHT) {
        add(platform, (Input){.kind = click->state ? INPUT_OTHER_CLICK : INPUT_OTHER_UNCLICK,
                              .point = point});
    }
}

static Button modifier_of(const SDL_Keysym *key) {
    static const struct {
        Uint16 flags;
        Button key;
    } modifiers[] = {{KMOD_LCTRL, KEY_LEFT_CTRL},  {KMOD_RCTRL, KEY_RIGHT_CTRL},
                     {KMOD_LALT, KEY_LEFT_ALT},    {KMOD_RALT | KMOD_MODE, KEY_RIGHT_ALT},
                     {KMOD_LGUI, KEY_LEFT_SYSTEM}, {KMOD_RGUI, KEY_RIGHT_SYSTEM}};
    for (size_t i = 0; i < COUNT_OF(modifiers); i++) {
        if (key->mod & modifiers[i].flags && (Button)key->scancode != modifiers[i].key) {
            return modifiers[i].key;
        }
    }
    return BUTTON_NONE;
}

// A trackpad reports fingers too, but they are not on the picture.
static void add_touch(Platform *platform, InputKind kind, const SDL_TouchFingerEvent *touch) {
    const SDL_TouchDeviceType device = SDL_GetTouchDeviceType(touch->touchId);
    if (device == SDL_TOUCH_DEVICE_INDIRECT_ABSOLUTE ||
        device == SDL_TOUCH_DEVICE_INDIRECT_RELATIVE || touch->touchId == SDL_MOUSE_TOUCHID) {
        return;
    }
    const Vec2 window = platform_window_size(platform);
    add(platform, (Input){.kind = kind,
                          .finger = (int)(touch->fingerId & INT32_MAX),
                          .point = page_point(platform, (int)(touch->x * window.x),
                                              (int)(touch->y * window.y))});
}

static void add_window_change(Platform *platform, int change) {
    if (change == SDL_WINDOWEVENT_CLOSE) {
        add(platform, (Input){.kind = INPUT_QUIT});
        return;
    }
    if (change == SDL_WINDOWEVENT_FOCUS_LOST || change == SDL_WINDOWEVENT_MINIMIZED) {
        add(platform, (Input){.kind = INPUT_CANCEL});
        if (change == SDL_WINDOWEVENT_MINIMIZED) {
            add(platform, (Input){.kind = INPUT_HIDDEN});
        }
        return;
    }
    if (change == SDL_WINDOWEVENT_SIZE_CHANGED) {
        full_screen_follow(platform);
    }
    // Even a move may bring it to a display of another density.
    add(platform, (Input){.kind = INPUT_EXPOSED});
}

// A layout without Latin letters has the shortcut in its usual place.
static void add_paste(Platform *platform, const SDL_Keysym *key) {
    const bool is_v = key->sym == SDLK_v || (key->sym > 0x7F && key->scancode == SDL_SCANCODE_V);
    if (is_v && key->mod & (KMOD_CTRL | KMOD_GUI) && SDL_IsTextInputActive()) {
        platform->pasted = SDL_GetClipboardText();
        add(platform, (Input){.kind = INPUT_TEXT, .text = platform->pasted});
    }
}

static void translate(Platform *platform, const SDL_Event *event) {
    pads_handle(&platform->pads, event, &platform->inputs);
    switch (event->type) {
    case SDL_QUIT:
        add(platform, (Input){.kind = INPUT_TERMINATE});
        break;
    case SDL_KEYDOWN:
        add(platform, (Input){.kind = event->key.repeat ? INPUT_REPEAT : INPUT_PRESS,
                              .button = (Button)event->key.keysym.scancode,
                              .modifier = modifier_of(&event->key.keysym)});
        add_paste(platform, &event->key.keysym);
        break;
    case SDL_KEYMAPCHANGED:
        keys_read_layout(platform->window);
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
    case SDL_FINGERDOWN:
        add_touch(platform, INPUT_TOUCH, &event->tfinger);
        break;
    case SDL_FINGERMOTION:
        add_touch(platform, INPUT_TOUCH_MOVE, &event->tfinger);
        break;
    case SDL_FINGERUP:
        add_touch(platform, INPUT_TOUCH_END, &event->tfinger);
        break;
    case SDL_DROPFILE:
        add(platform, (Input){.kind = INPUT_DROP, .text = event->drop.file});
        break;
    case SDL_WINDOWEVENT:
        add_window_change(platform, event->window.event);
        break;
    case SDL_RENDER_DEVICE_RESET: // every texture is lost
        display_drop_texture(&platform->display);
        add(platform, (Input){.kind = INPUT_EXPOSED});
        break;
    case SDL_AUDIODEVICEADDED:
    case SDL_AUDIODEVICEREMOVED:
        speaker_handle(&platform->speaker, &event->adevice);
        break;
    default:
        break;
    }
}

void platform_forget_event(Platform *platform) {
    if (platform->event.type == SDL_DROPFILE || platform->event.type == SDL_DROPTEXT) {
        SDL_free(platform->event.drop.file);
    }
    SDL_free(platform->pasted);
    platform->pasted = NULL;
    platform->event.type = SDL_FIRSTEVENT;
    platform->inputs.count = platform->inputs_taken = 0;
}

bool platform_poll(Platform *platform, Input *input) {
    while (platform->inputs_taken == platform->inputs.count) {
        platform_forget_event(platform);
        if (!SDL_PollEvent(&platform->event)) {
            pads_keep_awake(&platform->pads);
            return false;
        }
        translate(platform, &platform->event);
    }
    *input = platform->inputs.items[platform->inputs_taken++];
    return true;
}

Phrase platform_button_name(Button button) {
    return button >= PAD_A ? text_format("%s", gamepads_button_name(button)) : keys_name(button);
}
