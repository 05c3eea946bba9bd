#include "app/tables/scoreboard.h"

#include "game/match.h"
#include "view/kit/panel.h"

enum { PLATE_GAP = 2, PLATE_PAD = 8, PIP_PITCH = 11, NAME_WIDTH = 60, LINE_HEIGHT = 28 };

static const char *player_name(int player) {
    return player ? "Player 2" : "Player 1";
}

static Phrase points(int64_t score) {
    return text_format("%s", number_grouped((uint64_t)score).text);
}

// Whose turn it is, or at the end who has won.
static int player_in_front(const Game *game) {
    return game_is_over(game) ? match_leader(game) : table_player(game);
}

Phrase scoreboard_headline(const Game *game) {
    const int player = player_in_front(game);
    if (player == MATCH_DRAWN) {
        return text_format("A draw");
    }
    if (game_is_over(game)) {
        return text_format("%s wins", player_name(player));
    }
    return text_format("%s's %s", player_name(player),
                       match_strokes_left(game, player) == 1 ? "last turn" : "turn");
}

Phrase scoreboard_last_stroke(const Attempt *attempt) {
    const Game *game = attempt_game(attempt);
    if (!table_state(game)->strokes) {
        return (Phrase){""};
    }
    const Game *before = attempt->before[table_state(game)->strokes - 1].game;
    const int striker = table_player(before);
    const int64_t taken = game->ships[striker].score - before->ships[striker].score;
    const bool gave = game->ships[!striker].score > before->ships[!striker].score;
    return text_format("%s scored %s%s.", player_name(striker), points(taken).text,
                       gave ? " and sank the cue ball" : "");
}

Phrase scoreboard_spoken(const Attempt *attempt) {
    const Game *game = attempt_game(attempt);
    const Phrase last = scoreboard_last_stroke(attempt);
    const int player = game_is_over(game) ? match_leader(game) == 1 : table_player(game);
    return text_format("%s%s%s, with %s to %s.", last.text, last.text[0] ? " " : "",
                       scoreboard_headline(game).text, points(game->ships[player].score).text,
                       points(game->ships[!player].score).text);
}

// The player in front has a lit plate, so that hue is not the only sign.
static Rect draw_plate(DrawList *list, Rect cell, const Game *game, int player) {
    const Rect plate = rect_grow(cell, -PLATE_GAP);
    const bool lit = player_in_front(game) == player;
    draw_rect(list, plate, color_mix(COLOR_PANEL, player_color(player), lit ? 0.2 : 0.04));
    draw_frame(list, plate, lit ? (Pen){player_color(player), 2, 0} : (Pen){COLOR_RULE, 1, 0});
    rect_cut_left(&cell, PLATE_GAP + PLATE_PAD);
    rect_cut_right(&cell, PLATE_GAP + PLATE_PAD);
    return cell;
}

static void draw_player(DrawList *list, Rect cell, const Game *game, int player) {
    const size_t first = list->blocks.count;
    const Color color = player_color(player);
    const Phrase score = points(game->ships[player].score);
    const int left = match_strokes_left(game, player);
    Rect rest = draw_plate(list, cell, game, player);
    const Vec2 corner = {rest.min.x, rect_centre(rest).y};
    rect_cut_left(&rest, NAME_WIDTH);
    draw_label(list, rect_at(corner.x, corner.y - 14, NAME_WIDTH, LABEL_LINE),
               style_title(14, color, ALIGN_LEFT), player_name(player));
    for (int i = 0; i < MATCH_STROKES_EACH; i++) {
        draw_disc(list, vec2_add(corner, (Vec2){4 + i * PIP_PITCH, 8}), i < left ? 3.5 : 1.5,
                  i < left ? color : COLOR_STAR);
    }
    draw_label(list, rest, style_title(22, COLOR_TEXT, ALIGN_RIGHT), score.text);
    panel_read_as(list, first,
                  text_format("%s: %s points, %d stroke%s left", player_name(player), score.text,
                              left, left == 1 ? "" : "s")
                      .text);
}

void scoreboard_draw(DrawList *list, Rect strip, const Game *game) {
    for (int player = 0; player < MOST_PLAYERS; player++) {
        draw_player(list, rect_cell(strip, MOST_PLAYERS, 1, player), game, player);
    }
}

void scoreboard_draw_banner(DrawList *list, Rect strip, const Game *game) {
    const int player = player_in_front(game);
    draw_rect(list, strip, player == MATCH_DRAWN ? COLOR_QUIET : player_color(player));
    draw_label(list, strip, style_title(18, COLOR_SPACE, ALIGN_CENTRE),
               scoreboard_headline(game).text);
}

void scoreboard_draw_result(DrawList *list, Rect rect, const Game *game) {
    const Rect remark = rect_cut_bottom(&rect, LINE_HEIGHT);
    for (int player = 0; player < MOST_PLAYERS; player++) {
        const Rect room = draw_plate(list, rect_cell(rect, MOST_PLAYERS, 1, player), game, player);
        const Vec2 left = {room.min.x, rect_centre(room).y};
        const double width = rect_size(room).x;
        draw_label(list, rect_at(left.x, left.y - 30, width, 22),
                   style_title(18, player_color(player), ALIGN_CENTRE), player_name(player));
        draw_label(list, rect_at(left.x, left.y - 8, width, 38),
                   style_title(32, COLOR_TEXT, ALIGN_CENTRE),
                   points(game->ships[player].score).text);
    }
    draw_label(
        list, remark, style_title(16, COLOR_QUIET, ALIGN_CENTRE),
        text_format("%s starts the rematch.", player_name(!table_state(game)->first_player)).text);
}
