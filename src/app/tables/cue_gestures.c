// The cue under the mouse and fingers.

#include "app/tables/cue.h"
#include "base/trig.h"

// On the page.
enum {
    TREMBLE = 8,       // a mouse that moves less than this may not have been meant to
    FULL_PULL = 140,   // for full power, where there is room
    EDGE = 6,          // a finger cannot get nearer than this to the edge of the screen
    SHORTEST_ARM = 60, // a finger nearer to the ball turns the aim no faster
};

#define SETTLED 0.3 // seconds for which a mouse has stood still

static double angle_of(const CuePlaces *places, Vec2 way) {
    return trig_degrees(atan2(way.y, way.x)) - places->turn;
}

static void aim_at(Cue *cue, const CuePlaces *places, Vec2 point) {
    cue->exact.angle = angle_of(places, vec2_sub(point, places->ball));
}

// The degrees that a pointer has gone round the ball.
static double sweep_of(const CuePlaces *places, Vec2 last, Vec2 point) {
    const Vec2 from = vec2_sub(last, places->ball);
    const Vec2 to = vec2_sub(point, places->ball);
    return trig_degrees(atan2(vec2_cross(from, to), vec2_dot(from, to))) *
           real_min(vec2_length(to) / SHORTEST_ARM, 1);
}

// Once keys, Shift or an undo have set the aim, a trembling mouse must not spoil it.
static void point_at(Cue *cue, const CuePlaces *places, Vec2 point) {
    const double off = angle_of(places, vec2_sub(cue->mouse, places->ball)) - cue->exact.angle;
    const bool leads = fabs(remainder(off, 360)) < CUE_FINE_ANGLE / 2;
    if (vec2_distance(point, places->ball) < CUE_BALL_REACH) {
        return;
    }
    if (cue->fine) {
        cue->exact.angle += CUE_FINE_ANGLE * sweep_of(places, cue->mouse, point);
    } else if (leads || vec2_distance(point, cue->mouse) > TREMBLE) {
        aim_at(cue, places, point);
    } else {
        return;
    }
    cue->mouse = point;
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

// How far it is from a point to the edge of the page, along a unit vector.
static double room_along(Rect page, Vec2 from, Vec2 way) {
    const Vec2 gap = {way.x > 0 ? page.max.x - from.x : from.x - page.min.x,
                      way.y > 0 ? page.max.y - from.y : from.y - page.min.y};
    return real_min(gap.x / real_max(fabs(way.x), 1e-9), gap.y / real_max(fabs(way.y), 1e-9));
}

// The first `slack` of a pull gives no power. Near an edge it all shrinks to fit the room.
static double power_of(double pulled, double slack, double room) {
    const double full = real_clamp(room - EDGE, 1, slack + FULL_PULL);
    slack = real_min(slack, full / 2);
    return real_clamp((pulled - slack) / (full - slack), 0, 1);
}

static void drag(Cue *cue, const CuePlaces *places, const Gesture *gesture) {
    if (cue->grip == GRIP_TURN) {
        cue->exact.angle += sweep_of(places, gesture->last, gesture->point);
        return;
    }
    const bool slings = cue->grip == GRIP_SLING;
    const Vec2 from = slings ? places->ball : gesture->start;
    if (slings) {
        cue->exact.angle = angle_of(places, vec2_sub(from, gesture->point));
    }
    const Vec2 back = trig_heading(cue->exact.angle + places->turn + 180);
    cue->exact.power =
        power_of(vec2_dot(vec2_sub(gesture->point, from), back), slings ? CUE_BALL_REACH : TREMBLE,
                 room_along(places->page, from, back));
    cue->mouse = gesture->point;
}

static void take_hold(Cue *cue, const CuePlaces *places, const Gesture *gesture) {
    if (vec2_distance(gesture->point, places->ball) < CUE_BALL_REACH) {
        cue->grip = GRIP_SLING;
    } else if (gesture->touch) {
        cue->grip = GRIP_TURN;
    } else {
        cue->grip = GRIP_PULL;
        hover(cue, places, gesture->point);
    }
    cue->before = cue->exact;
    cue->mouse = gesture->point;
    cue->swept = 0;
}

static bool release(Cue *cue, const CuePlaces *places, const Gesture *gesture) {
    const bool dragged = gesture->kind == GESTURE_DROP;
    const bool strikes = cue->grip == GRIP_PULL || (cue->grip == GRIP_SLING && dragged);
    if (strikes && cue_stroke(cue).power == 0) {
        cue_cancel(cue);
        return false;
    }
    if (cue->grip == GRIP_TURN && !dragged) {
        aim_at(cue, places, gesture->point);
    }
    cue->grip = GRIP_NONE;
    return strikes;
}

void cue_cancel(Cue *cue) {
    if (cue->grip == GRIP_TURN) { // another finger may have set the power meanwhile
        cue->exact.angle = cue->before.angle;
    } else if (cue->grip) {
        cue->exact = cue->before;
    }
    cue->grip = GRIP_NONE;
}

bool cue_gesture(Cue *cue, const CuePlaces *places, const Gesture *gesture) {
    const GestureKind kind = gesture->kind;
    if (kind == GESTURE_CANCEL || (kind == GESTURE_PRESS && cue->grip)) {
        cue_cancel(cue);
    } else if (cue->grip && kind == GESTURE_DRAG) {
        drag(cue, places, gesture);
    } else if (cue->grip) {
        return (kind == GESTURE_TAP || kind == GESTURE_DROP) && release(cue, places, gesture);
    } else if (kind == GESTURE_PRESS) {
        take_hold(cue, places, gesture);
    } else if (kind == GESTURE_HOVER) {
        hover(cue, places, gesture->point);
    } else if (kind == GESTURE_ZOOM) {
        const double notches = gesture->doublings / GESTURE_WHEEL_DOUBLINGS;
        const double step = cue->fine ? CUE_FINE_POWER : CUE_COARSE_POWER;
        cue->exact.power = real_clamp(cue->exact.power + notches * step, CUE_LEAST_POWER, 1);
    }
    return false;
}
