/* The settings, fonts and pictures, tried as the kiosk would load them. */
#include "daemon/configuration.h"
#include "daemon/doctor/exam.h"

void examine_settings(struct exam *exam)
{
    const struct assets *assets = &exam->assets;
    struct path file = configuration_path(exam->options);
    struct settings from_files;

    if (!check_settings(exam->options, &from_files, &exam->settings) ||
        (assets->renderer && !check_theme(exam->options, &exam->settings, assets))) {
        found_problem(exam, "The lines above name each fault.");
        advise("Correct them, then: mousehole check-config && sudo systemctl reload mousehole");
    } else if (assets->renderer) {
        found_good("%s, its conf.d, the theme and the languages have no fault.", file.text);
    } else {
        found_good("%s and its conf.d have no fault.", file.text);
        found_note("The theme and the languages cannot be tried without the font and pictures.");
    }
}

void examine_fonts(struct exam *exam)
{
    if (exam->assets.renderer) {
        found_good("The font is installed, and the pictures are in %s.", exam->assets.folder.text);
    } else {
        found_problem(exam, "The kiosk %s.", exam->assets.fault.message);
        advise("sudo apt install --reinstall fonts-quicksand ./mousehole_*.deb");
    }
}
