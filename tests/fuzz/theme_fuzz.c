/* The input is a theme.conf. */
#include <stdlib.h>
#include <string.h>

#include "daemon/theme/parts.h"
#include "fuzz/fuzz.h"
#include "render/renderer.h"

static struct theme_sources sources;

static void close_renderer(void)
{
    renderer_destroy(sources.renderer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static struct loaded_theme theme;
    struct path assets;
    struct error err;

    if (!sources.renderer && paths_assets(&assets, &err)) {
        sources.renderer = renderer_create(assets.text, &err);
        atexit(close_renderer);
    }
    assert(sources.renderer);
    memset(&theme, 0, sizeof(theme));
    theme_read_style(&theme, &sources, fuzz_file(data, size));
    assert(theme.faults.count == 0 || *theme.faults.first.message);
    assert(theme.shown.slide_seconds >= 0 && theme.shown.slide_seconds <= 20);
    assert(renderer_can_draw(sources.renderer, theme.shown.title));
    return 0;
}
