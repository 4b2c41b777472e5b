/* Commands that stand in for a player. */
#include <ctype.h>
#include <libevdev/libevdev.h>

#include "daemon/commands/commands.h"
#include "daemon/records/records.h"
#include "daemon/words.h"
#include "store/calibration.h"

enum { MAX_FINGER_ID = 65535, MAX_LEVEL = 99, FAR_OFF_SCREEN = 100000 };

static void send(struct call *call, struct player_event event)
{
    event.time = daemon_now(call->daemon);
    event.raw = event.at;
    daemon_input(call->daemon, &event);
}

/* Like a real pointer, one that is sent off the screen stops at its edge. */
static bool parse_place(struct call *call, int first, struct vec *at)
{
    const struct view *view = kiosk_view(call->daemon->kiosk);
    double x;
    double y;

    if (!word_number(call->arguments[first], "X", -FAR_OFF_SCREEN, FAR_OFF_SCREEN, &x, call->err) ||
        !word_number(call->arguments[first + 1], "Y", -FAR_OFF_SCREEN, FAR_OFF_SCREEN, &y,
                     call->err))
        return false;
    *at = box_clamp(box_of(vec(1, 1)),
                    vec((float)(x / view->panel_width), (float)(y / view->panel_height)));
    return true;
}

bool command_point(struct call *call)
{
    struct player_event event = { .type = INPUT_POINT };

    if (!parse_place(call, 0, &event.at))
        return false;
    send(call, event);
    return true;
}

bool command_click(struct call *call)
{
    send(call, (struct player_event){ .type = INPUT_PRESS, .code = BTN_LEFT });
    send(call, (struct player_event){ .type = INPUT_RELEASE, .code = BTN_LEFT });
    return true;
}

static struct made_up_finger *find_finger(struct daemon *daemon, int id)
{
    for (int i = 0; i < daemon->finger_count; i++)
        if (daemon->fingers[i].id == id)
            return &daemon->fingers[i];
    return NULL;
}

bool command_touch(struct call *call)
{
    struct daemon *daemon = call->daemon;
    struct player_event event = { .type = INPUT_MOVE };

    if (!word_integer(call->arguments[0], "ID", 0, MAX_FINGER_ID, &event.id, call->err) ||
        !parse_place(call, 1, &event.at))
        return false;

    struct made_up_finger *finger = find_finger(daemon, event.id);

    if (!finger) {
        if (daemon->finger_count == ARRAY_COUNT(daemon->fingers))
            return error_set(call->err, "%d fingers are down; lift one", daemon->finger_count);
        finger = &daemon->fingers[daemon->finger_count++];
        event.type = INPUT_DOWN;
    }
    *finger = (struct made_up_finger){ event.id, event.at };
    send(call, event);
    return true;
}

bool command_lift(struct call *call)
{
    struct daemon *daemon = call->daemon;
    int id;

    if (!word_integer(call->arguments[0], "ID", 0, MAX_FINGER_ID, &id, call->err))
        return false;

    struct made_up_finger *finger = find_finger(daemon, id);

    if (finger) {
        send(call, (struct player_event){ .type = INPUT_UP, .id = id, .at = finger->at });
        *finger = daemon->fingers[--daemon->finger_count];
    }
    return true;
}

bool command_key(struct call *call)
{
    static const char *const motions[] = { "up", "down", NULL };
    char name[48];
    int down;

    copy_text(name, sizeof(name), call->arguments[0]);
    for (char *c = name; *c; c++)
        *c = (char)toupper((unsigned char)*c);

    int code = libevdev_event_code_from_name(EV_KEY, name);

    if (code < 0)
        return error_set(
            call->err, "unknown key '%.40s'; expected an evdev name, such as KEY_LEFT or BTN_SOUTH",
            call->arguments[0]);
    if (!word_choice(call->arguments[1], "motion", motions, &down, call->err))
        return false;
    send(call, (struct player_event){ .type = down ? INPUT_PRESS : INPUT_RELEASE, .code = code });
    return true;
}

bool command_calibrate(struct call *call)
{
    static const char *const choices[] = { "reset", NULL };
    struct daemon *daemon = call->daemon;
    int choice;

    if (!call->arguments[0]) {
        kiosk_calibrate(daemon->kiosk);
        return true;
    }
    if (!word_choice(call->arguments[0], "argument", choices, &choice, call->err))
        return false;
    store_forget_calibrations(daemon->store);
    records_catch_up(daemon);
    return true;
}

bool command_play(struct call *call)
{
    int game;
    int level = 1;

    if (!word_choice(call->arguments[0], "game", game_ids, &game, call->err) ||
        (call->arguments[1] &&
         !word_integer(call->arguments[1], "LEVEL", 1, MAX_LEVEL, &level, call->err)))
        return false;
    kiosk_play(call->daemon->kiosk, game, level);
    return true;
}

bool command_bot(struct call *call)
{
    int skill;

    if (!word_choice(call->arguments[0], "skill", bot_skill_names, &skill, call->err))
        return false;
    kiosk_set_bot(call->daemon->kiosk, skill);
    return true;
}
