// The screen of a lesson.

#include "app/learn/learn.h"
#include "app/learn/page_layout.h"
#include "app/shell/screen.h"

static void *lesson_open(App *app, const Route *route, Error *error) {
    const Lesson *lesson = lessons[route->index];
    double page = route->page ? route->page : 1;
    const Text *asked = route->address ? record_find(&route->address->record, "page") : NULL;
    if (asked && !lesson_parse_page(lesson, *asked, &page, error)) {
        error_prefix(error, "page: ");
        return NULL;
    }
    return reading_create(app, route->index, (int)page - 1);
}

static void lesson_close(Layer *layer, App *app) {
    (void)app;
    reading_destroy(layer->state);
}

static void lesson_update(Layer *layer, App *app, double seconds) {
    Reading *reading = layer->state;
    LivePage *live = reading->live;
    if (live->figure.seconds > 0) {
        live_page_run(live, NULL); // the last frame was not drawn
    }
    live->figure.seconds = seconds;
    reading_judge(reading, app);
}

static void lesson_draw(Layer *layer, App *app) {
    page_layout_draw(layer->state, app->ui, &app->profile.solved);
}

static void lesson_back(Layer *layer, App *app) {
    reading_go_to_list((Call){.app = app, .state = layer->state});
}

const Screen lesson_screen = {.open = lesson_open,
                              .close = lesson_close,
                              .draw = lesson_draw,
                              .update = lesson_update,
                              .back = lesson_back,
                              .root = true};
