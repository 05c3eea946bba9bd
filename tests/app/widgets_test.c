// Every widget of every screen, in every shape of window, must have a label, lie inside the window
// and clear of the others, be large enough for a finger, and be within reach of keys and of a pad.

#include "app/walk.h"

#define ROUNDING 0.01

typedef struct Review {
    Shell *shell;
    Phrase where;
    ARRAY(WidgetId) reached;
    int faults;
} Review;

static void require(Review *review, bool holds, const Node *node, const char *fault) {
    if (!holds) {
        print_error("%s: \"%s\" %s\n", review->where.text, node->widget.label, fault);
        review->faults++;
    }
}

static bool is_control(const Node *node) {
    return node->widget.role <= ROLE_HANDLE;
}

// A handle is wherever its figure puts it, and a press goes to the nearest.
static bool has_a_place_of_its_own(const Node *node) {
    return node->widget.role < ROLE_HANDLE;
}

static Rect in_sight(const Node *node) {
    return rect_intersection(node->widget.rect, node->clip);
}

static void review_place(Review *review, const Node *node) {
    const Ui *ui = &review->shell->ui;
    const Rect rect = node->widget.rect;
    Rect room = rect_grow(rect_intersection(ui_page(ui), node->clip), 0.5);
    if (node->parent) {
        require(review, rect_size(rect).y <= rect_size(room).y, node, "is taller than its list");
        room = (Rect){{room.min.x, -INFINITY}, {room.max.x, INFINITY}};
    }
    require(review, rect_encloses(room, rect), node, "is not inside the window");
    for (const Node *other = ui->list.nodes.items; other < node; other++) {
        const Vec2 shared = rect_size(node->parent == other->parent
                                          ? rect_intersection(rect, other->widget.rect)
                                          : rect_intersection(in_sight(node), in_sight(other)));
        require(review, !has_a_place_of_its_own(other) || real_min(shared.x, shared.y) < 0.5, node,
                text_format("overlaps \"%s\"", other->widget.label).text);
    }
}

static void review_widgets(Review *review) {
    const Ui *ui = &review->shell->ui;
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        const Vec2 size = vec2_scale(rect_size(node->widget.rect), ui_zoom(ui));
        require(review, node->widget.label[0], node, "has no label");
        if (has_a_place_of_its_own(node)) {
            review_place(review, node);
        }
        if (is_control(node) && ui_on_touch(ui)) {
            require(review, real_min(size.x, size.y) >= UI_TOUCH_TARGET - ROUNDING, node,
                    text_format("is too small to tap, at %.0f by %.0f", size.x, size.y).text);
        }
    }
}

static bool has_reached(const Review *review, WidgetId id) {
    ARRAY_EACH (const WidgetId, reached, &review->reached) {
        if (*reached == id) {
            return true;
        }
    }
    return false;
}

// Goes to the widgets directly, so that the list stays as it was drawn. A list may scroll for a
// while before the focus moves.
static void try_button(Review *review, WidgetId from, Button button) {
    Ui *ui = &review->shell->ui;
    ui->focus = from;
    for (int i = 0; i < 200 && ui->focus == from; i++) {
        const bool used = ui_input(ui, &(Input){.kind = INPUT_PRESS, .button = button});
        ui_input(ui, &(Input){.kind = INPUT_RELEASE, .button = button});
        i = used && (button == PAD_UP || button == PAD_DOWN) ? i : 200;
    }
    if (!has_reached(review, ui->focus)) {
        array_push(&review->reached, ui->focus);
    }
}

// With Tab, or with the pad's arrows, leaving alone those that would change a value.
static void spread(Review *review, WidgetId from, bool pad) {
    const Node *node = ui_find(&review->shell->ui, from);
    const Role role = node ? node->widget.role : ROLE_CANVAS;
    if (role == ROLE_CANVAS) {
        try_button(review, from, pad ? PAD_BACK : KEY_F6);
    } else if (!pad || role == ROLE_HANDLE || role == ROLE_FIELD) {
        try_button(review, from, pad ? PAD_RIGHT_SHOULDER : KEY_TAB);
    } else {
        for (Button way = PAD_UP; way <= (role == ROLE_SLIDER ? PAD_DOWN : PAD_RIGHT); way++) {
            try_button(review, from, way);
        }
        if (role == ROLE_SLIDER) {
            try_button(review, from, PAD_A);
        }
    }
}

static bool needs_focus(const Node *node, bool pad) {
    return is_control(node) && !node->widget.disabled &&
           !(pad ? node->widget.pad : node->widget.key);
}

static void review_reach(Review *review, bool pad) {
    Ui *ui = &review->shell->ui;
    const WidgetId start = ui->focus;
    size_t next = 0;
    review->reached.count = 0;
    array_push(&review->reached, start);
    ARRAY_EACH (const Node, node, &ui->list.nodes) {
        while (needs_focus(node, pad) && !has_reached(review, node->id) &&
               next < review->reached.count) {
            spread(review, review->reached.items[next++], pad);
        }
        require(review, !needs_focus(node, pad) || has_reached(review, node->id), node,
                pad ? "cannot be reached by a pad" : "cannot be reached by keys");
    }
    ui->focus = start;
}

static void review_screen(void *context, Shell *shell, const char *name) {
    static const Device devices[] = {DEVICE_TOUCH, DEVICE_KEYS, DEVICE_PAD};
    static const char *const device_names[] = {"touch", "keys", "pad"};
    static const int text_sizes[] = {100, 130};
    Review *review = context;
    review->shell = shell;
    for (size_t i = 0; i < COUNT_OF(windows) * COUNT_OF(text_sizes) * COUNT_OF(devices); i++) {
        const size_t device = i % COUNT_OF(devices);
        const int text_size = text_sizes[i / COUNT_OF(devices) % COUNT_OF(text_sizes)];
        shell->ui.window = windows[i / COUNT_OF(devices) / COUNT_OF(text_sizes)];
        shell->ui.device = devices[device];
        shell->app.profile.settings.values[SETTING_TEXT_SIZE] = text_size;
        review->where = text_format("%s-%.0fx%.0f-%d-%s", name, shell->ui.window.x,
                                    shell->ui.window.y, text_size, device_names[device]);
        shell_draw(shell);
        review_widgets(review);
        if (devices[device] != DEVICE_TOUCH) {
            review_reach(review, devices[device] == DEVICE_PAD);
        }
    }
}

TEST(every_widget_is_labelled_placed_and_within_reach) {
    Review review = {0};
    walk_screens((Walk){.visit = review_screen, .context = &review});
    array_free(&review.reached);
    assert_int_equal(review.faults, 0);
}

RUN_TESTS(CASE(every_widget_is_labelled_placed_and_within_reach))
