/* What the kiosk needs done for it, since it does no I/O. */
#pragma once

#include "base/calibration.h"
#include "base/score.h"
#include "settings/table.h"

enum request_kind {
    REQUEST_ADD_SCORE,    /* game, difficulty, slow, score; answer with kiosk_score_stored() */
    REQUEST_NAME_SCORE,   /* score */
    REQUEST_HIDE_SCORE,   /* score */
    REQUEST_RESET_SCORES, /* game */
    REQUEST_UNDO,
    REQUEST_COIN,       /* control: one of the coin or service-credit switches */
    REQUEST_START_PLAY, /* game, paid */
    REQUEST_END_PLAY,   /* game, paid, ticks, interrupted */
    REQUEST_CLEAR_CREDITS,
    REQUEST_NEW_PERIOD,
    REQUEST_SET,       /* setting, text: empty to forget the service menu's value */
    REQUEST_NOTE_PINS, /* the count of wrong PINs in the reports has changed */
    REQUEST_CALIBRATE, /* device, calibration */
};

struct request {
    enum request_kind kind;
    int game;
    enum difficulty difficulty;
    bool slow;
    struct score score;
    enum control control;
    bool paid;
    bool interrupted; /* by the operator, so the credit goes back */
    int ticks;
    const struct setting *setting;
    struct setting_text text;
    int device;
    struct calibration calibration;
};
