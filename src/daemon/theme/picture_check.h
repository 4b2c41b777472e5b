/*
 * Decodes each of a theme's pictures once, to name those that are broken and to
 * put each sound slide on show. A photograph takes many frames' time, so a live
 * kiosk has it done on another thread, and gains its slides one by one.
 */
#pragma once

#include <systemd/sd-event.h>

#include "daemon/theme/loader.h"

/* All of them, before it returns. */
void theme_check_pictures(struct loaded_theme *theme);

struct picture_checker;

struct picture_checker *picture_checker_create(sd_event *loop, struct error *err);
/* Waits for the picture in hand. Accepts NULL. */
void picture_checker_destroy(struct picture_checker *checker);

/* Changes the theme only from the loop. Forgets the theme before it, which may then be freed. */
void picture_checker_start(struct picture_checker *checker, struct loaded_theme *theme);
