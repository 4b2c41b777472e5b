#include "daemon/theme/picture_check.h"

#include <stdlib.h>

#include "daemon/theme/parts.h"
#include "daemon/worker.h"
#include "render/pictures/png.h"

/* Holds all that it needs, since a reload may free the theme meanwhile. */
struct trial {
    struct path path;
    bool passed;
    struct error fault;
};

struct picture_checker {
    struct worker *worker;
    struct loaded_theme *theme;
    struct trial trial;
    bool outdated; /* the trial in hand is of an earlier theme's picture */
};

static struct trial next_trial(const struct loaded_theme *theme)
{
    return (struct trial){ .path = path_of("%s", theme->unchecked->path) };
}

static void run_trial(void *job)
{
    struct trial *trial = job;

    trial->passed = png_check(trial->path.text, &trial->fault);
}

static void take_verdict(struct loaded_theme *theme, const struct trial *trial)
{
    const char *slide_name = theme->unchecked->slide_name;
    struct theme *shown = &theme->shown;

    if (!trial->passed)
        faults_add_unused(&theme->faults, &trial->fault);
    else if (slide_name)
        copy_text(shown->slides[shown->slide_count++], sizeof(shown->slides[0]), slide_name);
    theme_drop_unchecked(theme);
}

void theme_check_pictures(struct loaded_theme *theme)
{
    while (theme->unchecked) {
        struct trial trial = next_trial(theme);

        run_trial(&trial);
        take_verdict(theme, &trial);
    }
}

static void start_next(struct picture_checker *checker)
{
    checker->outdated = false;
    if (!checker->theme->unchecked)
        return;
    checker->trial = next_trial(checker->theme);
    worker_start(checker->worker, &checker->trial);
}

static void on_tried(void *context, void *trial)
{
    struct picture_checker *checker = context;

    if (!checker->outdated)
        take_verdict(checker->theme, trial);
    start_next(checker);
}

struct picture_checker *picture_checker_create(sd_event *loop, struct error *err)
{
    struct picture_checker *checker = allocate(1, sizeof(*checker));

    checker->worker = worker_create(loop, run_trial, on_tried, checker, err);
    if (checker->worker)
        return checker;
    free(checker);
    return NULL;
}

void picture_checker_destroy(struct picture_checker *checker)
{
    if (checker)
        worker_destroy(checker->worker);
    free(checker);
}

void picture_checker_start(struct picture_checker *checker, struct loaded_theme *theme)
{
    checker->theme = theme;
    if (worker_job(checker->worker))
        checker->outdated = true;
    else
        start_next(checker);
}
