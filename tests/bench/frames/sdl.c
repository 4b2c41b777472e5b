/* SDL2's software renderer, which blends only straight alpha, and truncates as it does. */
#include <SDL.h>

#include "bench/frames/peer.h"

struct canvas {
    SDL_Surface *surface;
    SDL_Renderer *renderer;
};

static void *open_canvas(const struct pixels *target)
{
    struct canvas *canvas = allocate(1, sizeof(*canvas));

    canvas->surface = SDL_CreateRGBSurfaceWithFormatFrom(
        target->data, target->width, target->height, 32, target->pitch, SDL_PIXELFORMAT_ARGB8888);
    canvas->renderer = SDL_CreateSoftwareRenderer(canvas->surface);
    return canvas;
}

static void close_canvas(void *context)
{
    struct canvas *canvas = context;

    SDL_DestroyRenderer(canvas->renderer);
    SDL_FreeSurface(canvas->surface);
    free(canvas);
}

static void *load(void *context, const struct source *source)
{
    struct canvas *canvas = context;
    size_t count = (size_t)source->width * source->height;
    uint32_t *straight = source->opaque ? NULL : allocate(count, sizeof(*straight));
    SDL_Texture *texture =
        SDL_CreateTexture(canvas->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC,
                          source->width, source->height);

    for (size_t i = 0; straight && i < count; i++) {
        uint32_t pixel = source->pixels[i];

        straight[i] = (pixel & 0xff000000) | straight_channel(pixel, 16) << 16 |
                      straight_channel(pixel, 8) << 8 | straight_channel(pixel, 0);
    }
    SDL_UpdateTexture(texture, NULL, straight ? straight : source->pixels, 4 * source->width);
    free(straight);
    return texture;
}

static void unload(void *texture)
{
    SDL_DestroyTexture(texture);
}

static void blit(void *context, const struct blit *blit)
{
    SDL_Renderer *renderer = ((struct canvas *)context)->renderer;
    SDL_BlendMode mode = blit_is_opaque(blit) ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
    SDL_Rect to = { blit->to.x, blit->to.y, blit->to.width, blit->to.height };

    if (blit->source) {
        SDL_SetTextureBlendMode(blit->source->handle, mode);
        SDL_SetTextureAlphaMod(blit->source->handle, (Uint8)blit->opacity);
        SDL_RenderCopy(renderer, blit->source->handle,
                       &(SDL_Rect){ blit->from_x, blit->from_y, to.w, to.h }, &to);
    } else {
        SDL_SetRenderDrawBlendMode(renderer, mode);
        SDL_SetRenderDrawColor(renderer, straight_channel(blit->fill, 16),
                               straight_channel(blit->fill, 8), straight_channel(blit->fill, 0),
                               blit->fill >> 24);
        SDL_RenderFillRect(renderer, &to);
    }
}

static void finish(void *context)
{
    SDL_RenderFlush(((struct canvas *)context)->renderer);
}

const struct peer peer_sdl = { "SDL2", 16, open_canvas, close_canvas, load, unload, blit, finish };
