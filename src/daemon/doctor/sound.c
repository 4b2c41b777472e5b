#include <glob.h>

#include "audio/card.h"
#include "daemon/doctor/exam.h"

/* Many a cabinet has no speaker, so only a device that was asked for is missed. */
static void try_card(struct exam *exam)
{
    const char *device = exam->settings.sound.device;
    struct error err;
    struct card *card = card_open(device, &err);

    if (card) {
        found_good("Sound would play on %s.", card_name(card));
    } else if (*device) {
        found_problem(exam, "sound.device: %s.", err.message);
        advise("aplay -L    (lists the names; or remove the setting)");
    } else {
        found_note("The game would be silent: %s.", err.message);
    }
    card_close(card);
}

void examine_sound(struct exam *exam)
{
    const char *in_use = json_string_value(json_object_get(exam->status, "sound"));
    glob_t nodes = { 0 };

    glob("/dev/snd/pcmC*p", 0, NULL, &nodes);
    for (size_t i = 0; i < nodes.gl_pathc; i++)
        check_device_access(exam, nodes.gl_pathv[i], "audio");
    globfree(&nodes);

    /* A running kiosk may hold the card to itself. */
    if (in_use)
        found_note("The kiosk says: %s.", in_use);
    else
        try_card(exam);
    if (exam->settings.sound.volume == 0)
        found_note("sound.volume is 0.");
    else if (!exam->settings.sound.attract)
        found_note("Attract mode is silent: start a game to hear anything.");
}
