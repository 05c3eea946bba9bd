#include "app/learn/reading.h"

#include "app/lab/link.h"
#include "system/scenes.h"

// Unless it is on one of the buttons that every page has, the focus goes back to the figure.
static void release_controls(const Reading *reading, Ui *ui) {
    const Node *focused = ui_find(ui, ui->focus);
    const Node *home = ui_home(ui);
    if (home && focused && focused->widget.state != reading) {
        ui_set_focus(ui, home->id);
    }
    ui_cancel(ui);
}

static void open_page(Reading *reading, App *app, int page) {
    reading->page = page;
    reading->live = reading_is_on_code(reading)
                        ? &reading->code_live
                        : live_pages_get(&app->lesson_pages, &lessons[reading->index]->pages[page]);
    reading->text = (Scroll){0};
    reading->hint_shown = true;
    reading->formula_height = 0;
}

Reading *reading_create(App *app, size_t lesson, int page) {
    Reading *reading = memory_zeroed(1, sizeof *reading);
    reading->index = lesson;
    reading->code_page = (Page){.title = "The code", .text = lessons[lesson]->code_text};
    live_page_open(&reading->code_live, &reading->code_page);
    open_page(reading, app, page);
    return reading;
}

void reading_destroy(Reading *reading) {
    live_page_close(&reading->code_live);
    address_free(&reading->lab);
    free(reading);
}

void reading_go_to_list(Call call) {
    const Reading *reading = call.state;
    app_go(call.app, (Route){.to = SCREEN_TITLE});
    app_go(call.app, (Route){.to = SCREEN_LESSONS, .index = reading->index});
}

void reading_go_to_page(Reading *reading, App *app, int page) {
    release_controls(reading, app->ui);
    open_page(reading, app, page);
}

void reading_turn(Call call) {
    Reading *reading = call.state;
    const int page = reading->page + call.argument;
    if (page < 0) {
        return;
    }
    if (page < lesson_pages(lessons[reading->index])) {
        reading_go_to_page(reading, call.app, page);
    } else if (lessons[reading->index + 1]) {
        app_go(call.app, (Route){.to = SCREEN_LESSON, .index = reading->index + 1});
    } else {
        reading_go_to_list(call);
    }
}

void reading_reset(Call call) {
    Reading *reading = call.state;
    const Page *page = reading->live->page;
    ui_cancel(call.app->ui);
    live_page_close(reading->live);
    live_page_open(reading->live, page);
}

void reading_hint(Call call) {
    Reading *reading = call.state;
    reading->live->hinted = !reading->live->hinted;
    reading->hint_shown = false;
}

void reading_go_to_lab(Call call) {
    Reading *reading = call.state;
    const Lesson *lesson = lessons[reading->index];
    Bytes link = {0};
    address_write_place(&link, text_of("lab"));
    link_write_view(&link, (ViewOptions){.overlays = lesson->overlays}, (ViewOptions){0});
    if (lesson->broad) {
        address_write_field(&link, "broad", text_of(lesson->broad));
    }
    if (lesson->resolver) {
        address_write_field(&link, "resolve", text_of(lesson->resolver));
    }
    Route route = {.to = SCREEN_LAB, .address = &reading->lab, .lesson = lesson};
    while (scene_builtin(route.index).text[0] &&
           !text_is(text_of(lesson->scene), scene_builtin(route.index).text)) {
        route.index++;
    }
    Error error;
    address_free(&reading->lab);
    if (address_parse(&reading->lab, (Text){link.items, link.count}, &error)) {
        app_go(call.app, route);
    }
    array_free(&link);
}

void reading_judge(Reading *reading, App *app) {
    LivePage *live = reading->live;
    if (live->solved || !live->met || ui_is_dragging(app->ui) || app->ui->held.button) {
        return;
    }
    live->solved = true;
    sounds_click(&app->sounds, true);
    ui_announce(app->ui, "Challenge solved");
    Error error;
    if (!solved_add(&app->profile.solved, lessons[reading->index]->name, app->launch.folder,
                    &error)) {
        app_warn(app, &error);
    }
}
