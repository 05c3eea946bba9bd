// Separating axes: from one shadow to the whole theorem.

#include "lessons/edges.h"
#include "lessons/figure/lesson.h"

static const Vec2 triangle[] = {{-60, 57}, {-8, -92}, {68, 40}};
static const Vec2 kite[] = {{-78, -24}, {-30, -70}, {60, -65}, {54, 78}};
static const Vec2 claw[] = {{-100, -95}, {90, -95}, {90, -62}, {-62, -56},
                            {-62, 56},   {90, 62},  {90, 95},  {-100, 95}};
static const Vec2 chip[] = {{-44, 0}, {36, -32}, {36, 32}};

_Static_assert(COUNT_OF(triangle) + COUNT_OF(kite) == EDGES, "each edge has an axis");

typedef struct Stage {
    Solid solids[2];
    double degrees; // of the light
    int step;
    bool cut;
} Stage;

// They keep near enough to the middle to stay clear of the rail. True if any has moved.
static bool control_solids(Figure *figure, Stage *stage, int count) {
    const Vec2 room = {90, 55};
    const Rect within = {vec2_sub(SHADOWS_MIDDLE, room), vec2_add(SHADOWS_MIDDLE, room)};
    bool moved = false;
    for (int i = 0; i < count; i++) {
        moved |= solid_control(figure, &stage->solids[i], within);
    }
    return moved;
}

// ---- A light that the reader turns

static const Stage alone = {{SOLID_ORANGE(SOLID_FREE, kite, 340, 185, 20)}, .degrees = 255};

static double whole(double value) {
    return figure_round(value, 0);
}

// Coordinates count from the middle of the figure, and so do places on the axis.
static void draw_origin(Figure *figure, Vec2 axis) {
    const double arm = 1.2 * figure_line_height(figure);
    const Vec2 ends[] = {vec2_step(SHADOWS_MIDDLE, RIGHT_OF, arm),
                         vec2_step(SHADOWS_MIDDLE, BELOW, arm)};
    figure_line(figure, SHADOWS_MIDDLE, shadow_rail_point(axis, 0), ink_dashed(COLOR_QUIET));
    figure_dot(figure, shadow_rail_point(axis, 0), COLOR_QUIET);
    figure_arrow(figure, SHADOWS_MIDDLE, ends[0], ink_thin(COLOR_TEXT));
    figure_arrow(figure, SHADOWS_MIDDLE, ends[1], ink_thin(COLOR_TEXT));
    figure_dot(figure, SHADOWS_MIDDLE, COLOR_TEXT);
    figure_label(figure, shadow_rail_point(axis, 0), vec2_perp(axis), COLOR_QUIET, "0");
    figure_label(figure, SHADOWS_MIDDLE, LEFT_OF, COLOR_TEXT, "(0, 0)");
    figure_label(figure, ends[0], RIGHT_OF, COLOR_QUIET, "x");
    figure_label(figure, ends[1], BELOW, COLOR_QUIET, "y");
}

// The corner that casts one end of the shadow: -1 for its start, or 1.
static void explain_end(Figure *figure, const Outline *outline, Vec2 axis, int end) {
    const Vec2 way = vec2_scale(axis, end);
    const Vec2 corner = solid_furthest(outline, way);
    const Vec2 from_middle = vec2_sub(corner, SHADOWS_MIDDLE);
    const double place = vec2_dot(from_middle, axis);
    figure_dot(figure, corner, COLOR_TEXT);
    figure_label(figure, corner, way, COLOR_TEXT, "(%.0f, %.0f)", whole(from_middle.x),
                 whole(from_middle.y));
    figure_label(figure, shadow_rail_point(axis, place), vec2_perp(axis), COLOR_ORANGE, "%.0f",
                 whole(place));
    figure_formula(figure, "%4.0f × {q:%6.3f} + %4.0f × {q:%6.3f} ≈ {o:%4.0f}",
                   whole(from_middle.x), figure_round(axis.x, 3), whole(from_middle.y),
                   figure_round(axis.y, 3), whole(place));
}

static void show_shadow(Figure *figure, void *state) {
    Stage *stage = state;
    control_solids(figure, stage, 1);
    const Vec2 axis = shadow_control_light(figure, &stage->degrees);
    const Solid *solid = &stage->solids[0];
    shadow_draw_rail(figure, axis);
    shadow_draw(figure, solid, axis, 0);
    shadow_draw_caster(figure, solid);
    const Outline outline = solid_outline(&solid->mover);
    figure_formula(figure, "x × {q:axis.x} + y × {q:axis.y} = {o:place}");
    draw_origin(figure, axis);
    explain_end(figure, &outline, axis, -1);
    explain_end(figure, &outline, axis, 1);
}

static void write_shadows(Figure *figure, const Stage *stage, Vec2 axis) {
    const Shadow a = shadow_of(&stage->solids[0].mover, axis);
    const Shadow b = shadow_of(&stage->solids[1].mover, axis);
    figure_formula(figure, "Shadows: {o:%.0f to %.0f} and {s:%.0f to %.0f}", whole(a.from),
                   whole(a.to), whole(b.from), whole(b.to));
}

