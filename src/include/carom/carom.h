// Carom: exact collisions for 2D games. This header is the manual.
//
//     carom_World *world = carom_world_create(&(carom_WorldDef){.size = {800, 600}}, NULL);
//     carom_Body ball = {.shape.radius = 10, .motion.position = {50, 50}, .motion.velocity.x = 90};
//     ball.id = carom_body_add(world, &ball, NULL);
//     carom_step(world, 1.0 / 60, NULL);
//     carom_body_get(world, ball.id, &ball, NULL);
//     carom_world_destroy(world);
//
// Bodies move in straight lines and spin steadily between impacts. Each impact is resolved at its
// time of impact (TOI), so nothing tunnels at any speed: this is continuous collision detection
// (CCD). Impacts at one instant are resolved together, so a symmetric scene stays symmetric. The
// same calls give the same bits under every compiler and on every processor.
//
// Units    Pixels, seconds and degrees. y points down, so positive angles turn clockwise.
// Structs  Start each from zero, which means the default. Later versions take new fields out of
//          `reserved`, so leave that zero.
// Errors   A function that can fail returns false, 0 or NULL, and fills in `error` unless that is
//          NULL. Other pointers are required. The world stays usable. The library never prints or
//          exits.
// Threads  There is no global state. Use each world from one thread at a time, for queries too.
//          Shapes may be shared between threads. A large world can step on several: see
//          carom_Threads.
#ifndef CAROM_CAROM_H
#define CAROM_CAROM_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>

#ifndef CAROM_API
#define CAROM_API
#endif

