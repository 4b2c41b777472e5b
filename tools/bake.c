/* bake FOLDER FILE.png...: writes each picture to the folder, as the renderer reads it. */
#include <err.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "render/pictures/baked.h"
#include "render/pictures/png.h"

int main(int argc, char **argv)
{
    for (int i = 2; i < argc; i++) {
        const char *name = basename(argv[i]);
        char path[PATH_MAX];
        struct error err;
        struct image *image = png_load(argv[i], &err);

        snprintf(path, sizeof(path), "%s/%.*s" BAKED_EXTENSION, argv[1], (int)strcspn(name, "."),
                 name);
        if (!image || !baked_save(path, image, &err))
            errx(EXIT_FAILURE, "%s", err.message);
        free(image);
    }
    return EXIT_SUCCESS;
}
