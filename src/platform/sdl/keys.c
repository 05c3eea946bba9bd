#include "platform/sdl/keys.h"

#include "platform/key_names.h"

// By key; 0 where there is none. Like SDL's own keymap, this belongs to the process.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
static uint32_t accents[KEY_SLASH + 1];

#if defined(SDL_VIDEO_DRIVER_X11) && __has_include(<X11/XKBlib.h>)

#include <SDL_syswm.h>
#include <X11/XKBlib.h>
#include <X11/keysym.h>

static uint32_t accent_of(KeySym symbol) {
    static const uint32_t spacing[][2] = {
        {XK_dead_grave, '`'},    {XK_dead_acute, 0xB4},     {XK_dead_circumflex, '^'},
        {XK_dead_tilde, '~'},    {XK_dead_diaeresis, 0xA8}, {XK_dead_abovering, 0xB0},
        {XK_dead_cedilla, 0xB8}, {XK_dead_caron, 0x2C7},    {XK_dead_macron, 0xAF}};
    for (size_t i = 0; i < COUNT_OF(spacing); i++) {
        if (symbol == spacing[i][0]) {
            return spacing[i][1];
        }
    }
    return 0;
}

static void read_accents(void *xlib, Display *display) {
    // The US keys, in the order of X's key codes.
    static const char order[] = "1234567890-=  QWERTYUIOP[]  ASDFGHJKL;'` \\ZXCVBNM,./";
    enum { FIRST_CODE = 10 };
    int (*get_state)(Display *, unsigned, XkbStatePtr) = NULL;
    KeySym (*get_symbol)(Display *, KeyCode, int, int) = NULL;
    *(void **)&get_state = SDL_LoadFunction(xlib, "XkbGetState");
    *(void **)&get_symbol = SDL_LoadFunction(xlib, "XkbKeycodeToKeysym");
    XkbStateRec state;
    if (!get_state || !get_symbol || get_state(display, XkbUseCoreKbd, &state) != Success) {
        return;
    }
    for (Button key = KEY_A; key <= KEY_SLASH; key++) {
        const char *place = key_us_character(key) ? strchr(order, key_us_character(key)) : NULL;
        if (place) {
            const KeyCode code = (KeyCode)(FIRST_CODE + place - order);
            accents[key] = accent_of(get_symbol(display, code, state.group, 0));
        }
    }
}

// SDL takes a dead key, such as the French ^, for the US key in its place. So ask the Xlib that SDL
// has loaded.
void keys_read_layout(SDL_Window *window) {
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    const bool on_x11 = SDL_GetWindowWMInfo(window, &info) && info.subsystem == SDL_SYSWM_X11;
    void *xlib = on_x11 ? SDL_LoadObject("libX11.so.6") : NULL;
    if (xlib) {
        read_accents(xlib, info.info.x11.display);
        SDL_UnloadObject(xlib);
    }
}

#else

void keys_read_layout(SDL_Window *window) {
    (void)window;
}

#endif

Phrase keys_name(Button key) {
    if (key == KEY_ESCAPE || key == KEY_ENTER) {
        return text_format("%s", key == KEY_ESCAPE ? "Esc" : "Enter");
    }
    const SDL_Keycode code = SDL_GetKeyFromScancode((SDL_Scancode)key);
    if (key_us_character(key)) {
        return key_name(key, accents[key] ? accents[key] : (uint32_t)code);
    }
    const char *printed = SDL_GetKeyName(code);
    return text_format("%s", *printed ? printed : SDL_GetScancodeName((SDL_Scancode)key));
}
