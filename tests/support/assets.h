/* Tests run from the top of the source tree. */
#pragma once

#include <stdlib.h>

static inline const char *test_assets_dir(void)
{
    const char *dir = getenv("MOUSEHOLE_TEST_ASSETS");

    return dir ? dir : "build/assets";
}
