#include "daemon/theme/picture_check.h"

#include <sys/stat.h>
#include <unistd.h>

#include "render/pictures/png.h"
#include "render/renderer.h"
#include "support/scratch.h"
#include "support/test.h"

/* Returns the settings file's path, beside a theme of three slides. */
static struct scratch_path theme_with_broken_slide(int broken)
{
    static const char *const folders[] = { "theme", "theme/pictures", "theme/pictures/slides" };
    static uint32_t black[16][16];
    struct pixels picture = { black, 16, 16, .pitch = sizeof(black[0]) };
    struct scratch_path root = scratch_folder();
    struct error err;

    for (size_t i = 0; i < ARRAY_LEN(folders); i++)
        assert_int_equal(mkdir(scratch_join(root.text, folders[i]).text, 0700), 0);
    for (int slide = 1; slide <= 3; slide++) {
        struct path path = path_of("%s/theme/pictures/slides/%d.png", root.text, slide);
        struct stat file;

        assert_true(png_save(path.text, &picture, &err));
        assert_int_equal(stat(path.text, &file), 0);
        /* Its header stays whole, so only decoding finds it out. */
        if (slide == broken)
            assert_int_equal(truncate(path.text, file.st_size - 24), 0);
    }
    return scratch_join(root.text, "mousehole.conf");
}

static struct loaded_theme *load(struct scratch_path settings_path)
{
    struct settings settings;
    struct error err;
    struct renderer *renderer = renderer_create(test_assets_dir(), &err);

    settings_init(&settings, game_ids);

    struct loaded_theme *theme = theme_load(
        &(struct theme_sources){ &settings, settings_path.text, test_assets_dir(), renderer });

    renderer_destroy(renderer);
    return theme;
}

static void assert_lacks_only_the_second(const struct loaded_theme *theme)
{
    assert_int_equal(theme->faults.count, 1);
    assert_contains(theme->faults.first.message, "slides/2.png");
    assert_int_equal(theme->shown.slide_count, 2);
    assert_string_equal(theme->shown.slides[0], "slides/1");
    assert_string_equal(theme->shown.slides[1], "slides/3");
}

TEST(loading_decodes_nothing_and_checking_finds_the_broken_slide)
{
    struct loaded_theme *theme = load(theme_with_broken_slide(2));

    assert_int_equal(theme->faults.count, 0);
    assert_int_equal(theme->shown.slide_count, 0);
    theme_check_pictures(theme);
    assert_lacks_only_the_second(theme);
    theme_free(theme);
}

TEST(a_reload_during_the_check_takes_no_verdict_from_the_theme_before)
{
    struct loaded_theme *before = load(theme_with_broken_slide(1));
    struct loaded_theme *after = load(theme_with_broken_slide(2));
    struct error err;
    sd_event *loop;

    assert_true(sd_event_new(&loop) >= 0);

    struct picture_checker *checker = picture_checker_create(loop, &err);

    picture_checker_start(checker, before);
    picture_checker_start(checker, after);
    theme_free(before);
    assert_int_equal(after->shown.slide_count, 0);
    while (after->unchecked)
        assert_true(sd_event_run(loop, 60 * USEC_PER_SECOND) > 0);
    assert_lacks_only_the_second(after);
    picture_checker_destroy(checker);
    theme_free(after);
    sd_event_unref(loop);
}
