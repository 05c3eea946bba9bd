// A bound on how two pieces can move against each other, which is what makes conservative
// advancement conservative.
#pragma once

#include "core/narrow/contact.h"
#include "core/narrow/sat.h"

// How the incident piece's points move in the frame of the reference piece.
typedef struct Drift {
    Vec2 velocity;    // of the point that is at the incident piece's centre
    double spin;      // rad/s
    double curvature; // px/s²: no point's height over any of the reference's lines bends faster
    double least;     // px/s: the slowest approach that counts
} Drift;

// A point's height over a line is n·d + n·r - c. The normal n turns with the reference, d joins the
// two centres and changes steadily, and r turns with the incident. Differentiate twice for the
// curvature.
static inline Drift drift_of(const LocalPair *pair, double seconds) {
    const Motion *reference = pair->reference_motion;
    const Mover *incident = pair->incident;
    const Vec2 centre = pair->incident_centre;
    const Vec2 velocity = vec2_unrotate(vec2_sub(incident->motion.velocity, reference->velocity),
                                        pair->reference_heading);
    const double reference_spin = trig_radians(reference->spin);
    const double spin = trig_radians(incident->motion.spin - reference->spin);
    const double arm = incident->shape.compound ? incident->shape.radius : 0;
    const double speed = vec2_length(velocity);
    const double furthest = vec2_length(centre) + speed * seconds;
    const double speeds = vec2_taxicab(reference->velocity) +
                          vec2_taxicab(incident->motion.velocity) +
                          fabs(reference_spin) * furthest + fabs(spin) * arm;
    return (Drift){
        .velocity = vec2_step(velocity, vec2_perp(centre), -reference_spin),
        .spin = spin,
        .curvature = reference_spin * reference_spin * furthest + 2 * fabs(reference_spin) * speed +
                     spin * spin * arm,
        // Generous, so that whatever is reported as closing still is when the response looks.
        .least = 64 * contact_least_speed(speeds),
    };
}

// How fast the incident piece's material at `point` moves away from the axis's line.
static inline double rise_at(const Axis *axis, const Drift *drift, Vec2 point) {
    const Vec2 arm = vec2_sub(point, axis->pair->incident_centre);
    return vec2_dot(axis->normal, drift->velocity) + drift->spin * vec2_cross(arm, axis->normal);
}

// When height + rise·t - curvature·t²/2 reaches zero. The true height never falls below that.
static inline double time_to_fall(double height, double rise, double curvature) {
    const double root = sqrt(rise * rise + 2 * curvature * height);
    if (rise < 0) {
        return 2 * height / (root - rise);
    }
    return curvature > 0 ? (rise + root) / curvature : INFINITY;
}
