// What the page's script does for the program. page/exports.d.ts lists the calls the other way.
#pragma once

#include "platform/input.h"
#include "render/mesh.h"

#define IMPORTED(name) __attribute__((import_module("page"), import_name(#name))) page_##name
#define EXPORTED(name) __attribute__((export_name(#name))) name

// The script hands over text by writing it into the inbox. It is good until the next is written.
char *EXPORTED(inbox_reserve)(size_t length);
Text page_inbox(void);

// display.js. Sizes are in CSS pixels, each of which is `density` real ones across.
double IMPORTED(width)(void);
double IMPORTED(height)(void);
double IMPORTED(density)(void);
bool IMPORTED(is_visible)(void);
bool IMPORTED(has_gpu)(void);
void IMPORTED(show_pixels)(const Color *pixels, int width, int height);
void IMPORTED(download_png)(const char *name, const Color *pixels, int width, int height);
void IMPORTED(set_full_screen)(bool on);

// gpu.js
void IMPORTED(gpu_atlas)(const uint8_t *coverage, int size, int dirty_first, int dirty_end);
void IMPORTED(gpu_begin)(int width, int height, const Vertex *vertices, size_t vertex_count,
                         const uint32_t *indices, size_t index_count);
void IMPORTED(gpu_draw)(const Batch *batch);

// glyphs.js. A glyph's coverage goes to the inbox.
typedef struct GlyphBox {
    float left, top, width, height, advance;
} GlyphBox;

void IMPORTED(glyph)(Font font, int size, uint32_t character, GlyphBox *box);
double IMPORTED(kerning)(Font font, int size, uint32_t before, uint32_t after);

// keys.js. A key's name goes to the inbox, and its character is 0 if that is not known.
void IMPORTED(key_name)(Button key);
uint32_t IMPORTED(key_character)(Button key);

// wasi.js. The time is in seconds since 1970.
int IMPORTED(seconds_ahead_of_utc)(double when);

// pads.js
void IMPORTED(rumble)(int pad, double strength);

// speaker.js. It wants enough frames to last until it is next asked.
size_t IMPORTED(frames_wanted)(int rate);
void IMPORTED(play)(const float *samples, size_t frames);

// files.js. What is read goes to the inbox.
typedef enum Stored { STORED, STORED_NOTHING, STORAGE_FULL, STORAGE_BLOCKED } Stored;

Stored IMPORTED(storage_read)(const char *key);
Stored IMPORTED(storage_write)(const char *key, const char *bytes, size_t length);
Stored IMPORTED(storage_remove)(const char *key);
Stored IMPORTED(storage_rename)(const char *key, const char *new_key);
void IMPORTED(storage_list)(const char *prefix); // the rest of each key, and a NUL
void IMPORTED(download)(const char *name, const char *bytes, size_t length);
void IMPORTED(pick_file)(bool backup);

// address.js. A new entry in the history is one that Back returns from.
void IMPORTED(set_address)(const char *link, size_t length, bool new_entry);
void IMPORTED(undo_travel)(void); // returns to the entry whose address was set last
void IMPORTED(copy_link)(const char *link, size_t length);
void IMPORTED(copy_text)(const char *text);
void IMPORTED(paste)(void); // calls web_paste once it has the text
