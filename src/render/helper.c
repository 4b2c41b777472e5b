#include "render/helper.h"

#include <malloc.h>
#include <pthread.h>
#include <stdlib.h>

#include "render/backdrop.h"

enum { MAX_TASKS = 64, TASK_TEXT_BYTES = 256 };

/* What is made waits this long for its frame, even in a cache that is over budget. */
enum { FRAMES_KEPT = 30 };

struct task {
    uint64_t key;
    struct draw_item item;
    char text[TASK_TEXT_BYTES];
};

struct helper {
    pthread_t thread;
    struct resolver resolver; /* the thread's, whenever it has work */

    pthread_mutex_t lock;
    pthread_cond_t changed;
    bool stopping;
    /* Work stays listed, and untouched by the caller, until it is finished. */
    bool has_scenery;
    struct draw_list scenery;
    int first_task, task_count;
    struct task tasks[MAX_TASKS]; /* a ring */
    struct cache *finished;
};

static void flatten(const struct resolver *resolver, const struct draw_list *scenery)
{
    /* The sprites that made room for it have left holes in the heap, which are still resident. */
    malloc_trim(0);
    backdrop_flatten(resolver, scenery);
}

/* Called with the lock held, which it lets go of meanwhile. Scenery comes first. */
static void work_once(struct helper *helper)
{
    struct resolver *resolver = &helper->resolver;
    const struct task *task = helper->has_scenery ? NULL : &helper->tasks[helper->first_task];
    struct layer unused;

    pthread_mutex_unlock(&helper->lock);
    if (task)
        resolve_alone(resolver, &task->item, task->text, &unused);
    else
        flatten(resolver, &helper->scenery);
    pthread_mutex_lock(&helper->lock);

    cache_move(helper->finished, resolver->cache, 0);
    if (task) {
        helper->first_task = (helper->first_task + 1) % MAX_TASKS;
        helper->task_count--;
    } else {
        helper->has_scenery = false;
    }
    pthread_cond_broadcast(&helper->changed);
}

static bool has_work(const struct helper *helper)
{
    return helper->has_scenery || helper->task_count > 0;
}

static void *run(void *context)
{
    struct helper *helper = context;

    pthread_mutex_lock(&helper->lock);
    while (!helper->stopping) {
        if (has_work(helper))
            work_once(helper);
        else
            pthread_cond_wait(&helper->changed, &helper->lock);
    }
    pthread_mutex_unlock(&helper->lock);
    return NULL;
}

static void release(struct helper *helper)
{
    cache_destroy(helper->finished);
    cache_destroy(helper->resolver.cache);
    fonts_close(helper->resolver.fonts);
    free(helper);
}

struct helper *helper_start(struct pictures *pictures, const struct fonts *fonts, struct error *err)
{
    struct helper *helper = allocate(1, sizeof(*helper));

    helper->resolver = (struct resolver){ .pictures = pictures,
                                          .fonts = fonts_copy(fonts, err),
                                          .cache = cache_create(SIZE_MAX),
                                          .ahead = true };
    helper->finished = cache_create(SIZE_MAX);
    pthread_mutex_init(&helper->lock, NULL);
    pthread_cond_init(&helper->changed, NULL);
    if (helper->resolver.fonts) {
        int result = pthread_create(&helper->thread, NULL, run, helper);

        if (result == 0)
            return helper;
        error_set(err, "cannot start a thread for drawing: %s", strerror(result));
    }
    release(helper);
    return NULL;
}

static void wake_and_unlock(struct helper *helper)
{
    pthread_mutex_unlock(&helper->lock);
    pthread_cond_broadcast(&helper->changed);
}

void helper_stop(struct helper *helper)
{
    if (!helper)
        return;
    pthread_mutex_lock(&helper->lock);
    helper->stopping = true;
    wake_and_unlock(helper);
    pthread_join(helper->thread, NULL);
    release(helper);
}

void helper_reset(struct helper *helper, const struct view *view)
{
    pthread_mutex_lock(&helper->lock);
    helper->task_count = min_int(helper->task_count, 1); /* which may be under way */
    while (has_work(helper))
        pthread_cond_wait(&helper->changed, &helper->lock);
    cache_destroy(helper->finished);
    helper->finished = cache_create(SIZE_MAX);
    helper->resolver.view = *view;
    helper->resolver.window = view->area;
    pthread_mutex_unlock(&helper->lock);
}

static struct task *task_at(struct helper *helper, int place)
{
    return &helper->tasks[(helper->first_task + place) % MAX_TASKS];
}

void helper_make(struct helper *helper, uint64_t key, const struct draw_item *item,
                 const char *text)
{
    bool wanted = strlen(text) < TASK_TEXT_BYTES;

    pthread_mutex_lock(&helper->lock);
    for (int i = 0; i < helper->task_count; i++)
        wanted &= task_at(helper, i)->key != key;
    if (wanted && helper->task_count < MAX_TASKS && !cache_find(helper->finished, key)) {
        struct task *task = task_at(helper, helper->task_count++);

        task->key = key;
        task->item = *item;
        copy_text(task->text, sizeof(task->text), text);
    }
    wake_and_unlock(helper);
}

bool helper_is_flattening(struct helper *helper)
{
    pthread_mutex_lock(&helper->lock);

    bool flattening = helper->has_scenery;

    pthread_mutex_unlock(&helper->lock);
    return flattening;
}

void helper_flatten(struct helper *helper, const struct draw_list *list)
{
    helper_await_scenery(helper);
    helper->scenery = *list;
    pthread_mutex_lock(&helper->lock);
    helper->has_scenery = true;
    wake_and_unlock(helper);
}

void helper_await_scenery(struct helper *helper)
{
    pthread_mutex_lock(&helper->lock);
    while (helper->has_scenery)
        pthread_cond_wait(&helper->changed, &helper->lock);
    pthread_mutex_unlock(&helper->lock);
}

void helper_await_all(struct helper *helper)
{
    pthread_mutex_lock(&helper->lock);
    while (has_work(helper))
        pthread_cond_wait(&helper->changed, &helper->lock);
    pthread_mutex_unlock(&helper->lock);
}

void helper_collect(struct helper *helper, struct cache *cache)
{
    pthread_mutex_lock(&helper->lock);
    cache_move(cache, helper->finished, FRAMES_KEPT);
    pthread_mutex_unlock(&helper->lock);
}
