// A Ui with no program behind it: a test declares the widgets, and the rig records what they hear.
#pragma once

#include "support/check.h"
#include "ui/widgets.h"

#define FRAME (1.0 / 60)

struct App {
    Ui ui;
    void (*declare)(App *app);
    int presses[64]; // by argument
    double value;
    char gestures[128]; // a letter for each
    Gesture gesture;    // the latest
    Input key;          // likewise, of the home canvas
    const char *label;
    Scroll scroll;
    TextField field;
};

static inline Phrase name_key(Button key) {
    return key >= KEY_A && key <= KEY_Z ? text_format("%c", 'A' + key - KEY_A) : text_format("Key");
}

static inline void count_press(Call call) {
    call.app->presses[call.argument]++;
}

static inline void set_value(Call call) {
    call.app->value = call.value;
}

static inline void note_gesture(Call call, const Gesture *gesture) {
    App *app = call.app;
    const size_t length = strlen(app->gestures);
    assert_true(length + 1 < sizeof app->gestures);
    app->gestures[length] = "PmTDCHAZ"[gesture->kind];
    app->gesture = *gesture;
}

static inline bool note_key(Call call, const Input *input) {
    call.app->key = *input;
    return input->button == KEY_SPACE || input->button == KEY_UP;
}

static inline void draw(App *app) {
    ui_begin(&app->ui, COLOR_SPACE);
    app->declare(app);
    ui_end(&app->ui);
}

static inline void pass(App *app, double seconds) {
    for (long frames = lround(seconds / FRAME); frames > 0; frames--) {
        Input repeat;
        if (ui_update(&app->ui, FRAME, &repeat)) {
            ui_input(&app->ui, &repeat);
        }
        draw(app);
    }
}

// Its widgets have been on show for a while.
static inline App *start(void (*declare)(App *app)) {
    App *app = memory_zeroed(1, sizeof *app);
    ui_init(&app->ui, app, name_key);
    app->declare = declare;
    app->label = "Go";
    pass(app, 1);
    return app;
}

static inline void finish(App *app) {
    ui_free(&app->ui);
    free(app);
}

static inline bool give(App *app, Input input) {
    const bool used = ui_input(&app->ui, &input);
    draw(app);
    return used;
}

static inline bool tap(App *app, Button button) {
    const bool used = give(app, (Input){.kind = INPUT_PRESS, .button = button});
    give(app, (Input){.kind = INPUT_RELEASE, .button = button});
    return used;
}

static inline void tap_with_shift(App *app, Button button) {
    give(app, (Input){.kind = INPUT_PRESS, .button = KEY_LEFT_SHIFT});
    tap(app, button);
    give(app, (Input){.kind = INPUT_RELEASE, .button = KEY_LEFT_SHIFT});
}

static inline void tap_with_ctrl(App *app, Button button) {
    give(app, (Input){.kind = INPUT_PRESS, .button = button, .modifier = KEY_LEFT_CTRL});
}

static inline void point(App *app, InputKind kind, double x, double y) {
    give(app, (Input){.kind = kind, .point = {x, y}});
}

static inline void click(App *app, double x, double y) {
    point(app, INPUT_CLICK, x, y);
    point(app, INPUT_UNCLICK, x, y);
}

static inline const Widget *focused(const App *app) {
    const Node *node = ui_find(&app->ui, app->ui.focus);
    assert_non_null(node);
    return &node->widget;
}

static inline void add_button(App *app, const char *label, int argument, Rect rect) {
    ui_add(&app->ui,
           (Widget){.label = label, .rect = rect, .act = count_press, .argument = argument});
}

// Forty buttons, 50 high, in a window 200 high: in one column, or two on a wide page.
static inline void declare_list(App *app) {
    const int columns = app->ui.window.x > 1280 ? 2 : 1;
    const Rect top =
        ui_scroll_begin(&app->ui, &app->scroll, rect_at(0, 0, 200 * columns, 200), "List");
    const Rect all = rect_at(0, top.min.y, 200 * columns, 2000.0 / columns);
    for (int i = 0; i < 40; i++) {
        add_button(app, "Row", i, rect_cell(all, columns, 40 / columns, i));
    }
    ui_scroll_end(&app->ui, all.max.y);
}

// A button and a slider in the corner of a home canvas.
static inline void declare_canvas(App *app) {
    ui_add(&app->ui, (Widget){.role = ROLE_CANVAS,
                              .label = "Canvas",
                              .rect = rect_at(0, 0, 800, 600),
                              .gesture = note_gesture,
                              .keys = note_key,
                              .pinches = true,
                              .holds = true});
    ui_add(&app->ui, (Widget){.label = app->label,
                              .rect = rect_at(0, 0, 100, 50),
                              .act = count_press,
                              .key = KEY_G,
                              .letter = 'S'});
    ui_add(&app->ui, (Widget){.label = "More",
                              .rect = rect_at(100, 0, 100, 50),
                              .act = count_press,
                              .argument = 1,
                              .repeats = true});
    ui_slider(&app->ui,
              (Widget){.label = "Volume",
                       .rect = rect_at(0, 50, 600, 50),
                       .act = set_value,
                       .range = {app->value, 0, 100, 5, false}},
              style_title(16, COLOR_TEXT, ALIGN_LEFT));
}
