/* Games played at half speed have tables of their own, beside each difficulty's. */
#pragma once

#include "kiosk/request.h"

struct daemon;

void slow_scores_add(struct daemon *daemon, const struct request *request);
void slow_scores_read(struct daemon *daemon, int game, enum difficulty difficulty,
                      enum period period, struct score_table *table);
/* Gives the kiosk the slow tables that it is showing, if any. */
void slow_scores_report(struct daemon *daemon);
