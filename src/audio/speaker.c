#include "audio/speaker.h"

#include <pthread.h>
#include <stdlib.h>
#include <string.h>

#include "audio/card.h"
#include "base/log.h"
#include "base/wait.h"

enum { DEVICE_SIZE = 256 };

#define RETRY_USEC (2 * USEC_PER_SECOND)
/* A device that always claims to be ready must not spin the thread. */
#define MIN_FEED_GAP_USEC (3 * USEC_PER_MSEC)
/* A card that fails sooner than this is still the same fault, and is not logged again. */
#define RECOVERED_USEC (60 * USEC_PER_SECOND)

struct orders {
    bool quit, awake;
    bool reopen; /* the card in hand, or the wait for one, is out of date */
    int volume;
    char device[DEVICE_SIZE];
    struct sound_list sounds;
    struct mixer *new_mixer; /* or NULL */
};

struct speaker {
    pthread_t thread;
    pthread_mutex_t lock;
    pthread_cond_t changed;

    /* Under the lock. */
    struct orders orders;
    struct audio_state state;

    /* The thread's own. */
    struct mixer *mixer;
    struct card *card;
    usec opened_at;
    struct error logged_fault;
    char logged_card[DEVICE_SIZE];
};

static void publish(struct speaker *speaker, bool playing, const char *text)
{
    pthread_mutex_lock(&speaker->lock);
    speaker->state.playing = playing;
    copy_text(speaker->state.text, sizeof(speaker->state.text), text);
    pthread_mutex_unlock(&speaker->lock);
}

static struct orders await_orders(struct speaker *speaker, usec until)
{
    pthread_mutex_lock(&speaker->lock);
    while (!speaker->orders.quit && !speaker->orders.reopen &&
           wait_until(&speaker->changed, &speaker->lock, until))
        continue;

    struct orders orders = speaker->orders;

    speaker->orders.reopen = false;
    speaker->orders.sounds.count = 0;
    speaker->orders.new_mixer = NULL;
    pthread_mutex_unlock(&speaker->lock);
    if (orders.new_mixer) {
        mixer_destroy(speaker->mixer);
        speaker->mixer = orders.new_mixer;
    }
    return orders;
}

static void release_card(struct speaker *speaker)
{
    card_close(speaker->card);
    speaker->card = NULL;
    mixer_hush(speaker->mixer);
}

static void report_fault(struct speaker *speaker, struct error *fault)
{
    publish(speaker, false, fault->message);
    error_prefix(fault, "no sound");
    if (strcmp(fault->message, speaker->logged_fault.message) != 0)
        speaker->logged_card[0] = '\0';
    log_once(&speaker->logged_fault, fault->message);
}

static void find_card(struct speaker *speaker, const char *device)
{
    struct error fault;

    speaker->card = card_open(device, &fault);
    if (!speaker->card) {
        report_fault(speaker, &fault);
        return;
    }

    const char *name = card_name(speaker->card);

    speaker->opened_at = clock_now();
    if (strcmp(name, speaker->logged_card) != 0)
        log_info("sound plays on %s", name);
    copy_text(speaker->logged_card, sizeof(speaker->logged_card), name);
    publish(speaker, true, name);
}

static void feed_card(struct speaker *speaker, const struct orders *orders, usec now)
{
    struct error fault;

    mixer_set_volume(speaker->mixer, orders->volume);
    mixer_play(speaker->mixer, &orders->sounds);
    if (card_feed(speaker->card, speaker->mixer, now, &fault)) {
        card_wait(speaker->card);
        return;
    }
    if (now - speaker->opened_at >= RECOVERED_USEC)
        speaker->logged_fault = (struct error){ 0 };
    release_card(speaker);
    report_fault(speaker, &fault);
}

/* Returns when it next has work. */
static usec obey(struct speaker *speaker, const struct orders *orders)
{
    usec now = clock_now();

    if (orders->reopen)
        release_card(speaker);
    if (!orders->awake) {
        publish(speaker, false, "the kiosk is closed");
        return FOREVER;
    }
    if (speaker->card)
        feed_card(speaker, orders, now);
    else
        find_card(speaker, orders->device);
    return now + (speaker->card ? MIN_FEED_GAP_USEC : RETRY_USEC);
}

static void *run(void *data)
{
    struct speaker *speaker = data;
    struct orders orders = await_orders(speaker, FOREVER);

    while (!orders.quit)
        orders = await_orders(speaker, obey(speaker, &orders));
    card_close(speaker->card);
    mixer_destroy(speaker->mixer);
    return NULL;
}

struct speaker *speaker_start(struct error *err)
{
    struct speaker *speaker = allocate(1, sizeof(*speaker));

    *speaker = (struct speaker){
        .lock = PTHREAD_MUTEX_INITIALIZER,
        .changed = PTHREAD_COND_INITIALIZER,
        .state.text = "starting",
    };

    int failure = pthread_create(&speaker->thread, NULL, run, speaker);

    if (!failure)
        return speaker;
    error_set(err, "cannot start the sound thread: %s", strerror(failure));
    free(speaker);
    return NULL;
}

void speaker_stop(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);
    speaker->orders.quit = true;
    pthread_cond_signal(&speaker->changed);
    pthread_mutex_unlock(&speaker->lock);
    pthread_join(speaker->thread, NULL);
    free(speaker);
}

void speaker_set_mixer(struct speaker *speaker, struct mixer *mixer)
{
    pthread_mutex_lock(&speaker->lock);

    struct mixer *never_used = speaker->orders.new_mixer;

    speaker->orders.new_mixer = mixer;
    pthread_mutex_unlock(&speaker->lock);
    mixer_destroy(never_used);
}

void speaker_configure(struct speaker *speaker, int volume, const char *device, bool awake)
{
    struct orders *orders = &speaker->orders;

    pthread_mutex_lock(&speaker->lock);
    orders->volume = volume;
    if (awake != orders->awake || strncmp(device, orders->device, DEVICE_SIZE - 1) != 0) {
        orders->awake = awake;
        copy_text(orders->device, DEVICE_SIZE, device);
        orders->reopen = true;
        pthread_cond_signal(&speaker->changed);
    }
    pthread_mutex_unlock(&speaker->lock);
}

void speaker_play(struct speaker *speaker, const struct sound_list *sounds)
{
    struct sound_list *waiting = &speaker->orders.sounds;

    pthread_mutex_lock(&speaker->lock);
    for (int i = 0; i < sounds->count; i++)
        sound_play_pitched(waiting, sounds->cues[i].name, sounds->cues[i].semitones);
    waiting->tune = sounds->tune;
    pthread_mutex_unlock(&speaker->lock);
}

struct audio_state speaker_state(struct speaker *speaker)
{
    pthread_mutex_lock(&speaker->lock);

    struct audio_state state = speaker->state;

    pthread_mutex_unlock(&speaker->lock);
    return state;
}
