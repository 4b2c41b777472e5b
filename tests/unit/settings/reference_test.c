/* With MOUSEHOLE_REGENERATE=1 in the environment, this rewrites the generated files first. */
#include "settings/reference.h"

#include <ctype.h>

#include "fixture.h"

#define EXAMPLE "config/mousehole.conf"

/* Whatever stands up to the end of `marker` is not generated. */
static void assert_current(const char *path, const char *marker, void (*generate)(FILE *))
{
    char *actual = scratch_read(path, NULL), *expected;
    size_t length;
    FILE *out = open_memstream(&expected, &length);

    assert_contains(actual, marker);
    fwrite(actual, 1, strstr(actual, marker) + strlen(marker) - actual, out);
    generate(out);
    fclose(out);
    if (getenv("MOUSEHOLE_REGENERATE"))
        scratch_write(path, expected, length);
    else if (strcmp(actual, expected) != 0)
        fail_msg("%s is stale: run MOUSEHOLE_REGENERATE=1 make test-unit ONLY=settings", path);
    free(actual);
    free(expected);
}

TEST(the_example_file_is_current)
{
    assert_current(EXAMPLE, "", settings_write_example);
}

TEST(the_reference_is_current)
{
    assert_current("docs/settings.md",
                   "<!-- The rest is generated from src/settings/table.c. -->\n",
                   settings_write_reference);
}

TEST(the_example_gives_the_defaults_with_or_without_its_settings_uncommented)
{
    struct settings expected = defaults(), settings = load_path(EXAMPLE);
    char *text = scratch_read(EXAMPLE, NULL);
    int uncommented = 0;

    assert_same_settings(&settings, &expected);
    for (char *line = text; (line = strstr(line, "\n#")); line++) {
        if (isalpha((unsigned char)line[2])) {
            line[1] = ' ';
            uncommented++;
        }
    }
    settings = load_text(text);
    assert_int_equal(uncommented, settings_count);
    assert_same_settings(&settings, &expected);
    free(text);
}
