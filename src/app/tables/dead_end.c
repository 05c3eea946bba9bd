#include "app/tables/dead_end.h"

#include "app/tables/actions.h"
#include "game/state/physics.h"

enum {
    CARD_WIDTH = 420,
    LEAST_ROOM = 400,
    PAD = 8,
    BUTTON_HEIGHT = 32,
    MARK_GAP = 7,
    POINTER = 16
};

static const char headline[] = "No way to clear it from here.";

Phrase dead_end_words(const Attempt *attempt) {
    return text_format("%s %s", headline, attempt->dead_end.why.text);
}

bool dead_end_fits_card(Rect room) {
    return rect_size(room).y >= LEAST_ROOM;
}

void dead_end_update(Attempt *attempt, Ui *ui) {
    const Game *game = attempt_game(attempt);
    if (!attempt_is_ready(attempt) || game->setup.players > 1) {
        attempt->judged = attempt->dead_end.piece = 0;
        return;
    }
    const uint64_t position = table_hash(game);
    if (position != attempt->judged) {
        attempt->judged = position;
        attempt->dead_end =
            table_dead_end(game, table_state(game)->strokes ? attempt->before[0].game : NULL);
        if (attempt->dead_end.piece) {
            ui_announce(ui, dead_end_words(attempt).text);
        }
    }
}

carom_Id dead_end_piece(const Attempt *attempt) {
    const bool holds = attempt->dead_end.piece && attempt_is_ready(attempt) &&
                       attempt->judged == table_hash(attempt_game(attempt));
    return holds ? attempt->dead_end.piece : 0;
}

void dead_end_mark(const Attempt *attempt, const Field *field) {
    if (!dead_end_piece(attempt)) {
        return;
    }
    const carom_Body body = physics_get(attempt_game(attempt)->world, attempt->dead_end.piece);
    const Vec2 centre = camera_point(&field->camera, body.motion.position);
    const double radius = body.shape.radius * field->camera.scale + MARK_GAP;
    const Pen pen = {COLOR_FIRE, 2.5, 10};
    draw_ring(field->list, centre, radius, pen);
    for (int angle = 45; angle < 360; angle += 90) {
        draw_line(field->list, vec2_step(centre, trig_heading(angle), radius),
                  vec2_step(centre, trig_heading(angle), radius + POINTER), pen);
    }
}

static void draw_buttons(Attempt *attempt, Ui *ui, Rect row) {
    static const TableAction actions[] = {ACTION_UNDO, ACTION_RETRY};
    ui_group(ui, "No way to clear it");
    for (int i = 0; i < (int)COUNT_OF(actions); i++) {
        Widget button = actions_button(attempt, actions[i]);
        button.label = actions[i] == ACTION_UNDO ? "Undo the stroke" : "Retry the table";
        button.key = button.pad = BUTTON_NONE; // the bar shows them
        button.rect = rect_cell(row, COUNT_OF(actions), 1, i);
        ui_button(ui, button, style_title(14, COLOR_TEXT, ALIGN_CENTRE));
    }
}

void dead_end_draw(Attempt *attempt, Ui *ui, Rect room, Vec2 piece) {
    DrawList *list = &ui->picture;
    const TextStyle head_style = style_title(16, COLOR_FIRE, ALIGN_CENTRE);
    const TextStyle why_style = style_title(14, COLOR_TEXT, ALIGN_CENTRE);
    const char *why = attempt->dead_end.why.text;
    const double buttons =
        table_state(attempt_game(attempt))->strokes ? PAD / 2.0 + ui_target(ui, BUTTON_HEIGHT) : 0;
    room = ui_below_notice(ui, room);
    const double spare = real_max(rect_size(room).x - CARD_WIDTH, 0) / 2;
    rect_cut_left(&room, spare);
    rect_cut_right(&room, spare);
    const double height = draw_paragraph(NULL, rect_grow(room, -PAD), head_style, headline) +
                          draw_paragraph(NULL, rect_grow(room, -PAD), why_style, why) + buttons +
                          2 * PAD;
    const Rect card = piece.y < rect_centre(room).y ? rect_cut_bottom(&room, height)
                                                    : rect_cut_top(&room, height);
    draw_clip(list, ui_page(ui));
    draw_rect(list, card, COLOR_PANEL | COLOR_OPAQUE);
    draw_frame(list, card, (Pen){COLOR_FIRE, 1.2, 0});
    Rect rest = rect_grow(card, -PAD);
    rest.min.y += draw_paragraph(list, rest, head_style, headline);
    rest.min.y += draw_paragraph(list, rest, why_style, why) + PAD / 2.0;
    if (buttons > 0) {
        draw_buttons(attempt, ui, rest);
    }
}