static const Stage leaning = {
    {SOLID_ORANGE(SOLID_STILL, triangle, 195, 275, 0), SOLID_BLUE(SOLID_MOVES, kite, 320, 200, 0)},
    .degrees = 270};

static void show_gap(Figure *figure, void *state) {
    Stage *stage = state;
    control_solids(figure, stage, 2);
    const Vec2 axis = shadow_control_light(figure, &stage->degrees);
    const double gap = shadow_draw_pair(figure, stage->solids, axis);
    write_shadows(figure, stage, axis);
    figure_formula(figure, "%s",
                   gap > 0 ? "{g:A gap: the shapes must be apart.}"
                           : "No gap here, which proves nothing.");
}

static const Stage dented = {
    {SOLID_ORANGE(SOLID_STILL, claw, 210, 240, 0), SOLID_BLUE(SOLID_MOVES, chip, 255, 240, 0)},
    .degrees = 270};

// Each piece of the claw, and the line that the engine finds between it and the chip.
static void draw_cut(Figure *figure, const Mover *concave, const Mover *other) {
    const carom_Bvh bvh = carom_shape_bvh(concave->shape);
    Phrase gaps = {"gaps:"};
    for (size_t i = 0, number = 1; i < bvh.count; i++) {
        if (bvh.items[i].first_child) {
            continue;
        }
        const Mover piece = solid_of_piece(concave, &bvh.items[i].piece);
        const carom_Separation found = carom_mover_separation(&piece, other);
        const Vec2 middle =
            vec2_step(found.point, found.normal, found.gap / (found.on_second ? -2 : 2));
        solid_draw(figure, &piece, ink_body(found.gap > 0 ? COLOR_ORANGE : COLOR_VERMILION));
        if (found.gap > 0) {
            const Vec2 along = vec2_scale(vec2_perp(found.normal), 150);
            figure_line(figure, vec2_sub(middle, along), vec2_add(middle, along),
                        ink_line(COLOR_GREEN));
        }
        figure_label(figure, piece.motion.position, CENTRED, COLOR_TEXT, "%zu", number);
        gaps = text_format("%s  #%zu {%c:%.1f}", gaps.text, number++, found.gap > 0 ? 'g' : 'v',
                           found.gap);
        carom_shape_release(piece.shape);
    }
    solid_draw(figure, other, ink_body(COLOR_SKY));
    figure_formula(figure, "%s", gaps.text);
}

static void show_dent(Figure *figure, void *state) {
    Stage *stage = state;
    control_solids(figure, stage, 2);
    figure_toggle(figure, "Cut into pieces", &stage->cut);
    const bool touch = solid_touches(&stage->solids[0].mover, &stage->solids[1].mover);
    if (stage->cut) {
        draw_cut(figure, &stage->solids[0].mover, &stage->solids[1].mover);
        figure_formula(figure, "%s",
                       touch ? "{v:A piece has no gap: they touch.}"
                             : "{g:Every piece has a gap: they are apart.}");
        return;
    }
    const Vec2 axis = shadow_control_light(figure, &stage->degrees);
    const double gap = shadow_draw_pair(figure, stage->solids, axis);
    write_shadows(figure, stage, axis);
    figure_formula(figure, "%s",
                   gap > 0 ? "{g:A gap: the shapes must be apart.}"
                   : touch ? "No gap, and they touch."
                           : "No gap, {p:and yet they are apart.}");
}

// ---- The axes that the engine tries

static const Stage close_by = {{SOLID_ORANGE(SOLID_STILL, triangle, 178, 267, 210),
                                SOLID_BLUE(SOLID_FREE, kite, 322, 213, 230)},
                               .step = 1};

static const char *step_verdict(const Edges *edges, int edge) {
    if (edge == edges->first_gap) {
        return "{g:A gap: they are apart. Stop here.}";
    }
    if (edge == EDGES - 1) {
        return "{v:No edge has a gap: they touch.}";
    }
    return edge < 0 ? "No edge has been tried yet." : "Below 0 is an overlap. Try the next.";
}

static void show_edges(Figure *figure, void *state) {
    Stage *stage = state;
    const bool moved = control_solids(figure, stage, 2);
    const Edges edges = edges_trace(stage->solids);
    const int steps = edges_last_tried(&edges) + 1;
    stage->step = moved ? steps : stage->step;
    figure_stepper(figure, &stage->step, steps, 0.8);
    edges_draw(figure, stage->solids, &edges, stage->step - 1);
    edges_write_gaps(figure, &edges, stage->step, stage->step - 1);
    figure_formula(figure, "%s", step_verdict(&edges, stage->step - 1));
}

static const Stage sunk = {.solids = {SOLID_ORANGE(SOLID_STILL, triangle, 200, 265, 0),
                                      SOLID_BLUE(SOLID_MOVES, kite, 291, 202, 95)}};

