/* The keypad that guards the service menu. */
#include <linux/input-event-codes.h>
#include <stdio.h>
#include <string.h>

#include "kiosk/service/page.h"

enum { FREE_GUESSES = 3, FIRST_WAIT_SECONDS = 15, MAX_DOUBLINGS = 8, PIN_IDLE_TICKS = SECONDS(30) };

static const char *const keys[] = {
    "1", "2", "3", "4", "5", "6", "7", "8", "9", "Clear", "0", "OK"
};

/*
 * The wait doubles with each wrong PIN, up to about an hour. It runs from the
 * last one or from start-up, so cutting the power only makes it longer.
 */
static int wait_seconds(const struct kiosk *kiosk)
{
    int over = kiosk->reports.wrong_pins - FREE_GUESSES;
    int64_t waited = (kiosk->controls.tick - kiosk->service.wrong_pin_at) / TICKS_PER_SECOND;

    if (over < 0)
        return 0;
    int wait = FIRST_WAIT_SECONDS << min_int(over, MAX_DOUBLINGS);

    return waited < wait ? wait - (int)waited : 0;
}

static struct box keypad(struct vec field)
{
    return box_at(vec(field.x / 2, field.y / 2 + 110), 480, 460);
}

static void hotspots(const struct kiosk *kiosk, struct hotspots *spots)
{
    page_add_back(spots, kiosk->view.field);
    for (int i = 0; i < ARRAY_COUNT(keys) && wait_seconds(kiosk) == 0; i++)
        page_add_button(spots, keys[i], keys[i], box_cell(keypad(kiosk->view.field), 3, 4, i));
}

static void clear(struct kiosk *kiosk)
{
    kiosk->service.text = (struct setting_text){ "" };
}

static void guess(struct kiosk *kiosk)
{
    const char *pin = kiosk->settings->operator.pin;
    bool right = *pin && strcmp(kiosk->service.text.text, pin) == 0;

    clear(kiosk);
    kiosk->reports.wrong_pins = right ? 0 : min_int(kiosk->reports.wrong_pins + 1, 1000);
    kiosk->service.wrong_pin_at = kiosk->controls.tick;
    kiosk_request(kiosk, (struct request){ .kind = REQUEST_NOTE_PINS });
    if (right)
        kiosk_cut(kiosk, &screen_service);
    else
        sound_play(&kiosk->output.sounds, "miss");
}

/* The digits of the top row are the start buttons and the coin switches. */
static const char *number_pad_key(const struct kiosk *kiosk, const struct gesture *gesture)
{
    static const int codes[ARRAY_LEN(keys)] = { KEY_KP1, KEY_KP2,   KEY_KP3, KEY_KP4,
                                                KEY_KP5, KEY_KP6,   KEY_KP7, KEY_KP8,
                                                KEY_KP9, KEY_KPDOT, KEY_KP0, KEY_KPENTER };

    if (gesture->kind != GESTURE_KEY || !gesture->event || wait_seconds(kiosk) > 0)
        return NULL;
    for (int i = 0; i < ARRAY_COUNT(keys); i++)
        if (gesture->event->code == codes[i])
            return keys[i];
    return NULL;
}

static void act(struct kiosk *kiosk, const struct gesture *gesture)
{
    char *typed = kiosk->service.text.text;
    size_t length = strlen(typed);
    const char *key = number_pad_key(kiosk, gesture);
    struct hotspot pressed;

    if (!key && page_press(kiosk, gesture, &screen_title, &pressed))
        key = pressed.name;
    if (!key)
        return;
    if (strcmp(key, "Clear") == 0)
        clear(kiosk);
    else if (strcmp(key, "OK") != 0 && length < MAX_PIN_DIGITS)
        typed[length] = key[0];
    else if (strcmp(key, "OK") == 0 && length >= MIN_PIN_DIGITS)
        guess(kiosk);
}

static void tick(struct kiosk *kiosk)
{
    if (kiosk->idle_ticks >= PIN_IDLE_TICKS)
        kiosk_go(kiosk, &screen_title);
}

static void draw(const struct kiosk *kiosk, struct draw_list *list)
{
    struct vec above = vec(list->field.x / 2, box_top(keypad(list->field)) - 60);
    int digits = (int)strlen(kiosk->service.text.text);
    char text[48];

    page_draw(kiosk, list, "Operator's PIN");
    for (int i = 0; i < digits; i++)
        draw_disc(list, vec_offset(above, 22 * (float)(2 * i - digits + 1), 0), 14, COLOR_CREAM);
    if (wait_seconds(kiosk) > 0) {
        snprintf(text, sizeof(text), "Too many wrong PINs. Wait %d s.", wait_seconds(kiosk));
        page_text(list, above, ALIGN_CENTRE, list->field.x - 40, text, COLOR_GOLD);
    } else if (digits == 0 && kiosk->reports.wrong_pins > 0) {
        page_text(list, above, ALIGN_CENTRE, list->field.x - 40, "The last PIN was wrong.",
                  COLOR_GOLD);
    } else if (digits == 0 && kiosk->controls.hand == HAND_KEYS) {
        page_text(list, above, ALIGN_CENTRE, list->field.x - 40,
                  "Use the arrows, or the number pad.", COLOR_CREAM);
    }
}

const struct screen screen_pin = {
    .name = "pin",
    .for_operator = true,
    .secret = true,
    .enter = clear,
    .act = act,
    .tick = tick,
    .draw = draw,
    .hotspots = hotspots,
};
