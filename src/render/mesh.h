// A draw list as triangles, for a GPU. To show a mesh:
//
// - Clear the image to black, and upload what has changed in the atlas. Filter it linearly.
// - Draw each batch inside its clip, with both faces showing. A pixel's colour is the vertex's
//   times the atlas's coverage, in all four channels.
// - Blend each batch as it says.
#pragma once

#include "render/atlas.h"
#include "render/typeset.h"
#include "render/viewport.h"

// Premultiplied.
typedef struct Tint {
    uint8_t red, green, blue, alpha;
} Tint;

// Laid out as SDL_Vertex is.
typedef struct Vertex {
    float x, y; // in pixels, from the top left
    Tint tint;
    float u, v; // from 0 to 1 across the atlas
} Vertex;

typedef enum Blend {
    BLEND_PAINT,  // new + old * (1 - new alpha)
    BLEND_LIGHT,  // the greater of new and old, in each channel
    BLEND_INVERT, // new * (1 - old) + old * (1 - new alpha)
} Blend;

// One draw call. Its indices count from its own first vertex.
typedef struct Batch {
    int left, top, width, height; // of its clip, in pixels
    uint32_t first_vertex, vertex_count;
    uint32_t first_index, index_count;
    uint32_t blend; // a Blend
} Batch;

typedef ARRAY(uint32_t) Indices;

// Begin with all bits zero, and keep it from frame to frame.
typedef struct Mesh {
    ARRAY(Vertex) vertices;
    Indices indices; // three to a triangle
    ARRAY(Batch) batches;
    Atlas atlas;
    Indices waiting_light;
    ARRAY(Vec2) scratch;
} Mesh;

void mesh_build(Mesh *mesh, const DrawList *list, const Viewport *viewport, Typesetter *typesetter);
void mesh_free(Mesh *mesh);
