// Sends a mesh to the GPU.

#include "platform/sdl/parts.h"

enum { GL_FUNC_ADD = 0x8006, GL_MAX = 0x8008 };

_Static_assert(sizeof(Vertex) == sizeof(SDL_Vertex) &&
                   offsetof(Vertex, tint) == offsetof(SDL_Vertex, color) &&
                   offsetof(Vertex, u) == offsetof(SDL_Vertex, tex_coord),
               "a mesh goes to SDL as it is");

static SDL_BlendMode blend_mode(Blend blend) {
    const bool light = blend == BLEND_LIGHT;
    const SDL_BlendFactor added =
        blend == BLEND_INVERT ? SDL_BLENDFACTOR_ONE_MINUS_DST_COLOR : SDL_BLENDFACTOR_ONE;
    const SDL_BlendFactor kept = light ? SDL_BLENDFACTOR_ONE : SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    const SDL_BlendOperation join = light ? SDL_BLENDOPERATION_MAXIMUM : SDL_BLENDOPERATION_ADD;
    return SDL_ComposeCustomBlendMode(added, kept, join, SDL_BLENDFACTOR_ONE, kept, join);
}

bool gpu_open(Gpu *gpu, SDL_Renderer *renderer) {
    *gpu = (Gpu){.renderer = renderer};
    if (SDL_SetRenderDrawBlendMode(renderer, blend_mode(BLEND_LIGHT)) == 0) {
        return true;
    }
    // OpenGL has been able to take the brighter of two colours since 1.4, but older SDLs cannot
    // ask it to.
    SDL_RendererInfo info;
    if (SDL_GetRendererInfo(renderer, &info) == 0 && text_is(text_of(info.name), "opengl")) {
        *(void **)&gpu->blend_equation = SDL_GL_GetProcAddress("glBlendEquation");
    }
    return gpu->blend_equation;
}

// SDL has no texture of one channel, so each byte of coverage goes to all four.
static bool upload_atlas(SDL_Texture *texture, Atlas *atlas) {
    const SDL_Rect rows = {0, atlas->dirty_first, atlas->size,
                           atlas->dirty_end - atlas->dirty_first};
    void *pixels = NULL;
    int pitch = 0;
    if (SDL_LockTexture(texture, &rows, &pixels, &pitch) != 0) {
        return false;
    }
    for (int y = 0; y < rows.h; y++) {
        const uint8_t *coverage = atlas->coverage + (ptrdiff_t)(rows.y + y) * rows.w;
        Color *row = (Color *)pixels + (ptrdiff_t)y * pitch / 4;
        for (int x = 0; x < rows.w; x++) {
            row[x] = coverage[x] * 0x01010101U;
        }
    }
    SDL_UnlockTexture(texture);
    atlas->dirty_first = atlas->dirty_end = 0;
    return true;
}

// SDL sets the equation only when its own blend mode changes, and that then stays the same.
static void set_equation(const Gpu *gpu, unsigned equation) {
    SDL_RenderFlush(gpu->renderer);
    gpu->blend_equation(equation);
}

static bool draw_batch(const Gpu *gpu, SDL_Texture *texture, const Mesh *mesh, const Batch *batch) {
    const bool by_hand = batch->blend == BLEND_LIGHT && gpu->blend_equation;
    SDL_SetTextureBlendMode(texture, blend_mode(by_hand ? BLEND_PAINT : (Blend)batch->blend));
    SDL_RenderSetClipRect(gpu->renderer,
                          &(SDL_Rect){batch->left, batch->top, batch->width, batch->height});
    if (by_hand) {
        set_equation(gpu, GL_MAX);
    }
    const int status = SDL_RenderGeometry(
        gpu->renderer, texture, (const SDL_Vertex *)mesh->vertices.items + batch->first_vertex,
        (int)batch->vertex_count, (const int *)mesh->indices.items + batch->first_index,
        (int)batch->index_count);
    if (by_hand) {
        set_equation(gpu, GL_FUNC_ADD);
    }
    return status == 0;
}

bool gpu_draw(const Gpu *gpu, SDL_Texture *texture, Mesh *mesh) {
    bool drawn = (!mesh->atlas.dirty_end || upload_atlas(texture, &mesh->atlas)) &&
                 SDL_RenderClear(gpu->renderer) == 0;
    ARRAY_EACH (const Batch, batch, &mesh->batches) {
        drawn = drawn && draw_batch(gpu, texture, mesh, batch);
    }
    SDL_RenderSetClipRect(gpu->renderer, NULL);
    return drawn;
}
