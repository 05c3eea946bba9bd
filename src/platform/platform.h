// The window, the keyboard, gamepads and the speakers. Each subfolder implements it.
#pragma once

#include "platform/input.h"
#include "platform/job.h"
#include "render/draw.h"
#include "sound/synth.h"

typedef struct Platform Platform;

// With `attended`, a person is expected: having no display is an error, and sound is opened.
// Returns NULL on failure.
Platform *platform_open(int width, int height, bool attended, Error *error);
void platform_close(Platform *platform);

// Takes the next input, if there is one.
bool platform_poll(Platform *platform, Input *input);

// In CSS pixels, or the desktop's like: a dense display has several pixels to each.
Vec2 platform_window_size(const Platform *platform);

// False while the window is minimised or hidden.
bool platform_is_visible(const Platform *platform);

bool platform_present(Platform *platform, const DrawList *list, Error *error);

// Presents while another thread does a job that touches neither the platform nor the list.
bool platform_present_during(Platform *platform, const DrawList *list, Job job, Error *error);

// Waits until the display wants another frame, or for a good while if nothing can be seen.
void platform_pace(Platform *platform);

// Waits for input, but only so long that a timer which changes the picture is hardly late.
void platform_rest(Platform *platform);

// Saves a picture at the window's size: as PNG or SVG if the path ends so, and otherwise as BMP. A
// browser has only the first two.
bool platform_save_picture(Platform *platform, const DrawList *list, const char *path,
                           Error *error);
// The same whatever the window, with this many pixels to a unit of the picture's page.
bool platform_save_scaled(Platform *platform, const DrawList *list, double scale, const char *path,
                          Error *error);

void platform_set_full_screen(Platform *platform, bool on);

// Whether keys also arrive as text. Off, input methods keep out of the way of the game's keys.
void platform_set_typing(bool on);
// Puts text on the clipboard. While typing, a paste arrives as INPUT_TEXT.
void platform_copy(const char *text);
// The clipboard's text. Free it. A browser gives NULL, and hands the text to web_paste later.
char *platform_paste(void);

// The music goes on in this mood until the next call. `strength` is from 0 to 1.
void platform_play(Platform *platform, const ToneList *tones, Mix mix);
void platform_rumble(Platform *platform, int pad, double strength);

int platform_cores(void);

Phrase platform_button_name(Button button);

// The folder for this user's files, ending in a separator; NULL if there is none. Free it.
char *platform_user_folder(void);
