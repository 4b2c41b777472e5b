#include "settings/table.h"

#include <assert.h>

#include "base/util.h"

/* NOLINTBEGIN(bugprone-macro-parentheses): offsetof takes no parentheses. */
#define FIELD(group, field)                                                                        \
    .section = #group, .name = #field, .offset = offsetof(struct settings, group.field)
/* NOLINTEND(bugprone-macro-parentheses) */
#define KEYS(field, which)                                                                         \
    .section = "keys", .name = #field, .type = SETTING_KEYS, .control = (which)
#define NUMBER(low, high, by) .type = SETTING_NUMBER, .min = (low), .max = (high), .step = (by)

#define WEEKDAY(day, title)                                                                        \
    FIELD(hours, day), .type = SETTING_HOURS, .initial = "daily", .label = (title),                \
                       .help = "Opening hours on this day."

static const char *const score_names[] = { "initials", "badge", "none", NULL };
static const char *const rollovers[] = { "never", "daily", "weekly", "monthly", "yearly", NULL };
static const char *const reaches[] = { "auto", "button", "always", "never", NULL };
static const char *const rotation_names[] = { "auto", "0", "90", "180", "270", NULL };
static const int rotations[] = { ROTATE_AUTO, 0, 90, 180, 270 };

const struct setting settings_table[] = {
    {
        FIELD(game, difficulty),
        .type = SETTING_CHOICE,
        .choices = difficulty_names,
        .initial = "normal",
        .label = "Difficulty",
        .help = "How hard the games are. Each difficulty has its own high scores.",
    },
    {
        FIELD(game, enabled),
        .type = SETTING_GAMES,
        .initial = "all",
        .label = "Games",
        .help = "The games on offer, in order, such as \"sky, chase\".",
    },
    {
        FIELD(kiosk, idle_seconds),
        NUMBER(5, 600, 5),
        .initial = "30",
        .label = "Idle time",
        .help = "Seconds without input before a game asks \"Still there?\", or a menu gives way to "
                "attract mode.",
    },
    {
        FIELD(kiosk, language),
        .type = SETTING_LANGUAGES,
        .initial = "en",
        .label = "Languages",
        .help = "The first is the default; with more, visitors get a button. Mousehole comes with "
                "en, es, fr, de, ja and ar.",
    },
    {
        FIELD(access, reach),
        .type = SETTING_CHOICE,
        .choices = reaches,
        .initial = "auto",
        .label = "Low picture",
        .help =
            "Brings the picture down within reach: by a visitor's button, or always. With auto, "
            "only an upright screen has the button.",
    },
    {
        FIELD(access, reach_height),
        NUMBER(30, 90, 5),
        .initial = "55",
        .label = "Low picture's height",
        .help = "How much of the screen's height the low picture takes, in percent.",
    },
    {
        FIELD(access, slow_button),
        .type = SETTING_SWITCH,
        .initial = "yes",
        .label = "Slow button",
        .help = "Whether visitors may play at half speed, for high scores of its own.",
    },
    {
        FIELD(access, reduced_motion),
        .type = SETTING_SWITCH,
        .initial = "no",
        .label = "Reduced motion",
        .help = "Leaves out wipes, confetti, bouncing and shaking.",
    },
    {
        FIELD(theme, folder),
        .type = SETTING_FOLDER,
        .initial = "auto",
        .label = "Theme",
        .help = "Your own pictures, sounds, colours, words and levels. With auto, the folder "
                "\"theme\" beside the settings file, if there is one.",
    },
    {
        FIELD(coins, free_play),
        .type = SETTING_SWITCH,
        .initial = "yes",
        .label = "Free play",
        .help = "Whether games are free. If not, each costs a credit.",
    },
    {
        FIELD(coins, per_credit),
        NUMBER(1, 10000, 1),
        .initial = "1",
        .label = "Price of a credit",
        .help = "The value of the coins that buy one credit.",
    },
    {
        FIELD(coins, slot1_value),
        NUMBER(1, 10000, 1),
        .initial = "1",
        .label = "Slot 1 value",
        .help = "What one pulse from the first slot is worth.",
    },
    {
        FIELD(coins, slot2_value),
        NUMBER(1, 10000, 1),
        .initial = "1",
        .label = "Slot 2 value",
        .help = "What one pulse from the second slot is worth.",
    },
    {
        FIELD(coins, max_credits),
        NUMBER(1, 999, 1),
        .initial = "99",
        .label = "Credit cap",
        .help = "The most credits held at once. Further coins are kept until there is room.",
    },
    {
        FIELD(scores, names),
        .type = SETTING_CHOICE,
        .choices = score_names,
        .initial = "initials",
        .label = "Names",
        .help = "How a high score is signed: with initials, an animal badge, or not at all.",
    },
    {
        FIELD(scores, rollover),
        .type = SETTING_CHOICE,
        .choices = rollovers,
        .initial = "never",
        .label = "Fresh tables",
        .help = "How often the tables start afresh, at midnight. A week starts on Monday.",
    },
    {
        FIELD(scores, banned),
        .type = SETTING_INITIALS,
        .initial = "none",
        .label = "Banned names",
        .help = "Initials to keep off the tables, besides the rude ones that are built in.",
    },
    {
        FIELD(hours, daily),
        .type = SETTING_HOURS,
        .initial = "always",
        .label = "Every day",
        .help = "Opening hours, by the 24-hour local clock, on days that have none of their own.",
    },
    { WEEKDAY(monday, "Monday") },
    { WEEKDAY(tuesday, "Tuesday") },
    { WEEKDAY(wednesday, "Wednesday") },
    { WEEKDAY(thursday, "Thursday") },
    { WEEKDAY(friday, "Friday") },
    { WEEKDAY(saturday, "Saturday") },
    { WEEKDAY(sunday, "Sunday") },
    {
        FIELD(hours, closed_dates),
        .type = SETTING_DATES,
        .initial = "none",
        .label = "Closed dates",
        .help = "Days on which it does not open, month before day. Without a year, every year.",
    },
    {
        FIELD(operator, pin),
        .type = SETTING_PIN,
        .initial = "none",
        .label = "PIN",
        .help = "Lets the service menu be opened from the screen, by holding its top left corner.",
    },
    {
        FIELD(display, device),
        .type = SETTING_NAME,
        .initial = "auto",
        .label = "Graphics device",
        .help = "The graphics device, such as /dev/dri/card1 or /dev/fb0.",
    },
    {
        FIELD(display, connector),
        .type = SETTING_NAME,
        .initial = "auto",
        .label = "Connector",
        .help = "The output that the screen is plugged into, such as HDMI-A-1.",
    },
    {
        FIELD(display, mode),
        .type = SETTING_MODE,
        .initial = "auto",
        .label = "Screen mode",
        .help = "The screen's resolution and, if it matters, its refresh rate.",
    },
    {
        FIELD(display, rotate),
        .type = SETTING_CHOICE,
        .choices = rotation_names,
        .choice_values = rotations,
        .initial = "auto",
        .label = "Rotation",
        .help = "Turns the picture clockwise, in degrees.",
    },
    {
        FIELD(display, margin),
        NUMBER(0, 15, 1),
        .initial = "0",
        .label = "Margin",
        .help = "Percent to keep clear at each edge, for a television or bezel that hides it.",
    },
    {
        FIELD(input, mouse_speed),
        NUMBER(10, 1000, 10),
        .initial = "100",
        .label = "Mouse speed",
        .help = "How far a mouse or trackball moves the pointer, in percent.",
    },
    {
        KEYS(left, CONTROL_LEFT),
        .initial = "KEY_LEFT, KEY_A, BTN_DPAD_LEFT",
        .label = "Left",
        .help = "Keys and buttons that move left.",
    },
    {
        KEYS(right, CONTROL_RIGHT),
        .initial = "KEY_RIGHT, KEY_D, BTN_DPAD_RIGHT",
        .label = "Right",
        .help = "Keys and buttons that move right.",
    },
    {
        KEYS(up, CONTROL_UP),
        .initial = "KEY_UP, KEY_W, BTN_DPAD_UP",
        .label = "Up",
        .help = "Keys and buttons that move up.",
    },
    {
        KEYS(down, CONTROL_DOWN),
        .initial = "KEY_DOWN, KEY_S, BTN_DPAD_DOWN",
        .label = "Down",
        .help = "Keys and buttons that move down.",
    },
    {
        KEYS(action, CONTROL_ACTION),
        .initial = "KEY_E, KEY_SPACE, KEY_LEFTCTRL, KEY_LEFTALT, KEY_ENTER, KEY_KPENTER, "
                   "BTN_SOUTH, BTN_EAST, BTN_NORTH, BTN_WEST, BTN_TRIGGER, BTN_THUMB, BTN_THUMB2, "
                   "BTN_TOP",
        .label = "Action",
        .help = "Keys and buttons that act in a game and choose in a menu.",
    },
    {
        KEYS(start, CONTROL_START),
        .initial = "KEY_1, KEY_2, BTN_START",
        .label = "Start",
        .help = "Keys and buttons that start a game.",
    },
    {
        KEYS(back, CONTROL_BACK),
        .initial = "KEY_BACKSPACE, KEY_ESC, BTN_SELECT",
        .label = "Back",
        .help = "Keys and buttons that go back.",
    },
    {
        KEYS(coin1, CONTROL_COIN1),
        .initial = "KEY_5",
        .label = "Coin slot 1",
        .help = "The switch of the first coin slot.",
    },
    {
        KEYS(coin2, CONTROL_COIN2),
        .initial = "KEY_6",
        .label = "Coin slot 2",
        .help = "The switch of the second coin slot.",
    },
    {
        KEYS(service_credit, CONTROL_SERVICE_CREDIT),
        .initial = "none",
        .label = "Service credit",
        .help = "A switch inside the cabinet that gives a credit, booked apart from coins.",
    },
    {
        KEYS(service, CONTROL_SERVICE),
        .initial = "none",
        .label = "Service menu",
        .help = "A switch inside the cabinet that opens the service menu, with no PIN.",
    },
    {
        FIELD(sound, volume),
        NUMBER(0, 100, 5),
        .initial = "80",
        .label = "Volume",
        .help = "Loudness in percent. 0 is silent.",
    },
    {
        FIELD(sound, attract),
        .type = SETTING_SWITCH,
        .initial = "no",
        .label = "Attract sound",
        .help = "Whether attract mode makes sound.",
    },
    {
        FIELD(sound, device),
        .type = SETTING_NAME,
        .initial = "auto",
        .label = "Sound device",
        .help = "The ALSA playback device as \"aplay -L\" lists it, such as sysdefault:CARD=PCH.",
    },
    {
        FIELD(sky, follow),
        NUMBER(1, 120, 1),
        .initial = "30",
        .label = "Plane lag",
        .help = "Each tick the plane closes 1/N of its gap to the pointer. 1 is instant.",
    },
    {
        FIELD(debug, hitboxes),
        .type = SETTING_SWITCH,
        .initial = "no",
        .label = "Hitboxes",
        .help = "Shows the shapes that collide: the player's in red, the rest in blue.",
    },
};

const int settings_count = ARRAY_COUNT(settings_table);
static_assert(ARRAY_LEN(settings_table) <= MAX_SETTINGS, "raise MAX_SETTINGS");
