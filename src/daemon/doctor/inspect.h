/* `mousehole inspect-input`: what the kiosk's decoder makes of a device or an evemu recording. */
#pragma once

/* Prints a line of JSON an event, and the device on standard error. Returns the exit status. */
int inspect_input(const char *path);
