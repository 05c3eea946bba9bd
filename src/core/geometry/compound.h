// A solid that is not a circle: convex pieces under a hierarchy of bounding circles.
//
// Everything is in the body's own frame, with the centre of mass at the origin. A hull never
// changes once made, so bodies and copies of worlds share it and count their references.
#pragma once

#include "shape/outline.h"
#include "shape/tilemap.h"

// A convex polygon. Edge i runs from point i to the next, and normal i points out of it.
typedef struct Convex {
    const Vec2 *points;
    const Vec2 *normals;
    int count;
    double radius; // 0, except for a circle, which is one point with a radius and no edges
} Convex;

// Circles rather than boxes, because they need no refitting when the body turns.
typedef struct HullNode {
    Vec2 centre;
    double radius;
    int first_child; // the second follows it; 0 in a leaf
    Convex piece;    // in a leaf
} HullNode;

typedef enum HullKind { HULL_BOX, HULL_POLYGON, HULL_TILES } HullKind;

typedef struct Hull {
    HullKind kind;
    int references;
    ARRAY(Vec2) outline;   // of a tile map, its border
    ARRAY(HullNode) nodes; // the root comes first
    ARRAY(Vec2) storage;   // the pieces' points and normals
    TileMap map;
    double area;
    double unit_inertia; // for a mass of 1
    double radius;       // about the origin
    OrientedBox smallest_box;
} Hull;

// Each of these returns a hull with one reference, which is the caller's.
Hull *hull_from_box(Vec2 size);

// Takes any simple outline and moves its centroid to the origin; `centroid` says where that was.
// Returns NULL for an outline that is flat or crosses itself.
Hull *hull_from_outline(Outline outline, Vec2 *centroid, Error *error);

// Copies the map, which must have a solid tile.
Hull *hull_from_tiles(const TileMap *map);

Outline hull_outline(const Hull *hull);

// Both accept NULL.
Hull *hull_retain(Hull *hull);
void hull_release(Hull *hull);
