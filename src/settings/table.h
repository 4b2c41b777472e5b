/* The list of settings, for whatever walks it: the parser, the printer, the reference, a menu. */
#pragma once

#include "settings/settings.h"

enum setting_type {
    SETTING_SWITCH,    /* bool */
    SETTING_NUMBER,    /* int, from min to max */
    SETTING_CHOICE,    /* int, one of the choices */
    SETTING_NAME,      /* text of SETTING_TEXT_SIZE, empty for "auto" */
    SETTING_MODE,      /* the same, in the form of a screen mode */
    SETTING_FOLDER,    /* the same, as a path */
    SETTING_LANGUAGES, /* struct language_choice */
    SETTING_GAMES,     /* struct game_choice */
    SETTING_KEYS,      /* the keys of `control` */
    SETTING_HOURS,     /* struct day_hours */
    SETTING_DATES,     /* struct date_list */
    SETTING_INITIALS,  /* struct name_list */
    SETTING_PIN,       /* digits, which are never shown */
};

struct setting {
    const char *section, *name;
    const char *label; /* short enough for a menu */
    const char *help;
    const char *initial; /* as an operator would write it */
    size_t offset;       /* in struct settings */
    enum setting_type type;
    int min, max, step;         /* the step is for menus: files may give any number in range */
    const char *const *choices; /* ends with NULL */
    const int *choice_values;   /* NULL to store a choice's index */
    enum control control;
};

/* The settings of one section are next to each other. */
extern const struct setting settings_table[];
extern const int settings_count;

/* Room for any value as text. */
enum { SETTING_VALUE_SIZE = 1024 };

struct setting_text {
    char text[SETTING_VALUE_SIZE];
};

/* In any letter case. For an unknown name, `err` suggests the nearest. */
const struct setting *setting_find(const char *section, const char *name, struct error *err);

/* The same, from "section.name". */
const struct setting *setting_find_dotted(const char *key, struct error *err);

struct setting_key {
    char text[48];
};

struct setting_key setting_key(const struct setting *setting);

static inline void *setting_field(const struct setting *setting, struct settings *settings)
{
    return (char *)settings + setting->offset;
}

static inline const void *setting_value(const struct setting *setting,
                                        const struct settings *settings)
{
    return (const char *)settings + setting->offset;
}

static inline const struct setting_source *setting_source(const struct setting *setting,
                                                          const struct settings *settings)
{
    return &settings->sources[setting - settings_table];
}

/* setting_parse(), noting where the value came from. */
bool setting_apply(const struct setting *setting, struct settings *settings, const char *value,
                   struct setting_source source, struct error *err);

/* Spaces and quotes around the value are ignored. A refused value changes nothing. */
bool setting_parse(const struct setting *setting, struct settings *settings, const char *value,
                   struct error *err);
/* The value, in a form that setting_parse() reads back. */
struct setting_text setting_format(const struct setting *setting, const struct settings *settings);
/* The same for people to see, with a secret hidden. */
struct setting_text setting_show(const struct setting *setting, const struct settings *settings);
/* The next value up or down, of a switch, a number or a choice. */
struct setting_text setting_step(const struct setting *setting, const struct settings *settings,
                                 int direction);
/* Says that a value is not accepted, and what is. Returns false. */
bool setting_refuse(const struct setting *setting, const char *value, struct error *err);
/* What is accepted, such as "a whole number from 0 to 100". */
struct setting_text setting_accepts(const struct setting *setting);
