/* The settings, fonts and pictures, tried as the kiosk would load them. */
#include "daemon/configuration.h"
#include "daemon/doctor/check_config.h"
#include "daemon/doctor/exam.h"
#include "daemon/paths.h"
#include "render/renderer.h"

void examine_settings(struct exam *exam)
{
    if (check_config_passes(exam->options, &exam->settings)) {
        found_good("%s, its conf.d, the theme and the languages have no fault.",
                   configuration_path(exam->options).text);
    } else {
        found_problem(exam, "The lines above name each fault.");
        advise("Correct them, then: mousehole check-config && sudo systemctl reload mousehole");
    }
}

void examine_fonts(struct exam *exam)
{
    struct path assets;
    struct error err;
    struct renderer *renderer =
        paths_assets(&assets, &err) ? renderer_create(assets.text, &err) : NULL;

    if (renderer) {
        found_good("The font is installed, and the pictures are in %s.", assets.text);
        renderer_destroy(renderer);
    } else {
        found_problem(exam, "The kiosk %s.", err.message);
        advise("sudo apt install --reinstall fonts-quicksand ./mousehole_*.deb");
    }
}
