#include "daemon/doctor/doctor.h"

#include <stdlib.h>
#include <unistd.h>

#include "base/util.h"
#include "daemon/doctor/exam.h"

static const struct {
    const char *heading;
    void (*examine)(struct exam *exam);
} parts[] = {
    { "Service", examine_service }, { "Settings", examine_settings },
    { "Screen", examine_screens },  { "Controls", examine_controls },
    { "Sound", examine_sound },     { "Fonts and pictures", examine_fonts },
    { "Storage", examine_storage },
};

int doctor_run(const struct options *options)
{
    struct exam exam = { .options = options, .assets = assets_open() };

    /* Faults that are logged to standard error then stand under their heading. */
    setlinebuf(stdout);
    if (geteuid() != 0)
        printf("This examines a kiosk that you start. For the service: sudo mousehole doctor\n\n");
    for (size_t i = 0; i < ARRAY_LEN(parts); i++) {
        printf("%s\n", parts[i].heading);
        parts[i].examine(&exam);
    }
    json_decref(exam.status);
    renderer_destroy(exam.assets.renderer);
    if (exam.problems == 0)
        printf("\nNo problem was found.\n");
    else
        printf("\n%d problem%s found.\n", exam.problems, exam.problems == 1 ? " was" : "s were");
    return exam.problems ? EXIT_FAILURE : EXIT_SUCCESS;
}
