// The cue under the mouse and fingers.

#include "app/tables/cue.h"
#include "base/trig.h"

// On the page.
enum {
    SLOP = 8,         // a pointer that strays less has not been dragged
    FULL_PULL = 140,  // for full power
    SHORTEST_ARM = 60 // a finger nearer to the ball turns the aim no faster
};

#define SETTLED 0.3 // seconds for which a mouse has stood still

static double angle_of(const CuePlaces *places, Vec2 way) {
    return trig_degrees(atan2(way.y, way.x)) - places->turn;
}

static void aim_at(Cue *cue, const CuePlaces *places, Vec2 point) {
    cue->exact.angle = angle_of(places, vec2_sub(point, places->ball));
}

static void turn_with(Cue *cue, const CuePlaces *places, Vec2 point, double gain) {
    const Vec2 from = vec2_sub(cue->last, places->ball);
    const Vec2 to = vec2_sub(point, places->ball);
    const double swept = trig_degrees(atan2(vec2_cross(from, to), vec2_dot(from, to)));
    cue->exact.angle += gain * swept * real_min(vec2_length(to) / SHORTEST_ARM, 1);
}

// Once keys, Shift or an undo have set the aim, a trembling mouse must not spoil it.
static void point_at(Cue *cue, const CuePlaces *places, Vec2 point) {
    const double off = angle_of(places, vec2_sub(cue->last, places->ball)) - cue->exact.angle;
    const bool leads = fabs(remainder(off, 360)) < CUE_FINE_ANGLE / 2;
    if (vec2_distance(point, places->ball) < CUE_BALL_REACH) {
        return;
    }
    if (cue->fine) {
        turn_with(cue, places, point, CUE_FINE_ANGLE);
    } else if (leads || vec2_distance(point, cue->last) > SLOP) {
        aim_at(cue, places, point);
    } else {
        return;
    }
    cue->last = point;
}

// A mouse that goes straight off the table was making for a button, and leaves the aim as it was.
static void hover(Cue *cue, const CuePlaces *places, Vec2 point) {
    const double before = cue->exact.angle;
    cue->swept = cue->mouse_still > SETTLED ? 0 : cue->swept;
    cue->mouse_still = 0;
    if (rect_contains(places->table, point)) {
        point_at(cue, places, point);
    } else {
        cue->exact.angle -= cue->swept;
    }
    cue->swept += cue->exact.angle - before;
}

static void drag(Cue *cue, const CuePlaces *places, Vec2 point) {
    const Vec2 back = vec2_sub(cue->start, point);
    const Vec2 sling = vec2_sub(places->ball, point);
    cue->dragged |= vec2_length(back) > SLOP;
    if (cue->grip == GRIP_SLIDE) {
        const double share = (point.x - places->track.min.x) / rect_size(places->track).x;
        cue->exact.power = real_clamp(share, CUE_LEAST_POWER, 1);
    } else if (!cue->dragged) {
        return;
    } else if (cue->grip == GRIP_PULL) {
        const Vec2 ahead = trig_heading(cue->exact.angle + places->turn);
        cue->exact.power = real_clamp((vec2_dot(back, ahead) - SLOP) / FULL_PULL, 0, 1);
    } else if (cue->grip == GRIP_SLING) {
        cue->exact = (Stroke){angle_of(places, sling),
                              real_clamp((vec2_length(sling) - CUE_BALL_REACH) / FULL_PULL, 0, 1)};
    } else {
        turn_with(cue, places, point, 1);
    }
    cue->last = point;
}

static Grip grip_at(const CuePlaces *places, const Input *input) {
    if (rect_contains(places->slider, input->point)) {
        return GRIP_SLIDE;
    }
    if (!rect_contains(places->table, input->point)) {
        return GRIP_NONE;
    }
    if (vec2_distance(input->point, places->ball) < CUE_BALL_REACH) {
        return GRIP_SLING;
    }
    return input->kind == INPUT_TOUCH ? GRIP_TURN : GRIP_PULL;
}

static void take_hold(Cue *cue, const CuePlaces *places, const Input *input) {
    cue->grip = grip_at(places, input);
    if (cue->grip == GRIP_PULL) {
        hover(cue, places, input->point);
    }
    cue->finger = input->finger;
    cue->before = cue->exact;
    cue->start = cue->last = input->point;
    cue->dragged = false;
    cue->swept = 0;
    if (cue->grip) {
        drag(cue, places, input->point);
    }
}

static bool release(Cue *cue, const CuePlaces *places, Vec2 point) {
    const bool strikes = cue->grip == GRIP_PULL || (cue->grip == GRIP_SLING && cue->dragged);
    if (strikes && cue_stroke(cue).power == 0) {
        cue_cancel(cue);
        return false;
    }
    if (cue->grip == GRIP_TURN && !cue->dragged) {
        aim_at(cue, places, point);
    }
    cue->grip = GRIP_NONE;
    return strikes;
}

bool cue_cancel(Cue *cue) {
    const bool gripped = cue->grip;
    cue->exact = gripped ? cue->before : cue->exact;
    cue->grip = GRIP_NONE;
    return gripped;
}

// A release plays the stroke that was last shown, wherever a lifting finger slips to.
bool cue_pointer(Cue *cue, const CuePlaces *places, const Input *input) {
    const InputKind kind = input->kind;
    const bool presses = kind == INPUT_CLICK || kind == INPUT_TOUCH;
    const bool gripping = cue->grip && input->finger == cue->finger;
    if (kind == INPUT_OTHER_CLICK || (presses && cue->grip)) {
        cue_cancel(cue);
    } else if (presses) {
        take_hold(cue, places, input);
    } else if (gripping && (kind == INPUT_POINT || kind == INPUT_TOUCH_MOVE)) {
        drag(cue, places, input->point);
    } else if (gripping && (kind == INPUT_UNCLICK || kind == INPUT_TOUCH_END)) {
        return release(cue, places, input->point);
    } else if (kind == INPUT_POINT && !cue->grip) {
        hover(cue, places, input->point);
    } else if (kind == INPUT_SCROLL && !cue->grip) {
        const double notch = cue->fine ? 0.01 : 0.05;
        cue->exact.power = real_clamp(cue->exact.power + notch * input->amount, CUE_LEAST_POWER, 1);
    }
    return false;
}
