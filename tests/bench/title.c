/* title FILE: the least that an SDL2 program does to show a PNG or a BMP. It then says so. */
#include <SDL.h>
#include <err.h>
#include <png.h>

static SDL_Surface *load_png(const char *path)
{
    png_image png = { .version = PNG_IMAGE_VERSION };

    if (!png_image_begin_read_from_file(&png, path))
        return NULL;

    SDL_Surface *picture = SDL_CreateRGBSurfaceWithFormat(0, (int)png.width, (int)png.height, 32,
                                                          SDL_PIXELFORMAT_RGB888);

    png.format = PNG_FORMAT_BGRA;
    png_image_finish_read(&png, NULL, picture->pixels, picture->pitch, NULL);
    return picture;
}

int main(int argc, char **argv)
{
    if (argc != 2 || SDL_Init(SDL_INIT_VIDEO) != 0)
        errx(EXIT_FAILURE, "usage: %s FILE, with a video driver: %s", argv[0], SDL_GetError());

    SDL_Surface *picture = strstr(argv[1], ".png") ? load_png(argv[1]) : SDL_LoadBMP(argv[1]);

    if (!picture)
        errx(EXIT_FAILURE, "cannot read %s", argv[1]);

    SDL_Window *window = SDL_CreateWindow("", 0, 0, picture->w, picture->h, 0);

    if (SDL_BlitSurface(picture, NULL, SDL_GetWindowSurface(window), NULL) != 0 ||
        SDL_UpdateWindowSurface(window) != 0)
        errx(EXIT_FAILURE, "%s", SDL_GetError());
    puts("shown");
    fflush(stdout);
    SDL_Quit();
    return EXIT_SUCCESS;
}
