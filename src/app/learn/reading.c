#include "app/learn/reading.h"

#include "app/lab/link.h"
#include "system/scenes.h"

void reading_open_page(Reading *reading, int page) {
    const Lesson *lesson = lessons[reading->index];
    *reading = (Reading){.index = reading->index,
                         .page = page,
                         .code_page = {.title = "The code", .text = lesson->code_text}};
    live_page_open(&reading->live,
                   reading_is_on_code(reading) ? &reading->code_page : &lesson->pages[page]);
}

void reading_free(Reading *reading) {
    live_page_close(&reading->live);
    address_free(&reading->lab);
}

void reading_go_to_list(Call call) {
    const Reading *reading = call.state;
    app_go(call.app, (Route){.to = SCREEN_TITLE});
    app_go(call.app, (Route){.to = SCREEN_LESSONS, .index = reading->index});
}

void reading_turn(Call call) {
    Reading *reading = call.state;
    sounds_click(&call.app->sounds, false);
    if (call.argument >= 0 && call.argument < lesson_pages(lessons[reading->index])) {
        reading_free(reading);
        reading_open_page(reading, call.argument);
    } else if (call.argument > 0 && lessons[reading->index + 1]) {
        app_go(call.app, (Route){.to = SCREEN_LESSON, .index = reading->index + 1});
    } else {
        reading_go_to_list(call);
    }
}

void reading_hint(Call call) {
    Reading *reading = call.state;
    reading->hinted = reading->live.page->hint && !reading->hinted;
    reading->hint_shown = false;
}

void reading_go_to_lab(Call call) {
    Reading *reading = call.state;
    const Lesson *lesson = lessons[reading->index];
    Bytes link = {0};
    address_write_place(&link, text_of("lab"));
    link_write_look(&link, (Look){.overlays = lesson->overlays}, (Look){0});
    if (lesson->broad) {
        address_write_field(&link, "broad", text_of(lesson->broad));
    }
    if (lesson->resolver) {
        address_write_field(&link, "resolve", text_of(lesson->resolver));
    }
    Route route = {.to = SCREEN_LAB, .address = &reading->lab};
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
    const LivePage *live = &reading->live;
    if (reading->solved || !live->met || live->hold.dragging || live->hold.key) {
        return;
    }
    reading->solved = true;
    sounds_click(&app->sounds, true);
    Error error;
    if (!solved_add(&app->profile.solved, lessons[reading->index]->name, app->launch.folder,
                    &error)) {
        app_warn(app, &error);
    }
}