static void show_way_out(Figure *figure, void *state) {
    Stage *stage = state;
    control_solids(figure, stage, 2);
    const Edges edges = edges_trace(stage->solids);
    edges_draw(figure, stage->solids, &edges, edges.widest);
    edges_write_gaps(figure, &edges, EDGES, edges.widest);
    const Mover *blue = &stage->solids[1].mover;
    const carom_Separation found = carom_mover_separation(&stage->solids[0].mover, blue);
    if (found.gap > 0) {
        figure_formula(figure, "{g:They are apart.} Push them together.");
        return;
    }
    Mover freed = *blue;
    freed.motion.position = vec2_step(blue->motion.position, found.normal, -found.gap);
    solid_draw(figure, &freed, ink_dashed(COLOR_PURPLE));
    const Outline outline = solid_outline(blue);
    for (int i = 0; i < outline.count; i++) {
        figure_arrow(figure, outline.points[i],
                     vec2_step(outline.points[i], found.normal, -found.gap),
                     ink_line(COLOR_PURPLE));
    }
    figure_formula(figure, "{p:Way out: %.*f, square to edge %d.}", shadow_decimals(found.gap),
                   fabs(found.gap), edges.widest + 1);
}

static const Stage far_off = {.solids = {SOLID_ORANGE(SOLID_TURNS, triangle, 175, 260, 240),
                                         SOLID_BLUE(SOLID_FREE, kite, 340, 210, 0)}};

static void show_challenge(Figure *figure, void *state) {
    Stage *stage = state;
    control_solids(figure, stage, 2);
    const Edges edges = edges_trace(stage->solids);
    edges_draw(figure, stage->solids, &edges, edges_last_tried(&edges));
    edges_write_gaps(figure, &edges, edges_last_tried(&edges) + 1, edges_last_tried(&edges));
    if (edges.first_gap == EDGES) {
        figure_formula(figure, "{v:No edge has a gap: they touch.}");
    } else {
        figure_formula(figure, "The test stops at edge %d of %d.", edges.first_gap + 1, EDGES);
    }
    figure_goal(figure, edges.first_gap == EDGES - 1);
}

#define STAGE(start)                                                                               \
    .size = {SHADOWS_WIDTH, SHADOWS_HEIGHT}, PAGE_START(start), .release = solid_release_pair

static const Page pages[] = {
    {.title = "A shape casts a shadow",
     .text = "Shine a {y:light} straight at a line, called the axis. Each corner lands at one "
             "place along it, given by the dot product below, with x and y counted from (0, 0). "
             "The {o:shadow} runs from the least to the "
             "greatest. Drag the light round: a whole shape is always just two numbers.",
     .show = show_shadow,
     STAGE(alone)},
    {.title = "One gap is proof",
     .text = "Shadows can overlap even when their shapes are apart. Drag the {y:light} round until "
             "it gets between them. One {g:gap} proves that they do not touch, and an axis that "
             "shows one is called a separating axis.",
     .show = show_gap,
     STAGE(leaning)},
    {.title = "Only the edges matter",
     .text = "There is no need to try every angle. If light can get between two shapes with no "
             "dents, it can do so while shining along one of their edges: this is the separating "
             "axis theorem, or SAT. Step through the seven edges, up to the first {g:gap}.",
     .show = show_edges,
     STAGE(close_by)},
    {.title = "The shortest way out",
     .text = "If no edge has a gap, the shapes touch, and the numbers tell you more. Each says how "
             "far a shape must slide along that axis to get clear. The one nearest 0 is the "
             "{p:shortest way out}, and gives the direction of the bounce.",
     .show = show_way_out,
     STAGE(sunk)},
    {.title = "Dents break the rule",
     .text = "A shape with no dents is called convex. {o:This one} is not, and no light gets "
             "between it and the {s:chip} from any side. The cure is to cut it into convex pieces, "
             "and find a gap for each.",
     .show = show_dent,
     STAGE(dented)},
    {.title = "The very last edge",
     .text = "The test stops at its first gap, so it is often quick. Make it as slow as it can be: "
             "keep the shapes apart, but so that only edge {s:7} shows it.",
     .hint = "Point a corner of the triangle at the middle of edge 7, and bring the two close.",
     .show = show_challenge,
     STAGE(far_off)},
};

const Lesson axes_lesson = {
    .name = "axes",
    .title = "Separating axes",
    .summary = "Any two convex shapes: look for a gap between their shadows",
    LESSON_PAGES(pages),
    .code_text = "Carom looks only outwards from each edge, so it needs just the near end of one "
                 "shadow. It tries every edge and keeps the widest gap, which tells it how long "
                 "the shapes must stay apart. In the lab, pick two sticks to see their axis.",
    .code = {SOURCE("core/narrow/sat.c", "add_edges"), SOURCE("core/narrow/sat.c", "add_axis"),
             SOURCE("core/narrow/sat.h", "axis_height")},
    .scene = "sticks",
    .lab_text = "Each stick is convex, so two that are apart have a gap between their shadows. "
                "Press {freeze} to freeze time, then {pick-pair} to pick two close sticks and see "
                "their separating axis. {steps} replays their test one step at a time.",
};
