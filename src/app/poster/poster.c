#include "app/poster/poster.h"

#include "render/inset.h"
#include "view/kit/palette.h"

// A storm's thousands of bodies take a few seconds to run again, and its picture builds up in view.
enum { BODIES_A_FRAME = 40000 };

enum { MARGIN = 8, BUTTON_WIDTH = 170, BUTTON_HEIGHT = 48, BESIDE_WIDTH = 210, LOW_PAGE = 460 };

static void develop(Poster *poster, size_t bodies) {
    if (!poster->exposure.done) {
        exposure_develop(&poster->exposure, bodies);
        poster_draw(&poster->picture, &poster->exposure, &poster->words);
    }
}

void poster_screen_update(Layer *layer, App *app, double seconds) {
    (void)app, (void)seconds;
    develop(layer->state, BODIES_A_FRAME);
}

static void save(Call call) {
    Poster *poster = call.state;
    develop(poster, SIZE_MAX);
    poster_draw(&call.app->poster, &poster->exposure, &poster->words);
    call.app->screenshot = SCREENSHOT_POSTER;
}

static void draw_buttons(Poster *poster, Ui *ui, Rect rect) {
    const Widget buttons[] = {
        {.label = "Save", .act = save, .state = poster, .preferred = true},
        {.label = "Back", .act = choose_back},
    };
    for (int i = 0; i < 2; i++) {
        Widget button = buttons[i];
        button.rect = rect_cell(rect, 2, 1, i);
        ui_button(ui, button, style_title(20 * ui_text_scale(ui), COLOR_TEXT, ALIGN_CENTRE));
    }
}

// A small screen cannot show the picture's words, nor can a screen reader find them there.
static Bytes words_of(const PosterWords *words) {
    Bytes text = {0};
    const char *const parts[] = {words->title.text,   ". ",
                                 words->working.text, ". Score: ",
                                 words->score.text,   words->rival.text[0] ? " to " : "",
                                 words->rival.text,   ". ",
                                 words->origin.text};
    for (size_t i = 0; i < COUNT_OF(parts); i++) {
        array_append(&text, parts[i], strlen(parts[i]));
    }
    array_push(&text, '\0');
    return text;
}

void poster_screen_draw(Layer *layer, App *app) {
    Poster *poster = layer->state;
    Ui *ui = app->ui;
    DrawList *list = &ui->picture;
    if (!poster->picture.marks.count) {
        develop(poster, BODIES_A_FRAME);
    }
    draw_rect(list, ui_page(ui), COLOR_PANEL);
    Rect rest = ui_below_notice(ui, rect_grow(ui_page(ui), -MARGIN));
    const Vec2 room = rect_size(rest);
    const bool beside = room.y < LOW_PAGE && room.x > 1.5 * room.y;
    const double width = beside ? BESIDE_WIDTH : room.x;
    const TextStyle style = style_title(14 * ui_text_scale(ui), COLOR_QUIET, ALIGN_CENTRE);
    Bytes words = words_of(&poster->words);
    const double words_height = draw_paragraph(NULL, rect_at(0, 0, width, 0), style, words.items);
    const double height = words_height + 2 * MARGIN + BUTTON_HEIGHT;
    if (!beside) { // the picture and what is under it stay together, in the middle
        const double spare = room.y - height - room.x * POSTER_HEIGHT / POSTER_WIDTH;
        rect_cut_top(&rest, real_max(spare, 0) / 2);
        rect_cut_bottom(&rest, real_max(spare, 0) / 2);
    }
    Rect side = beside ? rect_cut_right(&rest, width) : rect_cut_bottom(&rest, height);
    rect_cut_right(&rest, beside ? MARGIN : 0);
    draw_frame(list, draw_inset(list, &poster->picture, rest), (Pen){COLOR_RULE, 1, 0});
    const Rect buttons = rect_cut_bottom(&side, BUTTON_HEIGHT);
    const double slack = real_max(width / 2 - BUTTON_WIDTH, 0);
    rect_cut_top(&side, MARGIN);
    draw_paragraph(list, side, style, words.items);
    draw_buttons(poster, ui,
                 rect_at(buttons.min.x + slack, buttons.min.y, width - 2 * slack, BUTTON_HEIGHT));
    array_free(&words);
}

void poster_screen_close(Layer *layer, App *app) {
    (void)app;
    Poster *poster = layer->state;
    exposure_free(&poster->exposure);
    draw_free(&poster->picture);
    free(poster);
}
