#include "app/play/leap.h"

#include "base/number.h"

enum { SHOT_DOT = 6, PLATE_PAD = 6 };

#define FADE_SECONDS 0.3

static const struct {
    const char *words;
    Color color;
} outcomes[] = {[CAROM_DISCRETE] = {"Missed: through in one tick", COLOR_VERMILION},
                [CAROM_REWIND] = {"Backed up to the impact", COLOR_PURPLE},
                [CAROM_EXACT] = {"Hit in mid tick", COLOR_GREEN}};

// The shot is a disc where it really was, and a ring where it would have gone.
static void draw_tick(const Field *field, const Leap *leap, double opacity) {
    DrawList *list = field->list;
    const Color color = color_fade(outcomes[leap->resolver].color, opacity);
    const Color white = color_fade(COLOR_WHITE, opacity);
    const Vec2 from = camera_point(&field->camera, leap->from);
    const Vec2 to = camera_point(&field->camera, leap->to);
    const Vec2 point = camera_point(&field->camera, leap->point);
    const double dot = SHOT_DOT * real_clamp(field->camera.scale, 0.7, 1);
    const Vec2 end = leap->resolver == CAROM_DISCRETE ? to : point;
    field_shape(field, &leap->target, (Pen){color, 3, 8},
                color_fade(color_mix(COLOR_SPACE, outcomes[leap->resolver].color, 0.25), opacity));
    draw_line(list, from, end, (Pen){white, 2.5, 0});
    draw_disc(list, from, dot, white);
    draw_disc(list, end, dot, white);
    if (leap->resolver != CAROM_DISCRETE) {
        draw_line(list, point, to, (Pen){color_fade(white, 0.5), 1.2, 0});
        draw_ring(list, to, dot, (Pen){white, 2, 0});
    }
    if (leap->resolver == CAROM_REWIND) {
        const Vec2 back = vec2_scale(vec2_unit(vec2_sub(point, to)), dot);
        draw_arrow(list, vec2_add(to, back), vec2_sub(point, back), (Pen){color, 3, 0});
    }
}

static Vec2 on_page(const Field *field, const Stage *stage, Vec2 point) {
    return stage_point(stage, camera_point(&field->camera, point));
}

static TextStyle words_style(const Ui *ui, Color color) {
    return style_title(round(15 + 9 * ui_ease(ui)), color, ALIGN_CENTRE);
}

static Vec2 plate_size(TextStyle style, const char *words, Rect room) {
    return (Vec2){real_min(label_width(style, words) + 2 * PLATE_PAD, rect_size(room).x),
                  style.size + 2 * PLATE_PAD};
}

// With its top middle as near to `at` as the room allows.
static void draw_plate(Ui *ui, Vec2 at, TextStyle style, const char *words, Rect room) {
    const Vec2 size = plate_size(style, words, room);
    if (size.y <= rect_size(room).y) {
        const Vec2 corner =
            rect_clamp((Rect){room.min, vec2_sub(room.max, size)}, (Vec2){at.x - size.x / 2, at.y});
        const Rect plate = {corner, vec2_add(corner, size)};
        draw_clip(&ui->picture, room);
        draw_rect(&ui->picture, plate, color_fade(COLOR_PANEL, color_opacity(style.color)));
        draw_label(&ui->picture, plate, style, words);
    }
}

// Above the picture, or below it where there is no room.
static void draw_outcome(Ui *ui, const Field *field, const Stage *stage, const Leap *leap,
                         TextStyle style, Rect room) {
    const char *words = outcomes[leap->resolver].words;
    const Vec2 centre = on_page(field, stage, leap->target.motion.position);
    Rect picture = rect_around(centre, leap->target.shape.radius * field->camera.scale);
    picture = rect_include(picture, on_page(field, stage, leap->from));
    picture = rect_grow(rect_include(picture, on_page(field, stage, leap->to)), 2 * PLATE_PAD);
    const double above = picture.min.y - plate_size(style, words, room).y;
    draw_plate(ui, (Vec2){centre.x, above >= room.min.y ? above : picture.max.y}, style, words,
               room);
}

// At the foot of the room, which it cuts off.
static void draw_count(const Session *session, Ui *ui, Rect *room) {
    const uint64_t misses = session->sim.misses;
    const TextStyle style = words_style(ui, misses ? COLOR_VERMILION : COLOR_GREEN);
    const Phrase words = text_format("The %s resolver has missed %s hit%s",
                                     session_resolver_names[session->options.resolver],
                                     number_grouped(misses).text, misses == 1 ? "" : "s");
    const Rect foot = rect_cut_bottom(room, style.size + 3 * PLATE_PAD);
    draw_plate(ui, (Vec2){rect_centre(foot).x, foot.min.y}, style, words.text, foot);
}

void leap_draw(const Workspace *workspace, Ui *ui, const Stage *stage, Rect room) {
    const Session *session = &workspace->session;
    const Leap *leap = leaps_shown(&instruments_of(session)->leaps, &session->sim);
    draw_count(session, ui, &room);
    if (!leap) {
        return;
    }
    const double left = leap->time + LEAP_MOST_SECONDS - session_time(session);
    const double opacity = real_min(left / FADE_SECONDS, 1);
    const Field field = field_frame(&ui->picture, session, stage->window, workspace->framing);
    const size_t first = ui->picture.marks.count;
    draw_clip(&ui->picture, stage->window);
    draw_tick(&field, leap, opacity);
    stage_place(stage, &ui->picture, first);
    if (ui->notice.seconds <= 0 || ui->notice.spoken_only) { // a phone has no room for both
        draw_outcome(ui, &field, stage, leap,
                     words_style(ui, color_fade(outcomes[leap->resolver].color, opacity)), room);
    }
}
