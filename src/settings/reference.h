/* The two documents that are written from the table of settings. */
#pragma once

#include <stdio.h>

/* config/mousehole.conf: every setting with its help, commented out at its default. */
void settings_write_example(FILE *out);

/* The Markdown tables that end docs/settings.md. */
void settings_write_reference(FILE *out);
