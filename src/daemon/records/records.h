/* Joins the kiosk to the store: its requests go one way, and reports the other. */
#pragma once

#include "daemon/daemon.h"
#include "store/scores.h"

/* The store comes first, since the settings are partly in it; the kiosk is joined to it later. */
bool records_open(struct daemon *daemon, struct error *err);
void records_close(struct daemon *daemon);

void records_serve(struct daemon *daemon, const struct request *request);

/* Gives the kiosk its reports, short of what is still on its way to the disk. */
void records_refresh(struct daemon *daemon);
/* After any change to the store: the same, and its settings and credits as well. */
void records_catch_up(struct daemon *daemon);

/* Slow mode has tables of its own. */
struct board records_board(int game, enum difficulty difficulty, bool slow);
/* A table as visitors may see it, without the names that are not allowed. */
void records_read_table(struct daemon *daemon, struct board board, enum period period,
                        struct score_table *table);

/* For input_options, with the daemon as its context. */
bool records_calibration(void *context, const char *identity, struct calibration *out);