#ifdef __cplusplus
extern "C" {
#endif

// ---- Errors and memory

typedef enum carom_ErrorCode {
    CAROM_ERROR_NONE,
    CAROM_ERROR_INVALID, // an argument, or a scene's text, is not allowed
    CAROM_ERROR_NO_BODY, // the id is stale, or was never given out
    CAROM_ERROR_MEMORY,
    CAROM_ERROR_CROWDED, // more pairs of bodies may touch than one tick can test
    CAROM_ERROR_FILE     // a stream could not be read or written
} carom_ErrorCode;

typedef struct carom_Error {
    carom_ErrorCode code;
    char text[1024]; // names the cause, and what was expected
} carom_Error;

// `resize` acts as realloc does, and frees the block when `size` is 0. Without it, the C library's
// allocator is used.
typedef struct carom_Allocator {
    void *(*resize)(void *context, void *block, size_t size);
    void *context;
} carom_Allocator;

// ---- Shapes

typedef struct carom_Vec2 {
    double x, y;
} carom_Vec2;

// Convex pieces under a bounding volume hierarchy (BVH). It never changes, so bodies share it.
typedef struct carom_Compound carom_Compound;

// A circle needs only its radius, and no release. Any other shape comes from carom_shape_make.
typedef struct carom_Shape {
    double radius;            // of the circle, or of the compound's bounding circle
    carom_Compound *compound; // NULL for a circle
} carom_Shape;

typedef enum carom_ShapeKind {
    CAROM_CIRCLE,
    CAROM_BOX,
    CAROM_POLYGON,
    CAROM_TILES
} carom_ShapeKind;

typedef struct carom_ShapeDef {
    carom_ShapeKind kind;
    double radius;            // of a circle
    carom_Vec2 size;          // of a box
    const carom_Vec2 *points; // of a polygon, which may be concave but must not cross itself
    int point_count;
    int columns, rows; // of a tile map
    const char *tiles; // row by row: 'X' is solid, and '.' or any other capital letter is empty
    double tile_size;
    carom_Allocator allocator;
    uint64_t reserved[4];
} carom_ShapeDef;

// A shape's origin is its centre of mass. `centre`, unless it is NULL, receives where that lay
// among a polygon's points.
CAROM_API bool carom_shape_make(const carom_ShapeDef *def, carom_Shape *shape, carom_Vec2 *centre,
                                carom_Error *error);

// Shapes count their references. Making one gives you the first, and each body takes its own.
CAROM_API carom_Shape carom_shape_retain(carom_Shape shape);
CAROM_API void carom_shape_release(carom_Shape shape);

// A definition that would make this shape. `points` is the outline of any shape but a circle. The
// pointers last as long as the shape does.
CAROM_API carom_ShapeDef carom_shape_def(carom_Shape shape);

// ---- Worlds

typedef struct carom_World carom_World;

typedef enum carom_Edges {
    CAROM_WALLS,
    CAROM_WRAP // opposite edges are joined; a body must be under half the shorter side across
} carom_Edges;

typedef struct carom_WorldDef {
    carom_Vec2 size; // of the arena, which starts at (0, 0)
    carom_Edges edges;
    double restitution_loss; // of the walls; see carom_Body
    carom_Allocator allocator;
    carom_Vec2 gravity; // in px/s²
    uint64_t reserved[6];
} carom_WorldDef;

CAROM_API carom_World *carom_world_create(const carom_WorldDef *def, carom_Error *error);
CAROM_API void carom_world_destroy(carom_World *world);
CAROM_API carom_WorldDef carom_world_def(const carom_World *world);

// It applies from the next tick that begins. Within a tick a falling body follows a straight line,
// and at the end of each its position and velocity are those of the true parabola.
CAROM_API bool carom_world_set_gravity(carom_World *world, carom_Vec2 gravity, carom_Error *error);

// Makes `*copy` a world that goes on exactly as this one would, even from the middle of a tick.
// It is created if it is NULL. Otherwise its memory is reused, and the cost is about a memcpy. It
// gets the impacts of a tick that is under way, but not those of one that is over.
CAROM_API bool carom_world_copy(carom_World **copy, const carom_World *world, carom_Error *error);

// Kinetic energy, spin included.
CAROM_API double carom_world_energy(const carom_World *world);

// Over every body's id and motion, for telling whether two runs agree.
CAROM_API uint64_t carom_world_hash(const carom_World *world);

// ---- Bodies

// 0 is no body. In an impact or a hit, it stands for the arena's walls.
typedef uint32_t carom_Id;

typedef struct carom_Motion {
    carom_Vec2 position; // of the centre of mass
    carom_Vec2 velocity;
    double angle, spin;
} carom_Motion;

typedef enum carom_BodyType {
    CAROM_DYNAMIC,
    CAROM_STATIC, // scenery: it has no velocity, spin or mass, and no impact moves it
    // A paddle, a door or a lift: it keeps the velocity and spin that you give it, and pushes
    // dynamic bodies aside. It passes through walls, scenery and other kinematic bodies. See
    // carom_Crush.
    CAROM_KINEMATIC
} carom_BodyType;

typedef enum carom_Response {
    CAROM_BOUNCE, // with no friction
    // Slides along walls, scenery and kinematic bodies, and bounces off dynamic ones. To push those
    // along instead, give it a restitution_loss of 1.
    CAROM_STOP,
    CAROM_VANISH, // is removed at its first impact, and pushes nothing
    CAROM_SENSOR  // hits only walls, and reports the dynamic bodies that enter and leave it
} carom_Response;

// One bit for each of 32 groups. Two bodies pass through each other if either ignores a group that
// the other is in.
typedef struct carom_Filter {
    uint32_t groups, ignores;
} carom_Filter;

// The part that a body plays when its scene is played as one of Carom's tables. Scenes store it,
// and the physics ignores it. A sensor or a tile map has none; a static body may be a target or an
// explosive.
typedef enum carom_Role {
    CAROM_ROLE_NONE,
    CAROM_ROLE_CUE,
    CAROM_ROLE_TARGET,
    CAROM_ROLE_BALL,
    CAROM_ROLE_STEEL,
    CAROM_ROLE_EXPLOSIVE,
    CAROM_ROLE_BAR
} carom_Role;

// Defines a body, and describes one. Only the shape is required.
typedef struct carom_Body {
    carom_Id id; // 0: one more than the highest so far, so that ids are not reused
    carom_BodyType type;
    carom_Shape shape; // a tile map must be static and upright
    carom_Motion motion;
    double mass;         // 0: the area
    double inertia;      // 0: that of a uniform plate
    bool fixed_rotation; // it has no spin, and no impact turns it
    carom_Response response;
    // 1 minus the coefficient of restitution, kept to nine decimal places: 0 is elastic, and 1 does
    // not bounce at all. Of two that meet, the greater loss counts.
    double restitution_loss;
    carom_Filter filter;
    uint32_t tag; // yours; a snapshot stores it, but a plain scene does not
    carom_Role role;
    bool no_gravity; // it does not fall; nor does a sensor, or any body that is not dynamic
    // Of a sensor: the body that it is to stay centred on and turn with, and which it does not
    // sense. That makes it kinematic, and its own motion is ignored. It stops once that body is
    // gone.
    carom_Id follows;
    uint64_t reserved[5];
} carom_Body;

// Returns the body's id.
CAROM_API carom_Id carom_body_add(carom_World *world, const carom_Body *body, carom_Error *error);
CAROM_API bool carom_body_remove(carom_World *world, carom_Id id, carom_Error *error);

// The shape that it gives is the body's: retain it if you need it for longer than the body does.
CAROM_API bool carom_body_get(const carom_World *world, carom_Id id, carom_Body *body,
                              carom_Error *error);

// Replaces the body that has this one's id. Get it, change any other field, and set it. A mass or
// an inertia that was the default, and that you leave as it was, is worked out again.
CAROM_API bool carom_body_set(carom_World *world, const carom_Body *body, carom_Error *error);

// The same, for one field.
CAROM_API bool carom_body_set_velocity(carom_World *world, carom_Id id, carom_Vec2 velocity,
                                       carom_Error *error);
CAROM_API bool carom_body_set_spin(carom_World *world, carom_Id id, double spin,
                                   carom_Error *error);

// Strikes the body at a point of the world, or at its centre if `point` is NULL. Its velocity
// changes by the impulse divided by its mass. A body that is not dynamic takes no notice.
CAROM_API bool carom_body_apply_impulse(carom_World *world, carom_Id id, carom_Vec2 impulse,
                                        const carom_Vec2 *point, carom_Error *error);

// Until the next tick begins, this also works for a body that has vanished or been removed, if an
// impact, a crossing or a crush names it.
CAROM_API bool carom_body_tag(const carom_World *world, carom_Id id, uint32_t *tag,
                              carom_Error *error);

CAROM_API size_t carom_body_count(const carom_World *world);

// The lowest id above this one; 0 after the last. Start from 0 to visit every body in order.
CAROM_API carom_Id carom_body_next(const carom_World *world, carom_Id id);

// What it takes to draw a body.
typedef struct carom_Sample {
    carom_Id id;
    uint32_t tag;
    carom_BodyType type;
    carom_Response response;
    carom_Shape shape;
    carom_Motion motion;
} carom_Sample;

// The quick way to read many bodies, in no particular order. Start `*cursor` at 0, and call until
// it returns 0, leaving the world alone meanwhile.
CAROM_API size_t carom_body_samples(const carom_World *world, size_t *cursor, carom_Sample *samples,
                                    size_t capacity);

// ---- Stepping

// Runs one tick of this length. If it fails, the tick ends at the instant that it had reached.
CAROM_API bool carom_step(carom_World *world, double seconds, carom_Error *error);

// The same tick in parts: begin it, then run it as far as you like, as often as you like. Stopping
// changes no bit of the result. Between parts you may read, query, copy and save the world as it is
// at that instant. You may also change it. To set or remove a body costs about as much as an
// impact does. To add one, or to move scenery, costs about as much as beginning a tick.
//
// Beginning a tick drops whatever was left of the one before.
CAROM_API bool carom_step_begin(carom_World *world, double seconds, carom_Error *error);

// A time that means the very start of the tick, even with `impact` or `work`.
#define CAROM_TICK_START 1e-300

typedef struct carom_Until {
    // From the start of the tick; its length, or more, runs it to its end. So does 0, if you give
    // `impact` or `work`.
    double time;
    bool impact; // stop sooner, just after the next impact or crossing; a few may come together
    // Stop sooner, after about this much work; 0 for no limit. 100,000 takes a millisecond or so.
    uint64_t work;
    uint64_t reserved[2];
} carom_Until;

typedef enum carom_Stop {
    CAROM_FAILED,
    CAROM_AT_END, // of the tick, or none was under way
    CAROM_AT_TIME,
    CAROM_AT_IMPACT,
    CAROM_OUT_OF_WORK
} carom_Stop;

CAROM_API carom_Stop carom_step_until(carom_World *world, carom_Until until, carom_Error *error);

CAROM_API bool carom_step_is_under_way(const carom_World *world);

// How far the latest tick has got, in seconds from its start.
CAROM_API double carom_step_time(const carom_World *world);

typedef struct carom_Impact {
    double time;   // from the start of the tick
    carom_Id a, b; // the lower first
    carom_Vec2 point;
    carom_Vec2 normal; // from a to b
    double impulse;
} carom_Impact;

typedef struct carom_Impacts {
    const carom_Impact *items;
    size_t count;
} carom_Impacts;

// Those of the latest tick so far, in time order. The list lasts until the world is next stepped.
CAROM_API carom_Impacts carom_impacts(const carom_World *world);

// A kinematic body has pinned a dynamic one against something that cannot give way. It waits where
// it is for the rest of the tick, keeps its velocity and spin, and tries again in the next.
typedef struct carom_Crush {
    double time;     // from the start of the tick
    carom_Id pusher; // the kinematic body
    carom_Id body;   // the one that it presses on
    uint64_t reserved[2];
} carom_Crush;

typedef struct carom_Crushes {
    const carom_Crush *items;
    size_t count;
} carom_Crushes;

// Listed as the impacts are, in every tick in which the pusher waits.
CAROM_API carom_Crushes carom_crushes(const carom_World *world);

// A dynamic body starts or stops overlapping a sensor; to touch is not enough. Sensors do not sense
// each other, and filters apply. For each pair, entering and leaving alternate. What you add or
// change crosses at that instant, and is listed when the world is next stepped. A body or a sensor
// that is removed, or vanishes, does not leave.
typedef struct carom_Crossing {
    double time; // from the start of the tick
    carom_Id sensor, body;
    bool entered; // or else it left
    uint64_t reserved[1];
} carom_Crossing;

typedef struct carom_Crossings {
    const carom_Crossing *items;
    size_t count;
} carom_Crossings;

// Listed as the impacts are.
CAROM_API carom_Crossings carom_crossings(const carom_World *world);

// ---- Threads
//
// Given threads, a world of 40,000 moving bodies or more runs each tick in regions, side by side.
// That changes no bit of the result. These use the calling thread alone, and start no other: a
// smaller world, one that is over a quarter static, and a tick that is run in parts. So does a tick
// in which one blow reaches across much of the world, and a few after it.

enum { CAROM_MOST_THREADS = 256 };

typedef void (*carom_Task)(void *argument, int index);

typedef struct carom_Threads {
    int count; // the most to use at once, the calling thread included; 0 means 1
    // Your own parallel for: calls task(argument, i) for each i below `count`, on any threads and
    // in any order, and returns when all have. Without it, the world starts threads of its own
    // when it first needs them. In WebAssembly, which has none, it uses the calling thread.
    void (*run)(void *context, carom_Task task, void *argument, int count);
    void *context;
    uint64_t reserved[4];
} carom_Threads;

// The world's allocator may then be called from any of them, but never from two at once. A copy or
// a scene does not carry this setting.
CAROM_API bool carom_world_set_threads(carom_World *world, const carom_Threads *threads,
                                       carom_Error *error);

// ---- Queries
//
// They see the world as it is at this instant, standing still, and across its wrapped edges.

// A shape put somewhere. With no shape, it is a point.
typedef struct carom_Probe {
    carom_Shape shape;
    carom_Vec2 position;
    double angle;
    carom_Filter filter; // it misses what a body with this filter would miss,
    carom_Id skip;       // and this body,
    bool skip_dynamic, skip_static, skip_walls; // a kinematic body counts as dynamic here
    bool find_sensors;                          // which it otherwise passes through
    uint64_t reserved[4];
} carom_Probe;

typedef struct carom_Hit {
    carom_Id id;
    // Of a cast, how far the probe went. Of an overlap, the gap, or less than 0 by the depth.
    double distance;
    carom_Vec2 point;  // of contact, beside the probe: it is not wrapped into the arena
    carom_Vec2 normal; // out of what was hit
} carom_Hit;

typedef struct carom_Hits {
    const carom_Hit *items;
    size_t count;
} carom_Hits;

// Finds all that overlaps the probe or is within `margin` of it, in order of id. Moving the probe
// by the depth along the normal frees it from that body, and never through a join with flush
// scenery. The list lasts until the world's next query.
CAROM_API bool carom_overlap(carom_World *world, const carom_Probe *probe, double margin,
                             carom_Hits *hits, carom_Error *error);

// A shape cast, or with no shape a ray cast: slides the probe along `path`, and finds the first
// hit, if there is one. As with bodies, a surface that the probe starts on or in and is leaving is
// not hit, and nor is an edge that is buried in a join. A path may cross a wrapped arena up to
// 1,000 times.
CAROM_API bool carom_cast(carom_World *world, const carom_Probe *probe, carom_Vec2 path,
                          carom_Hits *hits, carom_Error *error);

// ---- Scenes: worlds as text, in the format of docs/scenes.md

typedef struct carom_Caption {
    char title[64];
    char text[640];
    char setup[160]; // words that say how Carom's lab should show the scene
    // Of a table: the strokes that should clear it (1 to 99, or 0 if unstated), and some that do.
    int par;
    char solution[160]; // "ANGLE:POWER,ANGLE:POWER"
} carom_Caption;

typedef struct carom_Scene {
    carom_Allocator allocator; // for reading; the rest is filled in by it
    carom_World *world;        // yours to destroy
    carom_Caption caption;
    char warning[256]; // "NAME:LINE: ..." if something legal is unlikely to work; else empty
    uint64_t reserved[8];
} carom_Scene;

// `name` is for messages, which read "NAME:LINE: what is wrong".
CAROM_API bool carom_scene_parse(carom_Scene *scene, const char *name, const char *text,
                                 size_t length, carom_Error *error);
CAROM_API bool carom_scene_read(carom_Scene *scene, const char *name, FILE *file,
                                carom_Error *error);

// Writes the world at this instant, with enough digits that it reads back bit for bit.
CAROM_API bool carom_scene_write(const carom_Scene *scene, FILE *file, carom_Error *error);

// A snapshot is a scene that holds all of a world, as a saved game needs: also its tags, the ids
// that it has used, and which bodies are in which sensors. Read it as you would any scene, and it
// goes on exactly as its original does. It must be written between ticks.
CAROM_API bool carom_snapshot_write(const carom_World *world, FILE *file, carom_Error *error);

#ifdef __cplusplus
}
#endif

#endif
