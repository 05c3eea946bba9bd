// Carom from the inside: broad phases, options, statistics, traces and bounding volumes. A game
// needs none of this. The conventions are those of carom.h.
#ifndef CAROM_DEBUG_H
#define CAROM_DEBUG_H

#include <carom/carom.h>

#ifdef __cplusplus
extern "C" {
#endif

// ---- Broad phases
//
// A broad phase finds the pairs of boxes that overlap. It knows nothing of bodies: an item is an
// index into an array of boxes. Every method must report the same pairs, once each, in any order.
//
// A world gives its method only the active bodies. Static ones settle into the scenery, which has a
// tree of its own whatever the method. That happens as a scene is read or a tick begins, though
// among much scenery one that you add or set may stay active for long. Two bodies that can never
// meet are dropped as they are found, and are no candidate pair: those that a filter parts, and
// those of which neither is both dynamic and solid.

// An axis-aligned bounding box. Boxes that only touch count as overlapping.
typedef struct carom_Aabb {
    float min_x, min_y, max_x, max_y;
} carom_Aabb;

typedef struct carom_Aabbs {
    const carom_Aabb *items;
    size_t count;
} carom_Aabbs;

typedef struct carom_Pair {
    uint32_t a, b;
} carom_Pair;

typedef struct carom_Pairs {
    const carom_Pair *items;
    size_t count;
} carom_Pairs;

// In place of an item: a node or a cell of a method's structure.
#define CAROM_NODE UINT32_MAX

// One test of a box against another.
typedef struct carom_Check {
    uint32_t a, b; // items, or CAROM_NODE
    carom_Aabb boxes[2];
} carom_Check;

typedef struct carom_Checks {
    const carom_Check *items;
    size_t count;
} carom_Checks;

typedef struct carom_Rect {
    carom_Vec2 min, max;
} carom_Rect;

// One part of a method's structure, for drawing.
typedef struct carom_Region {
    carom_Rect rect;
    int depth;
    uint32_t count; // of the items that it holds
} carom_Region;

typedef struct carom_Visitor {
    carom_Rect view; // regions outside it may be skipped
    void (*visit)(void *context, carom_Region region);
    void *context;
} carom_Visitor;

// What a method's regions are.
typedef enum carom_Structure {
    CAROM_STRUCTURE_GROUPS,    // sets of boxes
    CAROM_STRUCTURE_CELLS,     // of a grid; depth is the level
    CAROM_STRUCTURE_INTERVALS, // depth is the axis: 0 for x
    CAROM_STRUCTURE_QUADRANTS, // nested parts of space
    CAROM_STRUCTURE_VOLUMES    // nested bounding boxes
} carom_Structure;

// One method at work on one set of boxes.
typedef struct carom_Broad carom_Broad;

// To add a method, fill one in, and name it in carom_Options or carom_broad_create. It must outlast
// them. Only `name` and `find_pairs` are required.
typedef struct carom_BroadMethod {
    const char *name;    // one word, for a command line
    const char *title;   // for people
    const char *summary; // how it works, in a few words
    const char *legend;  // what its regions show
    uint32_t color;      // 0xRRGGBB, in charts
    carom_Structure structure;

    size_t state_size; // its state starts zeroed, and lasts from build to build
    // Takes in new boxes. False if memory ran out.
    bool (*build)(carom_Broad *broad);
    // Calls carom_broad_check on every pair of items that might overlap. No move has come before.
    void (*find_pairs)(carom_Broad *broad);
    // An item has a new box after an impact. Without this, carom_broad_boxes is kept up to date
    // instead. False if memory ran out.
    bool (*move)(carom_Broad *broad, uint32_t item, carom_Aabb box);
    // Calls carom_broad_check on the asker and every item that might overlap this box, the asker
    // too. Without this, every item is checked, and there must be no `move`.
    void (*query)(carom_Broad *broad, uint32_t asker, carom_Aabb box);
    // Shows the structure as it was built.
    void (*visit)(const carom_Broad *broad, const carom_Visitor *visitor);
    // The bytes that its state points to, and freeing them.
    size_t (*memory)(const carom_Broad *broad);
    void (*release)(carom_Broad *broad);
    // A hint that two near items will soon move. It comes in stages 0, 1 and 2, a while apart.
    void (*prefetch)(const carom_Broad *broad, carom_Pair pair, int stage);
    uint64_t reserved[6];
} carom_BroadMethod;

// For methods: the boxes of the last build, and the method's own state.
CAROM_API carom_Aabbs carom_broad_boxes(const carom_Broad *broad);
CAROM_API void *carom_broad_state(const carom_Broad *broad);

// For methods: counts one check, and reports the pair if the boxes overlap. Returns false once the
// search has passed a limit, and may as well stop.
CAROM_API bool carom_broad_check(carom_Broad *broad, carom_Pair pair, carom_Aabb a, carom_Aabb b);

// For methods: counts one check of an item, or of CAROM_NODE, against the box of a node or a cell.
// Returns whether they overlap.
CAROM_API bool carom_broad_check_node(carom_Broad *broad, uint32_t item, carom_Aabb box,
                                      carom_Aabb node);

// The built-in methods, from 0, which is the default; NULL after the last.
CAROM_API const carom_BroadMethod *carom_broad_method(size_t index);

// ---- Comparing broad phases: give each the same boxes

// The boxes that a tick of this length would start from, one for each body in the order of
// carom_body_samples. They last until the world is next asked for boxes.
CAROM_API bool carom_world_boxes(carom_World *world, double seconds, carom_Aabbs *boxes,
                                 carom_Error *error);

// Just the first of those, which a tick would give its method: all but the scenery's.
CAROM_API bool carom_world_active_boxes(carom_World *world, double seconds, carom_Aabbs *boxes,
                                        carom_Error *error);

// `allocator` may be NULL.
CAROM_API carom_Broad *carom_broad_create(const carom_BroadMethod *method,
                                          const carom_Allocator *allocator, carom_Error *error);
CAROM_API void carom_broad_destroy(carom_Broad *broad);

// Seconds since any fixed moment. The library has no clock of its own, and times nothing without.
// A world that has threads may call it from several at once.
typedef double (*carom_Clock)(void);

typedef struct carom_SearchDef {
    carom_Aabbs boxes;                // which are copied
    double cell_size;                 // for a grid; 0 lets it choose
    uint64_t check_limit, pair_limit; // it gives up after passing either; 0 for no limit
    size_t log_limit;                 // how many of its checks to list, which slows it
    carom_Clock clock;
    // If given, `boxes` are its active ones, and the search is that with which its tick begins, but
    // for wrapped edges: pairs that can never meet are dropped, and those with scenery are added.
    const carom_World *world;
    uint64_t reserved[3];
} carom_SearchDef;

// The lists last until the next search.
typedef struct carom_Search {
    carom_Aabbs boxes;
    carom_Pairs pairs;
    carom_Checks log;   // the first checks, in the order made
    uint64_t checks;    // box-against-box tests, those against a structure's nodes included
    uint64_t signature; // of the set of pairs, whatever their order: equal sets have equal ones
    double seconds;     // to build and find the pairs
    double cell_size;   // that a grid used; else 0
    size_t bytes;       // that the structure holds
    bool gave_up;       // so the pairs are incomplete
    // A box for each pair with scenery, whose `b` is boxes.count plus its place here. In the log,
    // scenery is any item from boxes.count on.
    carom_Aabbs scenery;
    uint64_t reserved[2];
} carom_Search;

// Builds the structure, and finds every pair.
CAROM_API bool carom_broad_search(carom_Broad *broad, const carom_SearchDef *def,
                                  carom_Search *search, carom_Error *error);

// Shows the structure of the last search.
CAROM_API void carom_broad_visit(const carom_Broad *broad, const carom_Visitor *visitor);

// ---- Options and statistics

typedef enum carom_Resolver {
    CAROM_EXACT,
    // The usual ways, which look only at where a tick leaves the bodies, and so can tunnel.
    CAROM_REWIND,  // backs up to the first impact among those overlaps, up to 16 times a tick
    CAROM_DISCRETE // responds to them where they are
} carom_Resolver;

// How a world is stepped and watched. Only the resolver changes a result, from the next tick on.
// A copy or a scene does not carry them.
typedef struct carom_Options {
    const carom_BroadMethod *broad; // NULL: the default
    double cell_size;               // for a grid; 0 lets it choose
    carom_Resolver resolver;
    uint32_t trace;         // the kinds of event to record
    size_t trace_limit;     // the most of each kind to record in a tick; 0: 65,536
    carom_Id trace_only[2]; // unless both are 0, an event must involve one of these bodies
    carom_Clock clock;
    // About how many bodies make a region: see carom_Threads. 0 lets it choose. Any other number
    // applies to a world of any size that has more, so UINT64_MAX keeps every tick whole. So does a
    // broad phase other than the default, or a trace of anything but all the impacts.
    uint64_t region_bodies;
    uint64_t reserved[5];
} carom_Options;

// `broad` is never NULL in what this returns.
CAROM_API carom_Options carom_world_options(const carom_World *world);
CAROM_API bool carom_world_set_options(carom_World *world, const carom_Options *options,
                                       carom_Error *error);

typedef enum carom_Stage {
    CAROM_STAGE_BOXES,
    CAROM_STAGE_BROAD,
    CAROM_STAGE_NARROW,
    CAROM_STAGE_RESOLVE,
    CAROM_STAGES
} carom_Stage;

// Of the latest tick so far.
typedef struct carom_Stats {
    uint64_t checks; // box-against-box tests
    uint64_t pairs;  // candidates passed on to the narrow phase
    uint64_t jams;   // bodies held because they had no room, or their impacts would not end
    double seconds[CAROM_STAGES];
    double cell_size;  // that a grid used; else 0
    size_t copy_bytes; // about what a copy of the world takes
    // The regions that it ran in, or 0 if it ran whole, and how many runs had to be repeated. The
    // checks then include those that neighbouring regions both made.
    uint64_t regions, reruns;
    uint64_t reserved[4];
} carom_Stats;

CAROM_API carom_Stats carom_world_stats(const carom_World *world);

// ---- Traces: what a tick did, recorded by the code that did it

// A shape somewhere, on its way somewhere.
typedef struct carom_Mover {
    carom_Shape shape;
    carom_Motion motion;
} carom_Mover;

// Each candidate of the broad phase gets one of the first five. Later versions may add more.
typedef enum carom_TraceKind {
    CAROM_TRACE_FILTERED = 1,     // one is a sensor, or neither can move for now
    CAROM_TRACE_CIRCLES_MISS = 2, // their bounding circles do not meet in time
    CAROM_TRACE_SHAPES_MISS = 4,  // the narrow phase finds no hit
    CAROM_TRACE_UNDECIDED = 8,    // it finds them clear until `time`, and will look again then
    CAROM_TRACE_SHAPES_HIT = 16,  // at `time`, unless something changes their paths first
    CAROM_TRACE_IMPACT = 32,      // the movers are as they were just before the response
    CAROM_TRACE_JAM = 64,         // `b` is held
    CAROM_TRACE_CHECK = 128       // the broad phase tests `boxes`; an id of 0 is a node or a cell
} carom_TraceKind;

typedef struct carom_TraceEvent {
    carom_TraceKind kind;
    carom_Id a, b;
    int steps; // that the narrow phase took
    // Impacts that are resolved together come in rounds, from 1. Those of one round act at once. 0
    // for an impact that is resolved alone.
    int round;
    double time;           // from the start of the tick
    carom_Mover movers[2]; // side by side, even across a wrapped edge; all zero for a wall
    carom_Vec2 point, normal;
    carom_Aabb boxes[2]; // of a check
    // What a candidate was asked: how the two move at `from`, and how far to look. The resolvers
    // that look only at the tick's end give that for both times.
    carom_Motion starts[2];
    double from, until;
    uint64_t reserved[2];
} carom_TraceEvent;

typedef struct carom_Trace {
    const carom_TraceEvent *items;
    size_t count;
    uint64_t dropped; // events past the limit
} carom_Trace;

// Of the latest tick so far. The list lasts until the world is next stepped, and its shapes until
// the next tick begins.
CAROM_API carom_Trace carom_world_trace(const carom_World *world);

// ---- The narrow phase and bounding volumes, on their own
//
// These take shapes that a body could have, and finite motions.

// A convex polygon. Edge i runs from point i to the next, and normal i points out of it.
typedef struct carom_Convex {
    const carom_Vec2 *points;
    const carom_Vec2 *normals;
    int count;
    double radius; // 0, except for a circle, which is one point with a radius and no edges
} carom_Convex;

// The answer of the separating axis theorem (SAT). Of concave shapes, it describes the two pieces
// that are nearest, or that overlap most. For the true distance, or the true depth, use
// carom_overlap.
typedef struct carom_Separation {
    double gap;             // they are at least this far apart, or overlap by its negative
    carom_Vec2 normal;      // the separating axis, from the first shape to the second
    carom_Vec2 point;       // on the separating line, where the shapes are nearest or deepest
    bool on_second;         // that line touches the second shape, so the gap lies behind it
    int piece_tests;        // pairs of convex pieces that had to be tested
    carom_Convex pieces[2]; // in their own shapes' frames; empty for two circles
} carom_Separation;

CAROM_API carom_Separation carom_mover_separation(const carom_Mover *a, const carom_Mover *b);

// When the two first hit. If that is not within `seconds`, infinity.
CAROM_API double carom_mover_toi(const carom_Mover *a, const carom_Mover *b, double seconds);

typedef enum carom_TestKind {
    CAROM_TEST_NODES, // a node of each BVH, by their bounding circles
    CAROM_TEST_AXIS,  // one axis of two convex pieces. Every one is tried, and the widest gap kept.
    CAROM_TEST_ADVANCE, // the axes before it show that the pieces stay apart for `seconds`
    CAROM_TEST_PIECES   // the answer for two pieces; a search for a TOI may find a hit at `time`
} carom_TestKind;

// One comparison that the narrow phase made. Points and directions are the world's.
typedef struct carom_Test {
    carom_TestKind kind;
    bool apart;     // the nodes are thrown away, the axis has a gap, or the pieces do not meet
    int nodes[2];   // indices into each shape's BVH, which for pieces are leaves; 0 for a circle
    double time;    // the shapes have moved on by this long
    double seconds; // how much further it looks
    double gap;     // the least between the circles in that time, or that along the axis

    carom_Vec2 centres[2]; // of the nodes' circles
    double radii[2];

    int owner;            // 0 or 1: the shape whose edge the axis points out of
    carom_Vec2 edge[2];   // for an axis from a corner to a circle, that corner twice
    carom_Vec2 axis;      // a unit vector
    double shadows[2][2]; // each piece's least and greatest dot product with it. The gap runs from
                          // the owner's greatest to the other's least.
} carom_Test;

// These two run the narrow phase, and write its first `capacity` comparisons to `tests`, in order.
// They return how many there were in all. Two circles need none.

// Whether two shapes overlap. Nodes more than `margin` apart are thrown away: a tick uses 0, and
// infinity always gets to some axes.
CAROM_API size_t carom_trace_separation(const carom_Mover *a, const carom_Mover *b, double margin,
                                        carom_Test *tests, size_t capacity);

// When they first hit. Given a candidate's `starts` and `until - from`, it is the tick's own
// search.
CAROM_API size_t carom_trace_toi(const carom_Mover *a, const carom_Mover *b, double seconds,
                                 carom_Test *tests, size_t capacity);

// An axis-aligned box around all that the mover covers in this time. For 0, the tightest.
CAROM_API carom_Rect carom_mover_box(const carom_Mover *mover, double seconds);

// An oriented bounding box (OBB).
typedef struct carom_Obb {
    carom_Vec2 centre;
    carom_Vec2 heading; // the unit vector along its width
    carom_Vec2 half_size;
} carom_Obb;

// The one of least area.
CAROM_API carom_Obb carom_mover_obb(const carom_Mover *mover);

// A node of a compound's BVH, in the shape's own frame.
typedef struct carom_BvhNode {
    carom_Vec2 centre; // of its bounding circle
    double radius;
    int first_child;    // the second follows it; 0 in a leaf
    carom_Convex piece; // in a leaf
} carom_BvhNode;

typedef struct carom_Bvh {
    const carom_BvhNode *items; // the root comes first
    size_t count;               // 0 for a circle
} carom_Bvh;

CAROM_API carom_Bvh carom_shape_bvh(carom_Shape shape);

#ifdef __cplusplus
}
#endif

#endif
